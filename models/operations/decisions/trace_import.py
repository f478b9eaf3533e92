"""What an import of tool calls adds to one of decisions, in its transaction: unique ids, and the system prompts."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from models.operations.decisions.decisions import decisions_where
from models.operations.memory.intake import Intake
from models.operations.memory.records import load_records
from models.rules.common.scope import MAX_NAME, QUARANTINE
from models.rules.decisions.decision import Decision
from models.rules.decisions.imported import DecisionFile, DecisionItem
from models.rules.decisions.meanings import is_same_call
from models.rules.memory.importing.imported import MemoryFile, MemoryItem
from models.store.ledger import Writer
from models.store.reader import TreeReader
from models.store.tables import RECORDS
from models.workspace.workspace import Workspace


def with_unique_ids(tree: TreeReader, items: Sequence[DecisionItem], held: dict[str, Decision]) -> list[DecisionItem]:
    """A call keeps its own id unless another call has it. `held` has the stored decisions by id, and gains more."""
    holders, unique, moved = dict(held), list(items), []
    for at, item in enumerate(items):
        decision = item.decision
        holder = holders.setdefault(decision.id, decision)
        if decision.call and not is_same_call(holder, decision):
            moved.append(at)
    # The start of the fingerprint is the same in every log of the call. Only calls that share it need all of it.
    for length in (8, None):
        names = {at: _suffixed(items[at].decision, length) for at in moved}
        stored = {each.id: each for each in decisions_where(tree, id=list(names.values()))} if names else {}
        held |= stored
        holders |= stored
        moved = []
        for at, name in names.items():
            unique[at] = replace(items[at], decision=replace(items[at].decision, id=name))
            if not is_same_call(holders.setdefault(name, unique[at].decision), unique[at].decision):
                moved.append(at)
    return unique


def _suffixed(decision: Decision, length: int | None) -> str:
    return f"{decision.id[: MAX_NAME - 30]}-{decision.call[:length]}"


class Prompts:
    """Stores each system prompt once, as a record of the calls' own source."""

    def __init__(self, workspace: Workspace, writer: Writer) -> None:
        self._workspace, self._writer = workspace, writer
        self._intakes: dict[str, Intake] = {}
        self._seen: set[tuple[str, str, str]] = set()

    def take(self, items: Sequence[DecisionItem]) -> None:
        new: dict[str, list[MemoryItem]] = defaultdict(list)
        for item in items:
            decision = item.decision
            if decision.prompt and (key := (decision.source, decision.tenant, decision.prompt)) not in self._seen:
                self._seen.add(key)
                if text := item.prompt or self._waiting(decision.prompt):
                    new[decision.source].append(
                        MemoryItem(item.row, decision.prompt, text, decision.tenant, role="system")
                    )
        for source, records in new.items():
            if source not in self._intakes:
                self._intakes[source] = Intake(self._workspace, self._writer)
            self._intakes[source].take(source, records)

    def _waiting(self, name: str) -> str:
        """A call that leaves the quarantine takes its prompt along."""
        tree = TreeReader(self._writer.connection, QUARANTINE, None)
        numbers = [row["number"] for row in tree.rows(RECORDS, ("number",), id=name)]
        return next((each.item.text for each in load_records(tree, numbers[:1])), "")

    def finish(self, file: DecisionFile) -> None:
        """Records where the new prompts came from. A log says nothing about a store's other records."""
        part = MemoryFile(file.name, file.sha256, file.format, (), is_part=True)
        for source, intake in self._intakes.items():
            if intake.report.stored:
                intake.finish(source, part)
