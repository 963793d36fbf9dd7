from unittest.mock import Mock

import pytest
from PySide6.QtCore import QRect
from PySide6.QtGui import QFontMetrics

from plainer.gui import theme
from plainer.gui.widgets.sidebar import ReviewRow


@pytest.mark.parametrize(("spare", "note"), [(20, "key term · preserve"), (-10, "preserve")])
def test_a_narrow_row_gives_up_its_kind_before_its_word_and_count(qapp, spare, note):
    row, painter = ReviewRow("frequencies", "key term · preserve", 4), Mock()
    width = QFontMetrics(theme.interface_font()).horizontalAdvance(row.title)
    width += QFontMetrics(theme.interface_font(11)).horizontalAdvance(row.note)
    row.paint(painter, QRect(0, 0, width + spare, 28), theme.colours())
    assert [call.args[-1] for call in painter.drawText.call_args_list] == [note, "frequencies ×4"]
    assert "key term" in row.spoken
