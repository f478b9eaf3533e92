"""The changes that a person can make to the register. Each is a value, so it can be previewed or applied."""

from models.rules.changes.approvals import approve, confirm, confirm_all, correct_approval, require_approval_details
from models.rules.changes.change import Change, Refused, Situation, register_in
from models.rules.changes.conflicts import declare_conflict, settle_conflict
from models.rules.changes.documents import NewDocument, add_document, detach_document
from models.rules.changes.entries import (
    correct_authority,
    discard,
    edit,
    enter,
    name_in,
    remove_authority,
    retire_tenant,
    trial_version,
    withdraw,
)
from models.rules.changes.settings import change_settings, map_revision

__all__ = [
    "Change",
    "NewDocument",
    "Refused",
    "Situation",
    "add_document",
    "approve",
    "change_settings",
    "confirm",
    "confirm_all",
    "correct_approval",
    "correct_authority",
    "declare_conflict",
    "detach_document",
    "discard",
    "edit",
    "enter",
    "map_revision",
    "name_in",
    "register_in",
    "remove_authority",
    "require_approval_details",
    "retire_tenant",
    "settle_conflict",
    "trial_version",
    "withdraw",
]
