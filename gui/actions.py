"""What the menus open. Each loads its own form, so that the window can appear without them."""

from typing import TYPE_CHECKING

from models.rules.address import Address

if TYPE_CHECKING:
    from gui.desk import Desk
    from gui.window import Window


def change_passphrase(window: "Window", desk: "Desk", *, remove: bool = False) -> None:
    from gui.passphrase import PassphraseForm

    PassphraseForm(window, desk.session.workspace, remove=remove).open()


def forget_passphrase(window: "Window", desk: "Desk") -> None:
    from gui import passphrase

    passphrase.forget_passphrase(window, desk.session.workspace.path)


def save_template(window: "Window") -> None:
    from gui import dialogs

    dialogs.save_template(window, window.runner)


def back_up(desk: "Desk") -> None:
    from gui.backups import BackupForm

    BackupForm(desk, desk.session).open()


def restore(window: "Window") -> None:
    from gui import backups

    backups.restore(window)


def show_backups(desk: "Desk") -> None:
    from gui import backups

    backups.show_backups(desk, desk.session)


def take_snapshot(desk: "Desk") -> None:
    from gui.snapshot import SnapshotForm

    if desk.tenant:
        SnapshotForm(desk, desk.session, desk.tenant).open()


def show_tenants(desk: "Desk") -> None:
    from gui.tenants import TenantsDialog

    TenantsDialog(desk, desk.session).open()


def edit_settings(desk: "Desk") -> None:
    from gui import dialogs

    dialogs.edit_settings(desk, desk.session)


def check(desk: "Desk") -> None:
    from gui import dialogs

    dialogs.check(desk, desk.session)


def move(window: "Window", desk: "Desk") -> None:
    from gui.team.moving import MoveForm

    desk.leave(lambda: MoveForm(window, desk.session.workspace).open(), lambda: None)


def forget_password(window: "Window", desk: "Desk") -> None:
    from gui.team import connecting

    if isinstance(place := desk.session.workspace.place, Address):
        connecting.forget_password(window, place)
