"""Folds the facts of one ledger tree (one tenant's, or those for `*`) into what they now say."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from models.rules.facts import Fact, authority_from, moment_from, optional_moment_from, provision_from
from models.rules.provisions import Approval, Authority, Dispute, Document, Provision, Settings, Version


@dataclass(slots=True)
class Book:
    """Never changed once `fold_facts` has returned it."""

    facts: list[Fact] = field(default_factory=list)
    editions: dict[str, list[Provision]] = field(default_factory=dict)
    """By key, oldest first. All are approved but perhaps the last: a draft, or a waiting correction."""
    authorities: dict[str, Authority] = field(default_factory=dict)
    disputes: dict[str, Dispute] = field(default_factory=dict)
    documents: dict[str, Document] = field(default_factory=dict)
    attachments: dict[str, list[str]] = field(default_factory=dict)
    """Document ids by the key of a version or exception."""
    successions: dict[tuple[str, str], tuple[str, ...]] = field(default_factory=dict)
    """This tenant's versions that a `*` version (key and content hash) supersedes.

    They are kept here rather than in that version, which every other tenant can read.
    """
    replaced_approvals: dict[str, Approval] = field(default_factory=dict)
    """Corrected approval details that wait for a second person, by key."""
    revisions: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """The versions that another system's bundle revision stands for."""
    phrases: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """Tell-tale phrases by the key of a version or exception."""
    settings: Settings = field(default_factory=Settings)
    names_tenant: bool = False
    retired: bool = False
    """A person took the tenant out of the register. Its history stays."""


def fold_facts(facts: Iterable[Fact]) -> Book:
    book = Book(facts=sorted(facts, key=lambda fact: (fact.entry, fact.ordinal)))
    for fact in book.facts:
        _STEPS[fact.kind](book, fact)
    return book


def _edition(book: Book, fact: Fact) -> None:
    new = provision_from(fact.tenant, fact.kind, fact.body)
    editions = book.editions.setdefault(new.key, [])
    if editions:
        new = replace(new, withdrawn=editions[-1].withdrawn)
        # An approval is bound to its content: editing what it has not yet fixed leaves it behind.
        if not editions[-1].approved and editions[-1].content_hash != new.content_hash:
            editions.pop()
    if not editions or editions[-1].content_hash != new.content_hash:
        editions.append(new)
    elif not editions[-1].approved:
        editions[-1] = replace(new, approval=editions[-1].approval)
    if isinstance(new, Version) and editions[0] is not new:
        editions[:] = [
            replace(edition, title=new.title, owner=new.owner) for edition in editions if isinstance(edition, Version)
        ]


def _place(book: Book, fact: Fact) -> int:
    editions = book.editions[fact.about]
    return max(i for i, edition in enumerate(editions) if edition.content_hash == fact.body["content_hash"])


def _approval(book: Book, fact: Fact) -> None:
    approval = Approval(
        approved_by=fact.body["approved_by"],
        approved_at=moment_from(fact.body["approved_at"]),
        evidence=fact.body["evidence"],
        needs_confirmation=fact.body["needs_confirmation"],
        recorded_by=fact.actor,
        recorded_at=fact.time,
    )
    editions, place = book.editions[fact.about], _place(book, fact)
    book.replaced_approvals.pop(fact.about, None)
    if editions[place].approved and not approval.counts:
        book.replaced_approvals[fact.about] = approval
    else:
        editions[place] = replace(editions[place], approval=approval)


def _confirmation(book: Book, fact: Fact) -> None:
    editions, place = book.editions[fact.about], _place(book, fact)
    approval = book.replaced_approvals.pop(fact.about, editions[place].approval)
    if approval is not None:
        editions[place] = replace(editions[place], approval=replace(approval, confirmed_by=fact.actor))


def _withdrawal(book: Book, fact: Fact) -> None:
    withdrawn = optional_moment_from(fact.body["withdrawn_at"])
    book.editions[fact.about] = [replace(edition, withdrawn=withdrawn) for edition in book.editions[fact.about]]


def _discard(book: Book, fact: Fact) -> None:
    book.editions[fact.about] = book.editions[fact.about][:-1]
    if not book.editions[fact.about]:
        del book.editions[fact.about]
        book.attachments.pop(fact.about, None)


def _authority(book: Book, fact: Fact) -> None:
    if fact.body.get("removed"):
        book.authorities.pop(fact.body["id"], None)
    else:
        book.authorities[fact.body["id"]] = authority_from(fact.tenant, fact.body)


def _succession(book: Book, fact: Fact) -> None:
    book.successions[fact.about, fact.body["content_hash"]] = tuple(fact.body["supersedes"])


def _dispute(book: Book, fact: Fact) -> None:
    book.disputes[fact.body["id"]] = Dispute(
        id=fact.body["id"],
        tenant=fact.tenant,
        versions=tuple(fact.body["versions"]),
        records=tuple(fact.body["records"]),
        description=fact.body["description"],
        owner=fact.body["owner"],
        declared_by=fact.actor,
    )


def _settlement(book: Book, fact: Fact) -> None:
    dispute = book.disputes[fact.body["id"]]
    book.disputes[dispute.id] = replace(dispute, settlement=fact.body["settlement"], settled_by=fact.actor)


def _document(book: Book, fact: Fact) -> None:
    book.documents[fact.body["id"]] = Document(
        id=fact.body["id"],
        tenant=fact.tenant,
        name=fact.body["file_name"],
        sha256=fact.body["sha256"],
        size=fact.body["size"],
        owner=fact.body["owner"],
        version=fact.body["version"],
    )


def _attachment(book: Book, fact: Fact) -> None:
    others = [other for other in book.attachments.get(fact.about, []) if other != fact.body["document"]]
    book.attachments[fact.about] = others if fact.body.get("removed") else [*others, fact.body["document"]]


def _revision(book: Book, fact: Fact) -> None:
    book.revisions[fact.body["id"]] = tuple(fact.body["versions"])


def _phrases(book: Book, fact: Fact) -> None:
    book.phrases[fact.about] = tuple(fact.body["phrases"])


def _setting(book: Book, fact: Fact) -> None:
    book.settings = replace(book.settings, **{fact.body["setting"]: fact.body["value"]})


def _tenant(book: Book, fact: Fact) -> None:
    book.retired = bool(fact.body.get("retired"))
    book.names_tenant = not book.retired


_STEPS = {
    "policy": _edition,
    "exception": _edition,
    "approval": _approval,
    "confirmation": _confirmation,
    "withdrawal": _withdrawal,
    "discard": _discard,
    "authority": _authority,
    "succession": _succession,
    "dispute": _dispute,
    "settlement": _settlement,
    "document": _document,
    "attachment": _attachment,
    "revision": _revision,
    "phrases": _phrases,
    "setting": _setting,
    "tenant": _tenant,
}
