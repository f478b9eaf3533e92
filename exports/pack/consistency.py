"""Checks two packs for one history, from their own proofs and with no workspace."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from exports.pack.signature_checks import Result
from exports.pack.verify import Check, Verification, plain, read_pack, verify_bytes
from exports.pdf.trust import Trusted
from models.rules.consistency import MOST_EARLIER, agreement, nodes_shown
from models.rules.evidence import Evidence
from models.rules.intake import Progress, no_progress
from models.rules.scope import ALL
from models.workspace.workspace import Workspace

History = Literal["consistent", "inconsistent", "cannot_tell"]

_TREES = {"tenant": "The tenant's history", "shared": "The history shared by all tenants"}
_NOT_ABOUT_HISTORY = ("expected", "time", "reperformed")
_ASK_THE_WORKSPACE = "Verify each pack against the workspace, or a snapshot of it."


@dataclass(frozen=True, slots=True)
class Comparison:
    ok: bool
    """The history is consistent, and both packs are signed by someone trusted."""
    history: History
    summary: str
    checks: Sequence[Check]


def compare_packs(
    one: Path,
    other: Path,
    trusted: Sequence[Trusted] = (),
    open_workspace: Workspace | None = None,
    progress: Progress = no_progress,
) -> Comparison:
    """In either order. `open_workspace` is not consulted: its file must only not be read as a pack."""
    (first, first_data), (second, second_data) = (
        _examined(name, path, verify_bytes(read_pack(path, open_workspace), trusted, progress=progress))
        for name, path in (("first", one), ("second", other))
    )
    if first_data is None or second_data is None:
        unread = "The ledger of a pack that is altered or unreadable is not compared."
        checks = [first, second, *(Check(name, title, "not_checked", unread) for name, title in _TREES.items())]
        damaged = first if first_data is None else second
        return Comparison(False, "cannot_tell", f"Cannot tell. {damaged.title}: {damaged.detail}", checks)
    earlier, later = sorted((first_data, second_data), key=lambda each: each.created_at)
    trees = [Check(name, title, *_plain(_compared(name, earlier, later))) for name, title in _TREES.items()]
    checks = [first, second, *trees]
    if broken := [each for each in trees if each.result == "failed"]:
        history: History = "inconsistent"
        summary = f"Not one history. {broken[0].detail}"
    elif unknown := [each for each in trees if each.result == "not_checked"]:
        history, summary = "cannot_tell", f"Cannot tell. {unknown[0].detail}"
    elif earlier.pack_id == later.pack_id:
        history, summary = "consistent", "These are two copies of one pack, so they show nothing about what came later."
    else:
        history = "consistent"
        summary = f"One history: pack {later.pack_id} continues all that pack {earlier.pack_id} signed, unchanged."
    if unsure := [each for each in (first, second) if each.result != "passed"]:
        summary += f" But nothing confirms who signed {' and '.join(each.title for each in unsure)}."
    return Comparison(history == "consistent" and not unsure, history, plain(summary), checks)


def _examined(name: str, path: Path, found: Verification) -> tuple[Check, Evidence | None]:
    """The data only if it is what was signed, whoever signed it."""
    evidence, title = found.evidence, plain(path.name)
    if (obstacle := found.obstacle(apart_from=(*_NOT_ABOUT_HISTORY, "trusted"))) or evidence is None:
        return Check(name, title, "failed", obstacle), None
    if obstacle := found.obstacle(apart_from=_NOT_ABOUT_HISTORY):
        return Check(name, title, "failed", obstacle), evidence
    detail = f"Pack {evidence.pack_id} of tenant {evidence.tenant} is as “{found.signers[0].name}” signed it."
    return Check(name, title, "passed", plain(detail)), evidence


def _plain(judged: tuple[Result, str]) -> tuple[Result, str]:
    return judged[0], plain(judged[1])


def _compared(which: str, earlier: Evidence, later: Evidence) -> tuple[Result, str]:
    if earlier.workspace != later.workspace:
        return "failed", "The packs were made from two different workspaces."
    if which == "tenant" and earlier.tenant != later.tenant:
        return (
            "not_checked",
            f"The packs are of two tenants, {earlier.tenant} and {later.tenant}, each with its own history.",
        )
    tree, whose = (earlier.tenant, "tenant's history") if which == "tenant" else (ALL, "shared history")
    old, new = (next(head for head in each.trees if head.tree == tree) for each in (earlier, later))
    found = agreement(old, nodes_shown(old, earlier.entries), new, nodes_shown(new, later.entries))
    if found == "forked":
        return "failed", f"The packs sign different entries in the {whose}: it was rewritten, or a copy has forked."
    if new.size < old.size and later.created_at > earlier.created_at:
        return "failed", (
            f"The {whose} was cut short: the later pack {later.pack_id} signs {_entries(new.size)}, and the earlier"
            f" one {old.size}. An older copy was used, or one pack's date is wrong."
        )
    if found == "consistent":
        small, large = sorted((old.size, new.size))
        grown = f"The first {small} of its {_entries(large)} are exactly those that the other pack signed."
        return "passed", f"Both packs sign the same {_entries(small)}." if small == large else grown
    if earlier.tenant != later.tenant:
        return "not_checked", f"A pack carries no proof for another tenant's packs. {_ASK_THE_WORKSPACE}"
    return "not_checked", (
        f"Pack {later.pack_id} carries no proof for pack {earlier.pack_id}. It would, unless it was made from a copy"
        f" that never issued that pack, at the same moment, or more than {MOST_EARLIER} packs later."
        f" {_ASK_THE_WORKSPACE}"
    )


def _entries(count: int) -> str:
    return "1 entry" if count == 1 else f"{count} entries"
