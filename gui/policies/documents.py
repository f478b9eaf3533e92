"""Attaching, showing, saving and detaching the source documents of versions, exceptions and worksheets."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QApplication, QHBoxLayout, QWidget

from exports.files import recorded_by, write_whole
from gui.documents.marking import open_wording_confirmation
from gui.documents.reader import open_reader
from gui.policies.actions import Actions, Fields
from gui.policies.change import Values
from gui.session import Session
from gui.widgets import files
from gui.widgets.basics import Item, Notice, Text, button, column, menu_button, panel, row
from gui.widgets.fields import Choice, Line
from gui.widgets.form import reason_field
from gui.widgets.rights import Needing
from models.operations.policies.documents import document_from, read_document
from models.operations.privacy.data_flow import record_export
from models.rules.common.language import tr
from models.rules.documents.wording import clause_count, wording_status
from models.rules.policies.changes.change import Change
from models.rules.policies.changes.documents import add_document, detach_document
from models.rules.policies.explain import counted
from models.rules.policies.provisions import Document, Provision, Version
from models.workspace.workspace import Tenant


def attach(actions: Actions, targets: dict[str, str], attached: Callable[[str, str], object] = lambda *_: None) -> None:
    """`targets` are versions or exceptions by name, or "" for none. `attached` gets the id and the target."""
    path = files.choose_file(actions.parent, tr("Attach a document"))
    if path is None:
        return
    made: list[tuple[str, str]] = []

    def build(values: Values) -> Change:
        document = document_from(actions.tenant.workspace, path, values["owner"], values["version"])
        made.append((document.id, values["target"]))
        return add_document(document, values["target"])

    fields: Fields = {
        "target": (tr("Attach to"), Choice(targets)),
        "owner": (tr("The document's owner"), Line()),
        "version": (tr("The document's version"), Line()),
    }
    intro = tr("A copy of {name} is stored in the workspace with its hash, and goes into packs.", name=path.name)
    intro += " " + tr("It is supporting material. To use a document as the wording, import it as a policy document.")
    form = actions.open_form((tr("Attach a document"), tr("Attach"), intro), fields, build)
    form.saved.connect(lambda: attached(*made[-1]))


def targets_of(actions: Actions, *provisions: Provision) -> dict[str, str]:
    return {
        each.name: each.name
        if each.scope.tenant == actions.tenant.id
        else tr("{name} (every tenant will see it)", name=each.name)
        for each in provisions
    }


def detach(actions: Actions, provision: Provision, document: Document) -> None:
    intro = tr(
        "{document} is no longer shown with {name}, but stays in the history.",
        document=document.name,
        name=provision.name,
    )
    actions.open_form(
        (tr("Detach a document"), tr("Detach"), intro),
        reason_field(tr("Reason")),
        lambda values: detach_document(provision.name, document.id, values["reason"]),
    )


def _save_copy(actions: Actions, document: Document) -> None:
    tenant, session = actions.tenant, actions.session
    if target := files.choose_target(actions.parent, tr("Save a copy"), document.name):

        def write(path: Path = target) -> None:
            tenant.workspace.require_other_file(path)
            with recorded_by(lambda: record_export(tenant, documents=[document.id])):
                write_whole(path, read_document(tenant, document))

        session.runner.write(
            actions.parent, write, lambda _: session.announced.emit(tr("Saved {target}.", target=target))
        )


def document_lines(actions: Actions, provision: Provision) -> Iterator[Item]:
    """Where a version's wording comes from, and apart from that its supporting material."""
    register, is_current = actions.register, not actions.session.known_at
    version = provision if isinstance(provision, Version) else None
    worded = {each.document for each in register.editions[provision.key] if isinstance(each, Version)}
    if version and (clauses := register.clauses_by_place(version)):
        read = button(tr("Read and compare…"), partial(open_reader, *_place(actions), version.name))
        heading = Text(" · ".join((tr("Wording"), clause_count(len(clauses)))), "strong")
        yield row(heading, read, grow=heading)
    if version and (document := register.wording_document(version)):
        yield document_line(actions, document)
        if version.added_after_approval:
            confirm = Needing("confirm", partial(open_wording_confirmation, *_place(actions), version))
            offered = [button(tr("Confirm the wording…"), confirm)] if is_current else []
            yield Notice(wording_status(version, register.zone), "warning", *offered)
    others = [each for each in register.documents_of(provision.key) if not version or each.sha256 != version.document]
    if editions := [each for each in others if each.sha256 in worded]:
        yield Text(tr("Wording before or after a correction"), "strong")
        yield from (document_line(actions, each) for each in editions)
    if supporting := [each for each in others if each.sha256 not in worded]:
        yield Text(tr("Supporting material, which the approval does not cover"), "strong")
    for each in supporting:
        removal = tr("Detach…"), Needing("register", partial(detach, actions, provision, each))
        yield document_line(actions, each, *([removal] if is_current else []))


def _place(actions: Actions) -> tuple[QWidget, Session, Tenant]:
    return actions.parent, actions.session, actions.tenant


def document_line(actions: Actions, document: Document, *edits: tuple[str, Callable[[], object]]) -> QHBoxLayout:
    parts = [
        document.owner and tr("Owner: {owner}", owner=document.owner),
        document.version and tr("Version: {version}", version=document.version),
        counted(document.size, tr("byte"), tr("bytes")),
        f"SHA-256 {document.sha256[:16]}…",
    ]
    words = panel(column(Text(document.name), Text(" · ".join(filter(None, parts)), "muted"), spacing=0))
    menu = menu_button(
        tr("Document"),
        (tr("Save a copy…"), lambda: _save_copy(actions, document)),
        *edits,
        (tr("Copy its hash"), lambda: QApplication.clipboard().setText(document.sha256)),
    )
    menu.setAccessibleDescription(document.name)
    return row(words, menu, grow=words)
