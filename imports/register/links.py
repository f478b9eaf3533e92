"""Imports a register file with the links between consecutive versions that it leaves out."""

from models.rules.intake import Progress, RegisterFile, no_progress
from models.rules.succession import Offer, with_links
from models.workspace.register import RegisterImport, import_register
from models.workspace.workspace import Workspace


def tried(
    workspace: Workspace, file: RegisterFile, progress: Progress = no_progress
) -> tuple[RegisterFile, RegisterImport]:
    """A dry run in which links accepted in an earlier import, and still missing from the file, are no difference."""
    trial = import_register(workspace, file, dry_run=True, progress=progress)
    earlier = [
        Offer(each.proposal.row, each.proposal.name, stored)
        for each in trial.outcomes
        for stored, stated in [each.changes.get("supersedes", ("", ""))]
        if each.state == "different" and stored and not stated and "|" not in stored
    ]
    if not earlier:
        return file, trial
    file = with_links(file, earlier)
    return file, import_register(workspace, file, dry_run=True, progress=progress)


def linked(
    workspace: Workspace, file: RegisterFile, progress: Progress = no_progress
) -> tuple[RegisterFile, list[Offer]]:
    """The file with every offered link accepted, and those offers. Nothing is stored."""
    file, trial = tried(workspace, file, progress)
    return with_links(file, trial.offers), list(trial.offers)
