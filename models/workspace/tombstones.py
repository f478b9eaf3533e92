"""Keyed hashes by which an import knows what was erased, without the workspace holding any of it."""

import hmac
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from sqlalchemy import Connection

from models.rules.intake import MemoryItem
from models.rules.scope import QUARANTINE
from models.store import erasing
from models.store.ledger import Writer
from models.store.tables import TOMBSTONES


@dataclass(frozen=True, slots=True)
class Buried:
    tenant: str
    number: int


class Tombstones:
    def __init__(self, connection: Connection) -> None:
        self._connection, self._secret = connection, erasing.secret_of(connection)
        self.exist = erasing.has_tombstones(connection)

    def token(self, *parts: str) -> str:
        message = "".join(f"{len(part)}:{part}" for part in parts).encode(errors="surrogatepass")
        return hmac.digest(self._secret, message, "sha256")[:12].hex()

    def subject(self, subject: str) -> str:
        return self.token("subject", subject) if subject else ""

    def _checks(self, name: str, subject: str, source: str, texts: Collection[str], *, logged: bool) -> set[str]:
        """Beside its id, one of these must agree: ids alone repeat between stores and between subjects."""
        checks = {
            self.token("whose", name, subject, "" if subject else source),
            *(self.token("text", name, each) for each in texts),
        }
        return checks | {self.token("log", name, source)} if logged else checks

    def bury(
        self, writer: Writer, tenant: str, number: int, name: str, subject: str, source: str, texts: Collection[str]
    ) -> None:
        checks = " ".join(sorted(self._checks(name, subject, source, texts, logged=True)))
        writer.add(tenant, TOMBSTONES, token=self.token("id", name), record=number, checks=checks)
        # A store that was migrated gives the same words about the same person a new id.
        for text in texts if subject else ():
            writer.add(tenant, TOMBSTONES, token=self.token("words", subject, text), record=number)

    def bury_decision(self, writer: Writer, tenant: str, number: int, name: str) -> None:
        writer.add(tenant, TOMBSTONES, token=self.token("decision", name), record=number)

    def _found(self, tokens: Sequence[str]) -> dict[str, list[tuple[Buried, set[str]]]]:
        found = defaultdict(list)
        for row in erasing.tombstones_for(self._connection, tokens) if self.exist else ():
            found[row["token"]].append((Buried(row["tenant"], row["record"]), set((row["checks"] or "").split())))
        return found

    def among(self, source: str, items: Sequence[MemoryItem]) -> list[Buried | None]:
        """For each item, the erased record that it is."""
        if not self.exist:
            return [None] * len(items)
        tokens = [(self.token("id", each.id), self.token("words", each.subject, each.text)) for each in items]
        found = self._found([token for pair in tokens for token in pair])
        buried: list[Buried | None] = []
        for item, pair in zip(items, tokens, strict=True):
            candidates = [each for token in pair for each in found.get(token, ())]
            checks = (
                self._checks(item.id, item.subject, source, [item.text], logged=item.partial) if candidates else set()
            )
            # A change log names no tenant, whichever it was given.
            mine = (each for each in candidates if item.partial or item.tenant in (each[0].tenant, QUARANTINE))
            buried.append(next((record for record, wanted in mine if not wanted or wanted & checks), None))
        return buried

    def numbers_of(self, tenant: str, kind: str, names: Collection[str]) -> dict[str, int]:
        """Which of these ids, of the kind `id` or `decision`, were erased here. The quarantine asks for any tenant."""
        tokens = {self.token(kind, name): name for name in names} if self.exist else {}
        return {
            tokens[token]: record.number
            for token, records in self._found(list(tokens)).items()
            for record, _ in records
            if tenant in (record.tenant, QUARANTINE)
        }
