"""Imports a register file with the links between consecutive versions that it leaves out."""

from models.rules.intake import Progress, RegisterFile, no_progress
from models.rules.succession import Offer, with_links
from models.workspace.register import import_register
from models.workspace.workspace import Workspace


def linked(
    workspace: Workspace, file: RegisterFile, progress: Progress = no_progress
) -> tuple[RegisterFile, list[Offer]]:
    """The file with every offered link accepted, and those offers. Nothing is stored."""
    trial = import_register(workspace, file, dry_run=True, progress=progress)
    # A link accepted in an earlier import is still missing from the file, which must not count as a difference.
    earlier = [
        Offer(each.proposal.row, each.proposal.name, stored)
        for each in trial.outcomes
        for stored, stated in [each.changes.get("supersedes", ("", ""))]
        if each.state == "different" and stored and not stated and "|" not in stored
    ]
    return with_links(file, [*earlier, *trial.offers]), list(trial.offers)
