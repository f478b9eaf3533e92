"""Whether a window can open. Qt ends the process where it cannot, so this is found out beforehand."""

import ctypes
import os
import sys
from importlib.util import find_spec
from pathlib import Path


def obstacle() -> str:
    """Why no window can open; empty if one can."""
    if sys.platform != "linux" or os.environ.get("QT_QPA_PLATFORM") or os.environ.get("WAYLAND_DISPLAY"):
        return ""
    if not os.environ.get("DISPLAY"):
        return "There is no display, so the window cannot open. The commands work without one: see inforce --help."
    try:
        for plugin in _x11_plugins():
            ctypes.CDLL(str(plugin))
        answers = _display_answers()
    except OSError as error:
        return missing_library(error)
    return "" if answers else f"The display {os.environ['DISPLAY']} does not answer, so the window cannot open."


def missing_library(error: Exception) -> str:
    return (
        f"The window needs a system library that cannot be loaded ({error}). Install Qt's system libraries:"
        " in a checkout, “python3 run.py open” does so, or prints the command that will."
    )


def _x11_plugins() -> list[Path]:
    spec = find_spec("PySide6")
    folders = (spec.submodule_search_locations if spec else None) or ()
    return [plugin for folder in folders for plugin in Path(folder).glob("Qt/plugins/platforms/libqxcb.so")]


def _display_answers() -> bool:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    failed = xcb.xcb_connection_has_error(connection)
    xcb.xcb_disconnect(connection)
    return not failed
