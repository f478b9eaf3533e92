"""Checks two packs for one history, from their own proofs and with no workspace."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal
from zoneinfo import ZoneInfo

from exports.pack.signature_checks import Result
from exports.pack.verify import Check, Verification, read_pack, verify_bytes
from exports.signing.signers import Signer
from exports.signing.trust import Trusted
from models.rules.common.language import Labels, plural, tr, tr_later
from models.rules.common.progress import Progress, no_progress
from models.rules.common.scope import ALL, printable
from models.rules.common.times import show_instant
from models.rules.evidence.consistency import MOST_EARLIER, agreement, nodes_shown
from models.rules.evidence.evidence import Evidence
from models.rules.evidence.findings import change_between
from models.rules.findings.reviews import change_in_words
from models.rules.policies.explain import listed
from models.workspace.workspace import Workspace

History = Literal["consistent", "inconsistent", "cannot_tell"]

_TREES = Labels({"tenant": tr_later("The tenant's history"), "shared": tr_later("The history shared by all tenants")})
_FORKED = Labels(
    {
        "tenant": tr_later(
            "The packs sign different entries in the tenant's history: it was rewritten, or a copy has forked."
        ),
        "shared": tr_later(
            "The packs sign different entries in the shared history: it was rewritten, or a copy has forked."
        ),
    }
)
_CUT_SHORT = {
    "tenant": tr_later(
        "The tenant's history was cut short: the later pack {later} signs {entries}, and the earlier one {size:,}. An"
        " older copy was used, or one pack's date is wrong."
    ),
    "shared": tr_later(
        "The shared history was cut short: the later pack {later} signs {entries}, and the earlier one {size:,}. An"
        " older copy was used, or one pack's date is wrong."
    ),
}
_NOT_ABOUT_HISTORY = ("expected", "time", "reperformed", "pages")
_ASK_THE_WORKSPACE = tr_later("Verify each pack against the workspace, or a snapshot of it.")


@dataclass(frozen=True, slots=True)
class Comparison:
    ok: bool
    """The history is consistent, and both packs are signed by someone trusted."""
    history: History
    summary: str
    checks: Sequence[Check]
    signers: Sequence[Signer]
    """Of both packs, as far as their signatures are intact."""
    findings: Mapping[str, int] | None = None
    """For two review reports on the same sources in one history: how their findings changed."""


def compare_packs(
    one: Path,
    other: Path,
    trusted: Sequence[Trusted] = (),
    open_workspace: Workspace | None = None,
    progress: Progress = no_progress,
) -> Comparison:
    """Checks whether one pack continues the history that another signed.

    `open_workspace` must only not be read as a pack.
    """
    found = [verify_bytes(read_pack(path, open_workspace), trusted, progress=progress) for path in (one, other)]
    titles = [str(path) if one.name == other.name else path.name for path in (one, other)]
    (first, first_data), (second, second_data) = map(_examined, ("first", "second"), map(printable, titles), found)
    signers = [signer for each in found if each.signed for signer in each.signers]
    if first_data is None or second_data is None:
        unread = tr("The ledger of a pack that is altered or unreadable is not compared.")
        checks = [first, second, *(Check(name, title, "not_checked", unread) for name, title in _TREES.items())]
        damaged = first if first_data is None else second
        return Comparison(
            False,
            "cannot_tell",
            tr("Cannot tell. {title}: {detail}", title=damaged.title, detail=damaged.detail),
            checks,
            signers,
        )
    earlier, later = sorted((first_data, second_data), key=lambda each: each.created_at)
    trees = [Check(name, title, *_plain(_compared(name, earlier, later))) for name, title in _TREES.items()]
    checks = [first, second, *trees]
    if broken := [each for each in trees if each.result == "failed"]:
        history: History = "inconsistent"
        summary = tr("Not one history. {detail}", detail=broken[0].detail)
    elif unknown := [each for each in trees if each.result == "not_checked"]:
        history, summary = "cannot_tell", tr("Cannot tell. {detail}", detail=unknown[0].detail)
    elif earlier.pack_id == later.pack_id:
        history, summary = (
            "consistent",
            tr("These are two copies of one pack, so they show nothing about what came later."),
        )
    else:
        history = "consistent"
        summary = tr(
            "One history: pack {later} continues all that pack {earlier} signed, unchanged.",
            later=later.pack_id,
            earlier=earlier.pack_id,
        )
    is_sound = all(check.result == "passed" for each in found for check in each.checks if check.name == "reperformed")
    findings = None
    old, new = (each.review for each in sorted((earlier, later), key=lambda e: sum(head.size for head in e.trees)))
    if history == "consistent" and is_sound and old and new:
        if old.sources == new.sources:
            findings = change_between(old.findings, new.findings).counts | {"overdue": new.findings.overdue}
            since = show_instant(old.as_of, ZoneInfo(later.timezone))
            summary += " " + change_in_words(findings, new.findings.overdue, since)
        else:
            summary += " " + tr("The reports cover different sources, so their findings are not compared.")
    if unsure := [each for each in (first, second) if each.result != "passed"]:
        names = listed(dict.fromkeys(each.title for each in unsure))
        summary += " " + tr("But nothing confirms who signed {names}.", names=names)
    return Comparison(history == "consistent" and not unsure, history, printable(summary), checks, signers, findings)


def _examined(name: str, title: str, found: Verification) -> tuple[Check, Evidence | None]:
    """The data only if it is what was signed, whoever signed it."""
    evidence = found.evidence
    if (obstacle := found.obstacle(apart_from=(*_NOT_ABOUT_HISTORY, "trusted"))) or evidence is None:
        return Check(name, title, "failed", obstacle), None
    if obstacle := found.obstacle(apart_from=_NOT_ABOUT_HISTORY):
        return Check(name, title, "failed", obstacle), evidence
    detail = tr(
        "Pack {pack_id} of tenant {tenant} is as “{name}” signed it.",
        pack_id=evidence.pack_id,
        tenant=evidence.tenant,
        name=found.signers[0].name,
    )
    return Check(name, title, "passed", printable(detail)), evidence


def _plain(judged: tuple[Result, str]) -> tuple[Result, str]:
    return judged[0], printable(judged[1])


def _compared(which: str, earlier: Evidence, later: Evidence) -> tuple[Result, str]:
    if earlier.workspace != later.workspace:
        return "failed", tr("The packs were made from two different workspaces.")
    if which == "tenant" and earlier.tenant != later.tenant:
        return (
            "not_checked",
            tr(
                "The packs are of two tenants, {one} and {other}, each with its own history.",
                one=earlier.tenant,
                other=later.tenant,
            ),
        )
    tree = earlier.tenant if which == "tenant" else ALL
    old, new = (next(head for head in each.trees if head.tree == tree) for each in (earlier, later))
    found = agreement(old, nodes_shown(old, earlier.entries), new, nodes_shown(new, later.entries))
    if found == "forked":
        return "failed", _FORKED[which]
    if new.size < old.size and later.created_at > earlier.created_at:
        return "failed", tr(_CUT_SHORT[which], later=later.pack_id, entries=_entries(new.size), size=old.size)
    if found == "consistent":
        small, large = sorted((old.size, new.size))
        if small == large:
            return "passed", plural(
                small,
                tr_later("Both packs sign the same entry."),
                tr_later("Both packs sign the same {count:,} entries."),
            )
        return "passed", tr(
            "The first {small:,} of its {large:,} entries are exactly those that the other pack signed.",
            small=small,
            large=large,
        )
    if earlier.tenant != later.tenant:
        return "not_checked", tr(
            "A pack carries no proof for another tenant's packs. {advice}",
            advice=tr(_ASK_THE_WORKSPACE),
        )
    return "not_checked", (
        tr(
            "Pack {later} carries no proof for pack {earlier}. It would, unless it was made from a copy that never"
            " issued that pack, at the same moment, or more than {most} packs later. {advice}",
            later=later.pack_id,
            earlier=earlier.pack_id,
            most=MOST_EARLIER,
            advice=tr(_ASK_THE_WORKSPACE),
        )
    )


def _entries(count: int) -> str:
    return plural(count, tr_later("{count:,} entry"), tr_later("{count:,} entries"))
