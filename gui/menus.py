"""The menu bar. Each action is declared once, with its shortcut and what it needs."""

from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu

from gui import backups, dialogs, theme
from gui.desk import PAGES, Desk
from gui.passphrase import PassphraseForm, forget_passphrase
from gui.snapshot import SnapshotForm
from gui.tenants import TenantsDialog
from gui.widgets import files
from gui.widgets.basics import without_mnemonic
from gui.widgets.messages import tell
from models.rules.language import tr

if TYPE_CHECKING:
    from gui.window import Window

Key = QKeySequence.StandardKey


class Menus:
    def __init__(self, window: "Window") -> None:
        self._window = window
        self._on_desk: list[QAction] = []
        self._writing: list[QAction] = []
        self._if_encrypted: list[QAction] = []
        bar = window.menuBar()
        self._file(bar.addMenu(tr("&File")))
        self._edit = bar.addMenu(tr("&Edit"))
        self._view(bar.addMenu(tr("&View")))
        self._workspace(bar.addMenu(tr("&Workspace")))
        self._add(bar.addMenu(tr("&Help")), tr("&About Inforce"), self._about)

    def _add(self, menu: QMenu, text: str, action: Callable[[], object], key: Key | str = "") -> QAction:
        result = menu.addAction(text)
        result.setShortcut(QKeySequence(key))
        result.triggered.connect(lambda: action())
        return result

    def _for_desk(self, menu: QMenu, text: str, action: Callable[[Desk], object], key: Key | str = "") -> None:
        self._on_desk.append(self._add(menu, text, lambda: self._window.desk and action(self._window.desk), key))

    def _for_writing(self, menu: QMenu, text: str, action: Callable[[Desk], object], key: Key | str = "") -> None:
        self._for_desk(menu, text, action, key)
        self._writing.append(self._on_desk[-1])

    def _passphrase(self, menu: QMenu) -> None:
        window = self._window
        self._for_writing(
            menu, tr("&Set or change…"), lambda desk: PassphraseForm(window, desk.session.workspace).open()
        )
        self._for_writing(
            menu, tr("&Remove…"), lambda desk: PassphraseForm(window, desk.session.workspace, remove=True).open()
        )
        self._for_desk(
            menu, tr("&Forget it on this computer"), lambda desk: forget_passphrase(window, desk.session.workspace.path)
        )
        self._if_encrypted += self._on_desk[-2:]

    def _file(self, menu: QMenu) -> None:
        window = self._window
        self._for_writing(menu, tr("New work&sheet"), Desk.new_worksheet, Key.New)
        self._add(menu, tr("&New workspace…"), window.new_workspace, "Ctrl+Shift+N")
        self._add(menu, tr("&Open…"), window.choose_workspace, Key.Open)
        recent = menu.addMenu(tr("Open &recent"))
        recent.aboutToShow.connect(lambda: self._list_recent(recent))
        self._add(menu, tr("Open the worked e&xample"), window.open_example)
        self._for_desk(menu, tr("&Close workspace"), lambda _: window.close_workspace(), Key.Close)
        menu.addSeparator()
        self._for_writing(menu, tr("Import re&gister…"), Desk.import_register)
        self._for_writing(menu, tr("Import &memory…"), Desk.import_memory)
        self._for_writing(menu, tr("Import &decisions…"), Desk.import_decisions)
        self._for_desk(menu, tr("&Export the table in view…"), Desk.export_table, "Ctrl+E")
        self._for_writing(menu, tr("Snapshot for an &auditor…"), self._snapshot)
        self._add(menu, tr("Save a blank register &template…"), lambda: dialogs.save_template(window, window.runner))
        self._add(menu, tr("&Verify a pack…"), window.verify_pack)
        self._add(menu, tr("Co&untersign a pack…"), window.countersign_pack)
        self._add(menu, tr("Com&pare two packs…"), window.compare_packs)
        menu.addSeparator()
        self._for_writing(menu, tr("&Back up…"), lambda desk: backups.BackupForm(desk, desk.session).open())
        self._add(menu, tr("Restore a backu&p…"), lambda: backups.restore(window))
        menu.addSeparator()
        self._add(menu, tr("&Quit"), window.close, "Ctrl+Q")

    def _snapshot(self, desk: Desk) -> None:
        if desk.tenant:
            SnapshotForm(desk, desk.session, desk.tenant).open()

    def _list_recent(self, menu: QMenu) -> None:
        menu.clear()
        for path in self._window.recent():
            self._add(menu, without_mnemonic(str(path)), partial(self._window.open_workspace, path))
        if menu.isEmpty():
            menu.addAction(tr("None yet")).setEnabled(False)

    def _view(self, menu: QMenu) -> None:
        for number, name in enumerate(PAGES, 1):
            self._for_desk(menu, tr(name), partial(Desk.go, page=name), f"Ctrl+{number}")
        menu.addSeparator()
        self._for_desk(menu, tr("&Search"), lambda desk: desk.bar.search.setFocus(), "Ctrl+K")
        self._for_desk(menu, tr("&Refresh"), Desk.refresh, Key.Refresh)
        themes = menu.addMenu(tr("&Theme"))
        group = QActionGroup(themes)
        for name in theme.THEMES:
            action = group.addAction(self._add(themes, tr(name), partial(self._set_theme, name)))
            action.setCheckable(True)
            action.setChecked(name == self._window.settings.value("theme", theme.THEMES[0]))

    def _set_theme(self, name: str) -> None:
        self._window.settings.setValue("theme", name)
        if isinstance(application := QApplication.instance(), QApplication):
            theme.apply_theme(application, name)

    def _workspace(self, menu: QMenu) -> None:
        self._for_writing(menu, tr("&Tenants…"), lambda desk: TenantsDialog(desk, desk.session).open())
        self._for_writing(menu, tr("&Quarantine…"), Desk.show_quarantine)
        self._for_writing(menu, tr("&Settings…"), lambda desk: dialogs.edit_settings(desk, desk.session))
        self._passphrase(menu.addMenu(tr("&Passphrase")))
        self._for_writing(menu, tr("Recorded &backups…"), lambda desk: backups.show_backups(desk, desk.session))
        self._add(menu, tr("Change your &name…"), self._window.ask_name)
        menu.addSeparator()
        self._for_desk(menu, tr("&Check the workspace"), lambda desk: dialogs.check(desk, desk.session))
        self._for_writing(menu, tr("&Rebuild the search index"), Desk.rebuild_index)
        self._for_desk(
            menu,
            tr("Show its &folder"),
            lambda desk: files.open_outside(desk, desk.session.workspace.path.absolute().parent),
        )

    def follow(self, desk: Desk | None) -> None:
        for action in self._on_desk:
            action.setEnabled(desk is not None)
        if desk:
            workspace = desk.session.workspace
            for action in self._writing if workspace.read_only else ():
                action.setEnabled(False)
            for action in () if workspace.encrypted else self._if_encrypted:
                action.setEnabled(False)
        self._edit.clear()
        self._edit.setEnabled(desk is not None)
        if desk:
            undo, redo = desk.session.undo.createUndoAction(self._edit), desk.session.undo.createRedoAction(self._edit)
            undo.setShortcuts(Key.Undo)
            redo.setShortcuts(Key.Redo)
            self._edit.addActions([undo, redo])

    def _about(self) -> None:
        tell(
            self._window,
            tr("About Inforce"),
            tr(
                "Inforce {version}\n\nIt reports which policy version was in force, and which agent memories relied on"
                " it. It works offline and sends nothing anywhere.\n\nIt uses Qt through PySide6 (LGPL), Noto fonts"
                " (OFL), Droid Sans Fallback (Apache 2.0) and Lucide icons (ISC).",
                version=version("inforce"),
            ),
        )
