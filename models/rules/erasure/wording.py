"""How erasures, holds and retention rules are put, in the window, the commands and the certificate alike."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Protocol

from models.rules.common.language import Labels, number, tr, tr_later
from models.rules.common.times import show_day
from models.rules.erasure.case import CONFIRMED_BY, SHOWN_GONE, Case, Copy
from models.rules.erasure.plan import ErasurePlan
from models.rules.policies.explain import counted
from models.rules.privacy.data_flow import SERVER
from models.rules.privacy.data_flow_words import kind_word
from models.rules.privacy.footprint import NOTE, Item
from models.rules.privacy.retention import Hold

TARGETS = Labels(
    {"subject": tr_later("One subject"), "records": tr_later("Chosen records"), "tenant": tr_later("The whole tenant")}
)
TARGET_WORDS = Labels(
    {"subject": tr_later("one subject"), "records": tr_later("chosen records"), "tenant": tr_later("the whole tenant")}
)
"""For the inside of a sentence."""
STATES = Labels(
    {
        "unfinished": tr_later("Unfinished"),
        "outstanding": tr_later("Copies outstanding"),
        "undecided": tr_later("Items to decide"),
        "retained": tr_later("Data retained"),
        "closed": tr_later("Closed"),
    }
)
ITEM_KINDS = Labels(
    {
        "record": tr_later("Memory record"),
        "decision": tr_later("Decision"),
        "quarantined_record": tr_later("Record in quarantine"),
        "quarantined_decision": tr_later("Decision in quarantine"),
        "worksheet": tr_later("Worksheet"),
        "document": tr_later("Document"),
        "note": tr_later("Written remark"),
    }
)
WHY = Labels(
    {
        "own": tr_later("Their own record"),
        "chosen": tr_later("Chosen for erasure"),
        "due": tr_later("Past its retention"),
        "derived": tr_later("Derives from their records"),
        "copy": tr_later("A copy without a tenant"),
        "named": tr_later("Names or quotes them"),
        "cites": tr_later("Relied on their record"),
        "quotes": tr_later("Quotes their record"),
        "tenant": tr_later("Belongs to the tenant"),
        "shared": tr_later("Derives from their records, but is also somebody else's"),
        "follows": tr_later("Derives from a record on this list"),
        "mentioned": tr_later("Mentions their id"),
        "joined": tr_later("Holds their id inside a longer one"),
        "number": tr_later("Holds a number or word that equals their id"),
        "address": tr_later("Holds a name or an address from their records"),
        "partial": tr_later("Repeats words from their records"),
        "cites_shared": tr_later("Relied on their record, but may be about somebody else"),
        "other_case": tr_later("Its subject differs only in upper and lower case"),
        "no_tenant": tr_later("Names them, but may belong to another tenant"),
        "same_file": tr_later("Came from the same file as their records"),
        "unsearchable": tr_later("Cannot be searched, so somebody must read it"),
    }
)
HOLD_STATES = Labels(
    {"in_force": tr_later("In force"), "overdue": tr_later("Review overdue"), "released": tr_later("Released")}
)
UNFINISHED = tr_later(
    "The erasure is unfinished: the records are out of use, but their bytes may still be in the workspace's journal or"
    " backups. Close other programs that have the workspace or a backup open, then finish it."
)
UNKNOWN_SUBJECT = tr_later("If the id is mistyped, the hold keeps nothing: release it and place it again.")
OUTSIDE = tr_later("Inforce erases only its own copy. A copy elsewhere is outstanding until it is shown to be gone.")
ON_SERVER = tr_later(
    "On a PostgreSQL server, erasure blanks the live rows, but cannot reach the dead rows in its data"
    " files, its write-ahead log or its backups. They are outstanding until its administrator confirms them."
)
MENTIONS = tr_later("Where the person's id stays, because it cannot be erased there")
REMAINS = (
    tr_later("Hashes in the history, so that it can still be verified."),
    tr_later("Links as tombstones, so that no record's standing improves, and each record's namespace and dates."),
    tr_later("Keyed tombstones, which stop the erased records from returning by import."),
)
_MOST_LISTED, _MOST_IDS = 30, 20


class AnyCopy(Protocol):
    """A place on the map, or a copy as a case or a certificate has it."""

    @property
    def name(self) -> str: ...
    @property
    def kind(self) -> str: ...
    @property
    def owner(self) -> str: ...


def name_and_owner(copy: AnyCopy) -> tuple[str, str]:
    """A copy's name and owner as they are shown. Those of a server's own copies are translated."""
    return (tr(copy.name), tr(copy.owner)) if copy.kind == SERVER else (copy.name, copy.owner)


def place_in_words(copy: AnyCopy) -> str:
    name, owner = name_and_owner(copy)
    text = tr_later("{name} ({kind}; owner: {owner})") if owner else tr_later("{name} ({kind}; no owner named)")
    return tr(text, name=name, kind=kind_word(copy.kind), owner=owner)


def copy_state(gone: str, asked_on: str = "", lawful_basis: str = "") -> str:
    if gone.startswith(CONFIRMED_BY):
        return tr("Confirmed by {name}", name=gone.removeprefix(CONFIRMED_BY))
    if gone:
        return tr(SHOWN_GONE) if gone == SHOWN_GONE else gone
    if lawful_basis:
        return tr("Lawfully retained: {basis}", basis=lawful_basis)
    return (
        tr("Outstanding, asked on {day}", day=show_day(date.fromisoformat(asked_on))) if asked_on else tr("Outstanding")
    )


def notice_for(case: Case, copy: Copy, sender: str) -> str:
    """The message that asks a copy's owner to erase it. The case does not know the person, so the sender adds that."""
    if case.held:
        return tr(
            "Subject: Erasure {id}: please stop using a copy of personal data\n\n"
            "We must erase personal data, but a legal hold keeps all or part of it for now. This place may hold a"
            " copy: {place}.\n\n"
            "The data concerned: [add the person's ids or the records here]\n\n"
            "Please stop using it there and wherever you passed it on, and confirm that to us, quoting {id}. Ask us"
            " before you erase any of it.\n\n{sender}",
            id=case.id,
            place=name_and_owner(copy)[0],
            sender=sender,
        )
    return tr(
        "Subject: Erasure {id}: please erase a copy of personal data\n\n"
        "On {day} we erased personal data from our records. This place may still hold a copy: {place}.\n\n"
        "The data concerned: [add the person's ids or the records here]\n\n"
        "Please erase it there and wherever you passed it on, and confirm that to us, quoting {id}. If the law"
        " requires you to keep it, please tell us the legal basis and for how long.\n\n{sender}",
        id=case.id,
        day=show_day(case.erased_at.date()),
        place=name_and_owner(copy)[0],
        sender=sender,
    )


def open_points(case: Case) -> list[str]:
    """Why a case is not closed, in sentences."""
    counts = {
        tr_later("Items that a person must still decide on: {count:,}."): len(case.to_review),
        tr_later("Items kept under legal hold: {count:,}."): max(len(case.held), sum(case.retained.values()))
        * bool(case.held),
        tr_later("Copies outstanding: {count:,}."): len(case.outstanding),
        tr_later("Copies that others lawfully retain: {count:,}."): sum(bool(e.lawful_basis) for e in case.copies),
    }
    return [tr(text, count=count) for text, count in counts.items() if count]


def item_name(item: Item) -> str:
    return tr(item.id) if item.kind == NOTE else item.id


def mention_lines(mentions: Mapping[str, int]) -> list[str]:
    lines = (f"{tr(where)}: {number(count)}" for where, count in mentions.items())
    return [line[:1].upper() + line[1:] for line in lines]


def hold_in_words(name: str, basis: str, review_on: date) -> str:
    return tr("{id}: {basis} (review on {day})", id=name, basis=basis, day=show_day(review_on))


def hold_scope(hold: Hold) -> str:
    if hold.on_everything:
        return TARGETS["tenant"]
    if hold.subject_token:
        return tr("Subject {subject}", subject=hold.subject) if hold.subject else tr("A subject without records")
    count, ids = counted(len(hold.records), tr("record"), tr("records")), hold.record_ids
    return f"{count}: {', '.join(ids[:_MOST_IDS])}{', …' * (len(ids) > _MOST_IDS)}" if ids else count


def item_lines(items: Sequence[Item], *, labels: bool = False) -> list[str]:
    """The first few, each with whose it is, and on request with the label by which a command names it."""
    lines = []
    for each in items[:_MOST_LISTED]:
        text = tr_later("{kind} {id}, about {whose}: {why}") if each.whose else tr_later("{kind} {id}: {why}")
        name = f"{item_name(each)} ({each.label})" if labels else item_name(each)
        lines.append(tr(text, kind=ITEM_KINDS[each.kind], id=name, whose=each.whose, why=WHY[each.why]))
    return _shortened(lines, len(items))


def preview_sections(plan: ErasurePlan) -> list[tuple[str, list[str]]]:
    """What a preview says besides its lists of items. Sections with nothing to say are left out."""
    rest = (
        tr("Its policies and documents stay for as long as held evidence needs them.")
        if plan.retained
        else tr("Its policies, documents and worksheets are erased as well, and it is retired.")
    )
    losing = tr(
        "Losing their input, so that they cannot be re-performed: {decisions}.",
        decisions=counted(len(plan.decisions), tr("decision"), tr("decisions")),
    )
    elsewhere = (
        tr("Copies elsewhere. Their owners must not erase what the hold keeps")
        if plan.retained
        else tr("Copies elsewhere, which their owners must erase")
    )
    sections = {
        tr("What goes with it"): [rest] if plan.kind == "tenant" else [losing] * bool(plan.decisions),
        tr("Legal holds"): [hold_in_words(each.id, each.basis, each.review_on) for each in plan.holds],
        tr("What the server keeps"): [tr(ON_SERVER)] * any(each.kind == SERVER for each in plan.copies),
        tr("Backups that will be deleted"): [path.name for path in plan.backups],
        elsewhere: [plan.scrub(place_in_words(e)) for e in plan.copies],
        tr(MENTIONS): mention_lines(plan.mentions),
    }
    return [(title, _shortened(lines, len(lines))) for title, lines in sections.items() if lines]


def _shortened(lines: list[str], count: int) -> list[str]:
    more = count - _MOST_LISTED
    return [*lines[:_MOST_LISTED], tr("And {more:,} more.", more=more)] if more > 0 else lines
