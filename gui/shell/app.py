"""Starts the window."""

import gc
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from gui import theme
from gui.shell.deferred import load_ahead
from gui.shell.languages import chosen_language, use_language
from gui.shell.menus import Menus
from gui.shell.qt_start import start_qt
from gui.shell.window import Window
from gui.widgets.messages import show_error
from gui.widgets.remembered import window_settings
from models.rules.team.address import Address

_TOO_MANY_TO_VISIT = 50_000
_AFTER_FIRST_PAINT_MS = 200


def make_window(application: QApplication, actor: str) -> Window:
    settings = window_settings()
    use_language(application, chosen_language(settings))
    theme.apply_theme(application, str(settings.value("theme", theme.THEMES[0])))
    window = Window(actor, settings)
    Menus(window)
    return window


def run(place: Path | Address | None, actor: str, example_actor: str = "") -> int:
    """Shows the window until it is closed. With an `example_actor`, the place is the worked example."""
    application = start_qt()
    application.setApplicationName("Inforce")  # English: a name.
    application.setDesktopFileName("inforce")
    application.setWindowIcon(theme.icon("inforce"))
    theme.load_fonts()
    window = make_window(application, actor)
    application.styleHints().colorSchemeChanged.connect(lambda: QTimer.singleShot(0, lambda: theme.restyle(window)))
    sys.excepthook = lambda _, error, __: show_error(window, error)
    signal.signal(signal.SIGINT, lambda *_: window.close())
    share_the_interpreter(application)

    def load_pages() -> None:
        # Opening a workspace loads parts of SQLAlchemy on another worker.
        if not window.runner.idle and window.workspace_view is None:
            QTimer.singleShot(_AFTER_FIRST_PAINT_MS, window, load_pages)
            return
        worker = load_ahead()
        application.aboutToQuit.connect(lambda: worker.shutdown(cancel_futures=True))

    window.show()
    if example_actor and isinstance(place, Path):
        window.open_example(place, example_actor)
    elif place:
        window.open_workspace(place)
    QTimer.singleShot(_AFTER_FIRST_PAINT_MS, window, load_pages)
    return application.exec()


def share_the_interpreter(application: QApplication) -> None:
    """Sets the interpreter up so that workers neither stall the window's thread nor destroy its objects."""
    # Left to itself, the collector would now and then destroy Qt objects on a worker's thread.
    gc.disable()
    # What is loaded by now stays, and visiting it would hold the window.
    gc.freeze()
    # The window's thread waits this long for a busy worker each time that Qt calls back into Python.
    sys.setswitchinterval(0.0002)
    collector = QTimer(application)
    collector.timeout.connect(_collect_garbage)
    collector.start(500)


def _collect_garbage() -> None:
    if gc.get_count()[0] > _TOO_MANY_TO_VISIT:
        # A large load: walking it would freeze the window, and reference counts free it when its time comes.
        gc.freeze()
    elif due := [generation for generation in range(3) if gc.get_count()[generation] > gc.get_threshold()[generation]]:
        gc.collect(due[-1])
