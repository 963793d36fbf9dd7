"""The four steps, each with the number of its items."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QAction, QColor, QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QFrame, QSizePolicy

from plainer.gui import theme
from plainer.gui.commands import Commands
from plainer.gui.state.steps import STEPS, StepName
from plainer.gui.widgets.basics import counted, key_name, row

ROOMY_PADDING, NARROW_PADDING = 22, 8
GAP = 6


def _font(*, bold: bool) -> QFont:
    font = theme.interface_font()
    font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return font


class StepTab(QAbstractButton):
    def __init__(self, name: StepName, action: QAction) -> None:
        super().__init__()
        self.count: int | None = None
        """None until it is known."""
        self.padding = ROOMY_PADDING
        self.setText(name.capitalize())
        self.setCheckable(True)
        self.setAutoExclusive(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setToolTip(f"{action.iconText()}  {key_name(action)}")
        self.clicked.connect(action.trigger)

    def show_count(self, count: int | None) -> None:
        if count != self.count:
            self.count = count
            self.setAccessibleName(self.text() + ("" if count is None else f", {counted(count, 'item')}"))
            self.update()

    def sizeHint(self) -> QSize:
        """The same for any count, so that no step moves while the editor reaches for it."""
        words = QFontMetrics(_font(bold=True)).horizontalAdvance(f"{self.text()} 00")
        return QSize(words + GAP + self.padding, 28)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, is_open = theme.colours(), self.isChecked()
        count = "" if self.count is None else "✓" if not self.count else f"{min(self.count, 999)}"
        count += "+" * ((self.count or 0) > 999)
        fonts = _font(bold=is_open), _font(bold=False)
        name_width, count_width = (
            QFontMetrics(font).horizontalAdvance(text)
            for font, text in zip(fonts, (self.text(), count), strict=True)
        )
        area = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if is_open or self.hasFocus():
                painter.setPen(QColor(colours.accent if self.hasFocus() else colours.line))
                painter.setBrush(QColor(colours.surface if is_open else colours.hover))
                painter.drawRoundedRect(area, 6, 6)
            area.setLeft((self.width() - name_width - (count_width + GAP) * bool(count)) / 2)
            align = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip
            painter.setFont(fonts[0])
            painter.setPen(QColor(colours.text if is_open or self.underMouse() else colours.muted))
            painter.drawText(area, align, self.text())
            painter.setFont(fonts[1])
            painter.setPen(QColor(colours.muted))
            painter.drawText(area.adjusted(name_width + GAP, 0, 0, 0), align, count)


class StepTabs(QFrame):
    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self.setObjectName("steps")
        self.tabs = {name: StepTab(name, commands[f"step_{name}"]) for name in STEPS}
        self.setLayout(row(*self.tabs.values(), spacing=0, margins=(3, 3, 3, 3)))

    def set_narrow(self, is_narrow: bool) -> None:
        for tab in self.tabs.values():
            tab.padding = NARROW_PADDING if is_narrow else ROOMY_PADDING
            tab.updateGeometry()
