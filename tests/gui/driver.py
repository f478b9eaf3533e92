"""Works the real window as a person does: by what the buttons and fields say."""

import os
from functools import cache
from pathlib import Path

from PySide6.QtCore import QEvent, QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QDropEvent, QKeySequence
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QLabel, QTabWidget, QWidget

from assets.translations import catalogue
from gui.widgets.basics import Chip
from gui.widgets.fields import Choice, Line, Paragraphs, Radios, Tick, Ticks
from gui.widgets.progress import ProgressDialog
from models.rules.common.language import ENGLISH, GERMAN, language, tenant_term
from models.rules.common.plain_words import USUAL_TERM, plain_text
from tests.gui.inspection import faults_in


class Driver:
    def __init__(self, qtbot, window):
        self.qtbot, self.window = qtbot, window
        self.faults = set()
        """What `inspect` has found so far."""
        self.files = []
        """What the next file dialogs will answer."""

    @property
    def workspace_view(self):
        return self.window.workspace_view

    @property
    def page(self):
        return self.workspace_view.page

    @property
    def editor(self):
        return self.workspace_view.pages["Worksheets"].editor

    @property
    def dialog(self):
        shown = [each for each in self.window.findChildren(QDialog) if each.isVisible()]
        shown = [each for each in shown if not isinstance(each, ProgressDialog)]
        return shown[-1] if shown else None

    @property
    def front(self):
        return self.dialog or self.window

    def settle(self):
        def quiet():
            # Qt shows the widgets that an answer has added only in the next round of events.
            was_idle = self.window.runner.idle
            QApplication.processEvents()
            return was_idle and self.window.runner.idle

        for _ in range(2):
            self.qtbot.waitUntil(quiet, timeout=120_000)
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if language() != ENGLISH:
            self.inspect()

    def inspect(self):
        QApplication.processEvents()
        place = self.front.windowTitle() if self.dialog else type(self.workspace_view and self.page).__name__
        self.faults |= {f"{place}: {fault}" for fault in faults_in(self.front)}

    def until(self, condition):
        self.qtbot.waitUntil(condition, timeout=60_000)
        self.settle()

    def saved(self):
        self.until(lambda: not self.editor.draft.unsaved)

    def find(self, text, within=None):
        buttons = (within or self.front).findChildren(QAbstractButton)
        return [each for each in buttons if each.isVisible() and _plain(each) in _as_shown(text)]

    def press(self, text, within=None):
        found = [each for each in self.find(text, within) if each.isEnabled()]
        assert found, f"No button “{text}” can be pressed. In view: {self.text()}"
        found[0].click()
        self.settle()

    def choose(self, menu, entry, within=None):
        actions = [action for each in self.find(menu, within) for action in each.menu().actions()]
        actions += [
            a
            for each in self.window.menuBar().actions()
            if _plain(each) in _as_shown(menu)
            for a in each.menu().actions()
        ]
        next(action for action in actions if _plain(action) in _as_shown(entry)).trigger()
        self.settle()

    def fill(self, within=None, **values):
        for name, value in values.items():
            field = next(each for each in (within or self.front).findChildren(QWidget, name) if each.isVisible())
            self.type(field, value)

    def type(self, field, value):
        assert field.isEnabled()
        if isinstance(field, Line | Paragraphs):
            field.selectAll()
            self.qtbot.keyClick(field, Qt.Key.Key_Delete)
            if value.isascii() and value.isprintable():
                self.qtbot.keyClicks(field, value)
            else:
                (field.insert if isinstance(field, Line) else field.insertPlainText)(value)
            if isinstance(field, Line):
                if field.completer():
                    field.completer().popup().hide()
                field.editingFinished.emit()
        elif isinstance(field, Choice):
            field.setCurrentIndex(next(i for i in range(field.count()) if field.itemText(i).startswith(_starts(value))))
        elif isinstance(field, Radios):
            field.buttons[value].click()
        elif isinstance(field, Tick):
            if field.value() != value:
                field.click()
        elif isinstance(field, Ticks):
            for item in map(field.item, range(field.count())):
                item.setCheckState(
                    Qt.CheckState.Checked if item.text().startswith(tuple(value)) else Qt.CheckState.Unchecked
                )
        self.settle()

    def go(self, page):
        self.choose("View", page)

    def tab(self, title):
        for tabs in self.front.findChildren(QTabWidget):
            for place in range(tabs.count()) if tabs.isVisible() else ():
                if tabs.tabText(place).startswith(_starts(title)):
                    tabs.setCurrentIndex(place)
                    return self.settle()
        raise AssertionError(f"No tab “{title}”")

    def pick(self, table, text):
        table.selectRow(next(line for line, cells in enumerate(self.cells(table)) if _as_shown(text) & set(cells)))
        self.settle()

    def cells(self, table):
        model = table.model()
        return [[model.index(r, c).data() for c in range(model.columnCount())] for r in range(model.rowCount())]

    def text(self, within=None):
        within = within or self.front
        labels = [each.text() for each in within.findChildren(QLabel) if each.isVisible()]
        chips = [each.text for each in within.findChildren(Chip) if each.isVisible()]
        return "\n".join(filter(None, [*labels, *chips])).replace("\u200b", "")

    def drop(self, *paths):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
        action, none = Qt.DropAction.CopyAction, Qt.KeyboardModifier.NoModifier
        self.window.dropEvent(QDropEvent(QPoint(400, 300), action, data, Qt.MouseButton.LeftButton, none))
        self.settle()

    def key(self, keys):
        """Presses a shortcut, which Qt delivers only to the active window."""
        self.window.activateWindow()
        self.qtbot.waitUntil(self.window.isActiveWindow)
        self.qtbot.keySequence(self.window.focusWidget(), QKeySequence(keys))
        self.settle()

    def open(self, path):
        self.files.append(path)
        self.choose("File", "Open…")

    def become(self, name):
        self.choose("Workspace", "Change your name…")
        self.fill(name=name)
        self.press("Use this name")

    def shot(self, name):
        """Saves a picture of what is in front, if INFORCE_SHOTS names a folder."""
        if folder := os.environ.get("INFORCE_SHOTS"):
            self.qtbot.wait(80)
            self.front.grab().save(str(Path(folder) / f"{name}.png"))


def _plain(action):
    return action.text().replace("&", "").strip()


def _translations(fits):
    return {other for text, other in _pairs(language(), tenant_term()) if fits(text)}


@cache
def _pairs(code, term):
    """Each text in the window's usual English, and as it is shown now."""
    if (code, term) == (ENGLISH, USUAL_TERM):
        return []
    voices = (ENGLISH, USUAL_TERM), (code, term)
    return [[plain_text(*key, *voice).replace("&", "").strip() for voice in voices] for key in catalogue(GERMAN)]


def _as_shown(english):
    """Tests name things in English, whatever the window speaks."""
    return {english, *_translations(lambda text: text == english)}


def _starts(english):
    shown = _as_shown(english) - {english} or _translations(lambda text: text.startswith(english))
    return english, *filter(None, (each.partition("{")[0] for each in shown))
