"""The lists of words, such as the moves and the mistakes."""

from PySide6.QtCore import QStringListModel

from santa_maria_burgundy.ui.parts.side_panel import text_list


def test_a_line_that_the_top_edge_would_cut_is_left_out():
    model = QStringListModel(["HEADING\nTEXT"] * 20)
    view = text_list(model, lambda: "Moves", headed=True)
    view.resize(200, 200)
    view.show()
    line = view.fontMetrics().height()

    def has_ink_at_the_top(scrolled):
        view.verticalScrollBar().setValue(scrolled)
        image = view.viewport().grab().toImage()
        band = range(line // 2) if scrolled else range(line)
        return len({image.pixel(x, y) for x in range(4, 100) for y in band}) > 1

    view.clearFocus()
    view.setCurrentIndex(model.index(5))
    assert has_ink_at_the_top(0)
    assert not has_ink_at_the_top(line // 2)
