"""The menu bar. Each action is declared once, with its shortcut and what it needs."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from operator import methodcaller
from typing import TYPE_CHECKING, TypeAlias

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu

from gui import actions, theme
from gui.pages import PAGES
from gui.widgets import files
from gui.widgets.basics import tip, without_mnemonic
from gui.widgets.messages import tell
from models.rules.language import LANGUAGES, language, tr
from models.rules.scope import ALL, QUARANTINE

if TYPE_CHECKING:
    from gui.desk import Desk
    from gui.window import Window

Key = QKeySequence.StandardKey
Need: TypeAlias = "Callable[[Desk], str]"
"""Says why an action is not to be had, or nothing."""


def _right(right: str, tenant: str | None = None) -> Need:
    return lambda desk: desk.why_not(right) if tenant is None else desk.session.why_not(right, tenant)


def _writable(desk: Desk) -> str:
    return desk.session.why_read_only()


def _administrator(desk: Desk) -> str:
    return _writable(desk) if desk.session.access.unrestricted else tr("Only the administrator may do this.")


def _a_file(desk: Desk) -> str:
    return tr("This is for workspace files only.") if desk.session.workspace.shared else ""


def _shared(desk: Desk) -> str:
    return "" if desk.session.workspace.shared else tr("This is for shared workspaces only.")


def _encrypted(desk: Desk) -> str:
    return _a_file(desk) or ("" if desk.session.workspace.encrypted else tr("The workspace has no passphrase."))


class Menus:
    def __init__(self, window: Window) -> None:
        self._window = window
        self._needs: dict[QAction, tuple[Need, ...]] = {}
        self._always: set[QAction] = set()
        self._undoing: Desk | None = None
        bar = window.menuBar()
        self._menus = [
            bar.addMenu(title) for title in (tr("&File"), tr("&Edit"), tr("&View"), tr("&Workspace"), tr("&Help"))
        ]
        file, self._edit, view, workspace, help_menu = self._menus
        self._file(file)
        self._view(view)
        self._workspace(workspace)
        self._add(help_menu, tr("&About Inforce"), self._about)

    def remove(self) -> None:
        self._window.menuBar().clear()
        for menu in self._menus:
            menu.deleteLater()

    def _add(self, menu: QMenu, text: str, action: Callable[[], object], key: Key | str = "") -> QAction:
        menu.setToolTipsVisible(True)
        result = menu.addAction(text)
        result.setShortcut(QKeySequence(key))
        result.triggered.connect(lambda: action())
        return result

    def _for_desk(
        self, menu: QMenu, text: str, action: Callable[[Desk], object], *needs: Need, key: Key | str = ""
    ) -> None:
        self._needs[self._add(menu, text, lambda: self._window.desk and action(self._window.desk), key)] = needs

    def _unless(self, need: Need, action: QAction) -> None:
        """For what also works while no workspace is open."""
        self._needs[action] = (need,)
        self._always.add(action)

    def _passphrase(self, menu: QMenu) -> None:
        change = partial(actions.change_passphrase, self._window)
        self._for_desk(menu, tr("&Set or change…"), change, _a_file, _writable)
        self._for_desk(menu, tr("&Remove…"), partial(change, remove=True), _encrypted, _writable)
        self._for_desk(
            menu, tr("&Forget it on this computer"), partial(actions.forget_passphrase, self._window), _encrypted
        )

    def _file(self, menu: QMenu) -> None:
        window = self._window
        self._for_desk(menu, tr("New work&sheet"), lambda desk: desk.new_worksheet(), _right("prepare"), key=Key.New)
        self._add(menu, tr("&New workspace…"), window.new_workspace, "Ctrl+Shift+N")
        self._add(menu, tr("New shared wor&kspace…"), partial(window.connect_to, new=True))
        self._add(menu, tr("&Open…"), window.choose_workspace, Key.Open)
        self._add(menu, tr("Open a s&hared workspace…"), window.connect_to, "Ctrl+Shift+O")
        recent = menu.addMenu(tr("Open &recent"))
        recent.aboutToShow.connect(lambda: self._list_recent(recent))
        self._add(menu, tr("Open the worked e&xample"), window.open_example)
        self._for_desk(menu, tr("&Close workspace"), lambda _: window.close_workspace(), key=Key.Close)
        menu.addSeparator()
        self._for_desk(menu, tr("Import re&gister…"), lambda desk: desk.import_register(), _right("register"))
        self._for_desk(menu, tr("Import &memory…"), lambda desk: desk.import_memory(), _right("memory"))
        self._for_desk(menu, tr("Import &decisions…"), lambda desk: desk.import_decisions(), _right("memory"))
        self._for_desk(menu, tr("&Export the table in view…"), lambda desk: desk.export_table(), key="Ctrl+E")
        self._for_desk(menu, tr("Snapshot for an &auditor…"), actions.take_snapshot, _right("audit"))
        self._add(menu, tr("Save a blank register &template…"), partial(actions.save_template, window))
        self._add(menu, tr("&Verify a pack…"), window.verify_pack)
        self._add(menu, tr("Co&untersign a pack…"), window.countersign_pack)
        self._add(menu, tr("Compare t&wo packs…"), window.compare_packs)
        menu.addSeparator()
        self._for_desk(menu, tr("&Back up…"), actions.back_up, _a_file, _writable)
        self._unless(_a_file, self._add(menu, tr("Restore a backu&p…"), partial(actions.restore, window)))
        menu.addSeparator()
        self._add(menu, tr("&Quit"), window.close, "Ctrl+Q")

    def _list_recent(self, menu: QMenu) -> None:
        menu.clear()
        for place in self._window.recent.places():
            self._add(menu, without_mnemonic(str(place)), partial(self._window.open_workspace, place))
        if menu.isEmpty():
            menu.addAction(tr("None yet")).setEnabled(False)

    def _view(self, menu: QMenu) -> None:
        window = self._window
        for number, name in enumerate(PAGES, 1):
            self._for_desk(menu, tr(name), methodcaller("go", name), key=f"Ctrl+{number}")
        menu.addSeparator()
        self._for_desk(menu, tr("&Search"), lambda desk: desk.bar.search.setFocus(), key="Ctrl+K")
        self._for_desk(menu, tr("&Refresh"), lambda desk: desk.refresh(), key=Key.Refresh)
        themes, chosen = {name: tr(name) for name in theme.THEMES}, window.settings.value("theme", theme.THEMES[0])
        self._one_of(menu.addMenu(tr("&Theme")), themes, str(chosen), self._set_theme)
        # Later, since this replaces the menu that is calling.
        self._languages = self._one_of(
            menu.addMenu(tr("&Language")),
            LANGUAGES,
            language(),
            lambda code: QTimer.singleShot(0, window, partial(window.speak, code)),
        )

    def _one_of(self, menu: QMenu, names: dict[str, str], chosen: str, choose: Callable[[str], object]) -> QActionGroup:
        group = QActionGroup(menu)
        for value, name in names.items():
            action = group.addAction(self._add(menu, name, partial(choose, value)))
            action.setCheckable(True)
            action.setChecked(value == chosen)
        return group

    def tick_language(self) -> None:
        self._languages.actions()[list(LANGUAGES).index(language())].setChecked(True)

    def _set_theme(self, name: str) -> None:
        self._window.settings.setValue("theme", name)
        if isinstance(application := QApplication.instance(), QApplication):
            theme.apply_theme(application, name)

    def _workspace(self, menu: QMenu) -> None:
        add, window = partial(self._for_desk, menu), self._window
        add(tr("&Tenants…"), actions.show_tenants, _writable, _right("see", ALL))
        add(tr("&Quarantine…"), lambda desk: desk.show_quarantine(), _writable, _right("read", QUARANTINE))
        add(tr("&Settings…"), actions.edit_settings, _right("register", ALL))
        self._passphrase(menu.addMenu(tr("&Passphrase")))
        add(tr("Recorded &backups…"), actions.show_backups, _administrator)
        self._unless(_a_file, self._add(menu, tr("Change your &name…"), window.ask_name))
        menu.addSeparator()
        add(tr("&Grants…"), lambda desk: desk.show_grants(), _shared)
        add(tr("&Move to a server…"), partial(actions.move, window), _a_file, _writable)
        add(tr("Move to a f&ile…"), partial(actions.move, window), _shared, _administrator)
        add(tr("Forget the pass&word on this computer"), partial(actions.forget_password, window), _shared)
        menu.addSeparator()
        add(tr("&Check the workspace"), actions.check, _right("read", ALL))
        add(tr("&Rebuild the search index"), lambda desk: desk.rebuild_index(), _right("memory"))
        add(
            tr("Show its &folder"),
            lambda desk: files.open_outside(desk, desk.session.workspace.path.absolute().parent),
            _a_file,
        )

    def follow(self, desk: Desk | None) -> None:
        for action, needs in self._needs.items():
            reason = next(filter(None, (need(desk) for need in needs)), "") if desk else ""
            action.setEnabled(not reason if desk else action in self._always)
            action.setToolTip(tip(reason))
        self._edit.setEnabled(desk is not None)
        if desk is not self._undoing:
            self._undoing = desk
            self._edit.clear()
            if desk:
                undo, redo = (
                    desk.session.undo.createUndoAction(self._edit),
                    desk.session.undo.createRedoAction(self._edit),
                )
                undo.setShortcuts(Key.Undo)
                redo.setShortcuts(Key.Redo)
                self._edit.addActions([undo, redo])

    def _about(self) -> None:
        from importlib.metadata import version

        tell(
            self._window,
            tr("About Inforce"),
            tr(
                "Inforce {version}\n\nIt reports which policy version was in force, and which agent memories relied on"
                " it. It works offline, and connects only to servers that you name.\n\nIt uses Qt through PySide6"
                " (LGPL), Noto fonts (OFL), Droid Sans Fallback (Apache 2.0) and Lucide icons (ISC).",
                version=version("inforce"),
            ),
        )
