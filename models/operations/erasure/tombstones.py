"""Keyed hashes by which an import knows what was erased, without the workspace holding any of it."""

import hmac
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import Connection

from models.rules.common.scope import QUARANTINE
from models.rules.erasure.plan import RecordSummary
from models.rules.memory.importing.imported import MemoryItem
from models.rules.memory.memory import NAMESPACES
from models.rules.privacy.scrubbing import SHORTEST_TEXT, is_distinctive, without_ids
from models.store import across_tenants, erasing
from models.store.ledger import Writer
from models.store.tables import TOMBSTONES

_PLAIN_ID, _EXPIRED, _ANYWHERE = "plain", "expired", "*"
_ERASED_SUBJECT = "erased subject"  # English: it is hashed.
UNNUMBERED = -1


class ErasedPerson(NamedTuple):
    """When a person was erased. Format 1 stored neither the case nor the id's exact spelling."""

    tenant: str
    entry: int
    spelling: str = ""
    case: str = ""


@dataclass(frozen=True, slots=True)
class Tombstone:
    """The erased record that an imported one is."""

    tenant: str
    number: int
    """`UNNUMBERED` if a restore has undone its import."""
    may_be_named: bool = False
    """It is known by its id, and that cannot carry a subject's."""


class Tombstones:
    def __init__(self, connection: Connection) -> None:
        self._connection, self._secret = connection, erasing.secret_of(connection)
        self.exist = erasing.has_tombstones(connection)
        self.people: dict[str, list[ErasedPerson]] = defaultdict(list)
        for row in erasing.tombstones_of_people(connection) if self.exist else ():
            self.people[row["token"]].append(ErasedPerson(row["tenant"], row["entry"], *(row["checks"] or "").split()))

    def token(self, *parts: str) -> str:
        message = "".join(f"{len(part)}:{part}" for part in parts).encode(errors="surrogatepass")
        return hmac.digest(self._secret, message, "sha256")[:12].hex()

    def subject(self, subject: str) -> str:
        return self.token("subject", subject) if subject else ""

    def erased_person(self, subject: str) -> str:
        """The token of a person's own tombstone, which is the same for their id in any case."""
        return self.token(_ERASED_SUBJECT, subject.lower())

    def _checks(self, item: MemoryItem, source: str) -> set[str]:
        """Beside its id, one of these must agree: ids alone repeat between stores and between subjects."""
        if item.subject:
            namespace = item.namespace if item.namespace in NAMESPACES else ""
            whose = {self.token("whose", item.id, item.subject, each) for each in (_ANYWHERE, namespace)}
            return whose | {self.token("nobody's", item.id, item.text)}
        return {self.token("whose", item.id, "", source), self.token("text", item.id, item.text)}

    def bury(
        self, writer: Writer, tenant: str, number: int, record: RecordSummary, ids: Collection[str], *, expired: bool
    ) -> None:
        """Writes the tombstones of a record. `ids` are those of the person who is erased, if anybody is."""
        name = record.id
        # After one record's erasure, the subject's record of the same id in another namespace lives on.
        namespace = _ANYWHERE if ids else record.namespace or ""
        checks = {self.token("whose", name, each, namespace) for each in record.subjects}
        checks |= {self.token("text", name, each) for each in record.texts}
        if not record.subjects:
            checks |= {self.token("whose", name, "", record.source)}
            checks |= {self.token("nobody's", name, each) for each in record.texts}
        # An id can carry a subject's, as a path does.
        if "/" not in name and not any(each and each.lower() in name.lower() for each in (*ids, *record.subjects)):
            checks.add(_PLAIN_ID)
        checks |= {_EXPIRED} if expired else set()
        writer.add(tenant, TOMBSTONES, token=self.token("id", name), record=number, checks=" ".join(sorted(checks)))
        # A store that was migrated gives the same words about the same person a new id. Anyone says "Yes." twice.
        for text in (each for each in record.texts if len(each) >= SHORTEST_TEXT):
            for subject in record.subjects:
                writer.add(tenant, TOMBSTONES, token=self.token("words", subject, text), record=number)

    def bury_decision(self, writer: Writer, tenant: str, number: int, name: str) -> None:
        writer.add(tenant, TOMBSTONES, token=self.token("decision", name), record=number)

    def bury_subject(self, writer: Writer, tenant: str, subject: str, case: str) -> None:
        token, checks = self.erased_person(subject), f"{self.subject(subject)} {case}"
        writer.add(tenant, TOMBSTONES, token=token, record=0, checks=checks)

    def erasures_of(self, tenant: str, subject: str, *, any_case: bool = False) -> list[ErasedPerson]:
        """Each time that this id's person was erased here. The quarantine asks for any tenant."""
        found = self.people.get(self.erased_person(subject), ()) if self.people and subject else ()
        here = (each for each in found if tenant in (each.tenant, QUARANTINE))
        return [each for each in here if any_case or each.spelling in ("", self.subject(subject))]

    def without_subjects(self, tenant: str, text: str, *, numbers: bool = True) -> str:
        """The text without the ids of this tenant's erased subjects, in any case."""

        def is_erased(name: str) -> bool:
            return (numbers or is_distinctive(name, tenant)) and bool(self.erasures_of(tenant, name, any_case=True))

        return without_ids(text, is_erased) if self.people else text

    def _found(self, tokens: Sequence[str]) -> dict[str, list[tuple[Tombstone, set[str]]]]:
        found = defaultdict(list)
        for row in erasing.tombstones_for(self._connection, tokens) if self.exist else ():
            checks = set((row["checks"] or "").split())
            found[row["token"]].append((Tombstone(row["tenant"], row["record"], _PLAIN_ID in checks), checks))
        return found

    def among(self, source: str, items: Sequence[MemoryItem]) -> list[Tombstone | None]:
        """For each item, the erased record that it is."""
        if not self.exist:
            return [None] * len(items)
        tokens = [(self.token("id", each.id), self.token("words", each.subject, each.text)) for each in items]
        found = self._found([token for pair in tokens for token in pair])
        logged = [item.id for item, pair in zip(items, tokens, strict=True) if item.partial and pair[0] in found]
        living = {row[0] for row in across_tenants.holders_of(self._connection, logged)}
        buried: list[Tombstone | None] = []
        for item, pair in zip(items, tokens, strict=True):
            candidates = [each for token in pair for each in found.get(token, ())]
            checks = self._checks(item, source) if candidates else set()
            # A change log names no tenant or subject, and has texts that no dump showed: only its id can tell.
            by_id = item.partial and item.id not in living
            mine = (each for each in candidates if item.partial or item.tenant in (each[0].tenant, QUARANTINE))
            buried.append(next((record for record, wanted in mine if by_id or not wanted or wanted & checks), None))
        return buried

    def gone(self, tenant: str, ids: Collection[str], *, on_request: bool = True) -> dict[str, int]:
        """Which of these ids name an erased record of this tenant and no other. `on_request` leaves out swept ones."""
        erased = self.numbers_of(tenant, "id", ids, but=_EXPIRED if on_request else "")
        for batch in erasing.batches(erased):
            for name, holder, _, _ in list(across_tenants.holders_of(self._connection, batch)):
                if holder == tenant:
                    erased.pop(name, None)
        return erased

    def numbers_of(self, tenant: str, kind: str, names: Collection[str], but: str = "") -> dict[str, int]:
        """Which of these ids, of the kind `id` or `decision`, were erased here. The quarantine asks for any tenant."""
        tokens = {self.token(kind, name): name for name in names} if self.exist else {}
        return {
            tokens[token]: record.number
            for token, records in self._found(list(tokens)).items()
            for record, checks in records
            if tenant in (record.tenant, QUARANTINE) and but not in checks
        }
