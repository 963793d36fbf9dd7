"""Colours and type, in light and dark."""

from dataclasses import asdict, dataclass
from functools import cache
from string import Template

from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication

from plainer import paths


@dataclass(frozen=True, slots=True)
class Colours:
    surface: str
    side: str
    desk: str
    line: str
    outline: str
    text: str
    muted: str
    faint: str
    accent: str
    on_accent: str
    selected: str
    hover: str
    quiet: str
    change: str
    change_card: str
    preserve: str
    preserve_card: str
    metaphor: str
    complex: str
    removed: str
    bar: str
    hard_bar: str
    misspelt: str
    item: str
    good: str


LIGHT = Colours(
    surface="#ffffff", side="#faf9f6", desk="#f4f3ef", line="#dddcd6", outline="#c9c8c2",
    text="#1f2230", muted="#5f6472", accent="#23569b", on_accent="#ffffff", selected="#e0e9f9",
    hover="#eeede8", quiet="#f5f7fb", change="#fde0b4", change_card="#fff1dd", preserve="#dcf0e1",
    preserve_card="#e9f6ec", metaphor="#7a3fc4", complex="#a25000", removed="#fbdcdc",
    misspelt="#d6202a", bar="#9db4d9", hard_bar="#e8a13a", faint="#9b9ea6", item="#fdf4d7", good="#1d6b38",
)  # fmt: skip
DARK = Colours(
    surface="#22252c", side="#1d1f25", desk="#17191e", line="#363a44", outline="#4b505c",
    text="#e9eaee", muted="#aab0bd", accent="#8fb8f5", on_accent="#10203a", selected="#2c3c58",
    hover="#30343d", quiet="#292e39", change="#5a4019", change_card="#3d3120", preserve="#224834",
    preserve_card="#22372c", metaphor="#c9a5ff", complex="#f5b35c", removed="#5a2a2e",
    misspelt="#ff6b6b", bar="#5d7cb0", hard_bar="#d9963a", faint="#737987", item="#3c3822", good="#8fd6a5",
)  # fmt: skip


def is_dark(palette: QPalette) -> bool:
    return palette.window().color().lightness() < 128


def colours() -> Colours:
    return DARK if is_dark(QApplication.palette()) else LIGHT


def reading_font(pixels: int, *, bold: bool = False) -> QFont:
    font = QFont("Noto Serif")
    font.setStyleHint(QFont.StyleHint.Serif)
    font.setPixelSize(pixels)
    font.setBold(bold)
    return font


def interface_font(pixels: int = 13) -> QFont:
    font = QApplication.font()
    font.setPixelSize(pixels)
    return font


def set_up_type(application: QApplication) -> None:
    application.setStyle("Fusion")
    _add_fonts()
    font = QFont(["Inter", QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont).family()])
    font.setPixelSize(13)
    application.setFont(font)


def apply(application: QApplication, scheme: Colours) -> None:
    application.setPalette(_palette(scheme))
    sheet = Template(paths.resource("window.qss").read_text(encoding="utf-8"))
    icons = paths.resource("icons").as_posix()
    shade = "dark" if scheme is DARK else "light"
    application.setStyleSheet(sheet.substitute(asdict(scheme), icons=icons, shade=shade))


@cache
def _add_fonts() -> None:
    for path in paths.resource("fonts").glob("*.?tf"):
        QFontDatabase.addApplicationFont(str(path))


def _palette(scheme: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(scheme.surface))
    for roles, colour in (
        ((role.Window, role.Base, role.Button, role.ToolTipBase), scheme.surface),
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), scheme.text),
        ((role.AlternateBase,), scheme.side),
        ((role.PlaceholderText,), scheme.muted),
        ((role.Highlight, role.Link, role.LinkVisited, role.Accent), scheme.accent),
        ((role.HighlightedText,), scheme.on_accent),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(scheme.faint))
    return palette
