"""Colours and icons. A state always has a word and an icon as well as its colour."""

from functools import lru_cache
from typing import Literal

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import QColor, QFontDatabase, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from assets import asset_path
from models.rules.common.language import tr_later

Tone = Literal["good", "bad", "warning", "info", "neutral", "past"]
THEMES = (tr_later("System"), tr_later("Light"), tr_later("Dark"))

_COLOURS: dict[Tone, tuple[str, str]] = {
    "good": ("#17703c", "#6fd195"),
    "bad": ("#b3261e", "#ff9189"),
    "warning": ("#8a5700", "#f2c063"),
    "info": ("#24528f", "#8fb8f5"),
    "neutral": ("#5b6472", "#a6aebb"),
    "past": ("#5b6472", "#a6aebb"),
}
_ICONS: dict[Tone, str] = {
    "good": "circle-check",
    "bad": "circle-x",
    "warning": "triangle-alert",
    "info": "clock",
    "neutral": "circle-dashed",
    "past": "circle-minus",
}
STANDING_TONES: dict[str, Tone] = {
    "restricted": "bad",
    "revoked": "past",
    "expired": "past",
    "foreign": "bad",
    "stale": "bad",
    "contradicted": "bad",
    "unapproved": "warning",
    "premature": "info",
    "out_of_scope": "past",
    "unverified": "neutral",
    "conflicted": "warning",
    "current": "good",
}
REASON_TONES: dict[str | None, Tone] = {
    None: "good",
    "unapproved": "neutral",
    "unauthorized_issuer": "bad",
    "not_yet_effective": "info",
    "withdrawn": "past",
    "superseded": "past",
    "expired": "past",
}
_PALETTES = {
    "Light": ("#f4f5f7", "#ffffff", "#f8f9fb", "#fbfbfc", "#1d232c", "#7d8592", "#2b62ab"),
    "Dark": ("#1f2329", "#272c34", "#2b313a", "#353b45", "#e7eaee", "#8a929f", "#3d74c0"),
}


def is_dark() -> bool:
    return QApplication.palette().color(QPalette.ColorRole.Window).lightness() < 128


def colour(tone: Tone) -> QColor:
    return QColor(_COLOURS[tone][is_dark()])


def blend(front: QColor, share: float, role: QPalette.ColorRole = QPalette.ColorRole.Base) -> QColor:
    back = QApplication.palette().color(role)
    parts = zip((front.red(), front.green(), front.blue()), (back.red(), back.green(), back.blue()), strict=True)
    red, green, blue = (round(one * share + other * (1 - share)) for one, other in parts)
    return QColor(red, green, blue)


def wash(tone: Tone) -> QColor:
    return blend(colour(tone), 0.14 if is_dark() else 0.09)


def line_colour() -> QColor:
    return blend(QApplication.palette().color(QPalette.ColorRole.Text), 0.17)


@lru_cache(maxsize=256)
def icon(name: str, ink: str = "#7a8494") -> QIcon:
    """The default ink is legible on light and on dark."""
    drawing = asset_path("icons", f"{name}.svg").read_bytes().replace(b"currentColor", ink.encode())
    renderer, result = QSvgRenderer(QByteArray(drawing)), QIcon()
    for size in (16, 20, 32, 40, 64, 128):
        pixmap = QPixmap(size, size)
        pixmap.fill(Qt.GlobalColor.transparent)
        painter = QPainter(pixmap)
        renderer.render(painter)
        painter.end()
        result.addPixmap(pixmap)
    return result


def tone_icon(tone: Tone) -> QIcon:
    return icon(_ICONS[tone], colour(tone).name())


def load_fonts() -> None:
    """So that Chinese shows on a computer that has no font for it."""
    for font in sorted(asset_path("fonts").glob("*.ttf")):
        QFontDatabase.addApplicationFont(str(font))


def apply_theme(application: QApplication, name: str) -> None:
    # English: the names are settings.
    schemes = {"Light": Qt.ColorScheme.Light, "Dark": Qt.ColorScheme.Dark}
    hints = application.styleHints()
    hints.setColorScheme(schemes.get(name, Qt.ColorScheme.Unknown))
    # Where the desktop states no scheme, Qt's own palette is a muddy grey.
    if name not in _PALETTES and hints.colorScheme() == Qt.ColorScheme.Unknown:
        # English: the names are settings.
        name = "Dark" if application.style().standardPalette().window().color().lightness() < 128 else "Light"
    application.setPalette(_palette(name) if name in _PALETTES else QPalette())
    for window in application.topLevelWidgets():
        if isinstance(window, QMainWindow):
            restyle(window)


def _palette(name: str) -> QPalette:
    window, base, alternate, button, text, faint, accent = map(QColor, _PALETTES[name])
    role = QPalette.ColorRole
    palette = QPalette(button, window)
    for each, value in (
        *((each, text) for each in (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        *((each, accent) for each in (role.Highlight, role.Accent, role.Link)),
        *((each, base) for each in (role.Base, role.ToolTipBase)),
        (role.AlternateBase, alternate),
        (role.PlaceholderText, faint),
        (role.HighlightedText, QColor("#ffffff")),
    ):
        palette.setColor(each, value)
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, faint)
    return palette


def restyle(window: QWidget) -> None:
    """Styles a window and all that belongs to it.

    With a style sheet on the application, Qt would style a new page's widgets again at each level of nesting.
    """
    line, size = line_colour().name(), QApplication.font().pointSizeF()
    accent = QApplication.palette().color(QPalette.ColorRole.Highlight)
    handle = blend(colour("neutral"), 0.55).name()
    # On a dark palette, Qt draws the outline of an empty tick box darker still.
    # English: a style sheet.
    indicators = f"""
        QCheckBox::indicator, QRadioButton::indicator, QListView::indicator {{
            border: 1px solid {colour("neutral").name()}; width: 12px; height: 12px; }}
        QRadioButton::indicator {{ border-radius: 7px; }}
        QCheckBox::indicator:checked, QListView::indicator:checked {{ background: {accent.name()};
            image: url("{asset_path("icons", "ticked.svg").as_posix()}"); }}
        QRadioButton::indicator:checked {{ background: {accent.name()};
            image: url("{asset_path("icons", "chosen.svg").as_posix()}"); }}
        QFileDialog QToolButton {{ background: {handle}; }}
    """
    # English: a style sheet.
    notices = "".join(
        f'QFrame[notice="{tone}"] {{ background: {wash(tone).name()}; border-radius: 5px;'
        f" border: 1px solid {blend(colour(tone), 0.3).name()}; }}"
        for tone in _COLOURS
    )
    window.setStyleSheet(f"""
        QLabel[look="muted"] {{ color: {colour("neutral").name()}; }}
        QLabel[look="error"] {{ color: {colour("bad").name()}; }}
        QLabel[look="strong"] {{ font-weight: 600; }}
        QLabel[look="heading"] {{ font-weight: 600; font-size: {size * 1.2:.1f}pt; }}
        QLabel[look="title"] {{ font-weight: 600; font-size: {size * 1.55:.1f}pt; }}
        QFrame[card="true"] {{ background: palette(base); border: 1px solid {line}; border-radius: 7px; }}
        QCommandLinkButton[job="true"] {{ background: {blend(accent, 0.07).name()}; border: 1px solid {line};
            border-radius: 7px; }}
        QCommandLinkButton[job="true"]:hover, QCommandLinkButton[job="true"]:focus {{ border-color: {accent.name()}; }}
        QPushButton[step="true"] {{ border: none; border-bottom: 3px solid {line}; padding: 7px 10px;
            color: {colour("neutral").name()}; }}
        QPushButton[step="true"]:checked {{ border-color: {accent.name()}; color: palette(text); }}
        QPushButton[step="true"]:hover, QPushButton[step="true"]:focus {{ background: {blend(accent, 0.1).name()}; }}
        QListWidget#topics::item:selected {{ background: {blend(accent, 0.2).name()}; color: palette(text); }}
        QFrame#bar {{ background: palette(base); border-bottom: 1px solid {line}; }}
        QScrollArea, QWidget#scrolled, QWidget#viewport {{ background: transparent; border: none; }}
        QListWidget#navigation {{ background: palette(base); border: none; border-right: 1px solid {line};
            padding: 8px 6px; outline: none; }}
        QListWidget#navigation::item {{ padding: 0 6px; border-radius: 5px; border: 1px solid transparent; }}
        QListWidget#navigation::item:selected {{ background: {blend(accent, 0.18).name()}; color: palette(text); }}
        QListWidget#navigation::item:focus {{ border-color: {accent.name()}; }}
        QListView {{ border: 1px solid {handle}; }}
        QTableView, QTreeView {{ border: 1px solid {line}; selection-color: palette(text);
            selection-background-color: {blend(accent, 0.25).name()}; }}
        QHeaderView::section {{ background: palette(base); color: {colour("neutral").name()}; border: none;
            border-bottom: 1px solid {line}; padding: 5px 4px; }}
        QPushButton[primary="true"] {{ background: {accent.name()}; color: palette(highlighted-text);
            border: 1px solid {accent.darker(115).name()}; border-radius: 3px; padding: 4px 14px; }}
        QPushButton[primary="true"]:hover {{ background: {accent.lighter(112).name()}; }}
        QPushButton[primary="true"]:focus {{ border-color: palette(text); }}
        QPushButton[primary="true"]:disabled {{ background: {line}; border-color: {line};
            color: {colour("neutral").name()}; }}
        QScrollBar {{ background: transparent; border: none; }}
        QScrollBar:vertical {{ width: 12px; }}
        QScrollBar:horizontal {{ height: 12px; }}
        QScrollBar::handle {{ background: {handle}; border-radius: 3px; margin: 3px; }}
        QScrollBar::handle:vertical {{ min-height: 28px; }}
        QScrollBar::handle:horizontal {{ min-width: 28px; }}
        QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
        QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
        QLineEdit, QPlainTextEdit {{ background: palette(base); border: 1px solid {handle}; border-radius: 3px;
            padding: 2px; }}
        QLineEdit:focus, QPlainTextEdit:focus {{ border-color: {colour("info").name()}; }}
        QLineEdit:disabled, QLineEdit:read-only, QPlainTextEdit[readOnly="true"] {{ border-color: {line}; }}
        {indicators if is_dark() else ""}
        {notices}
    """)
