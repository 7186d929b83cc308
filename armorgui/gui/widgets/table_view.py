"""The view for a `TableModel`."""

from collections.abc import Mapping

from PySide6.QtCore import QAbstractTableModel, QPointF, QRect, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHeaderView, QSizePolicy, QTableView

from armorgui.gui.look.colors import colors
from armorgui.gui.look.fonts import Size, sized
from armorgui.gui.look.painting import draw_strokes, draw_text
from armorgui.gui.widgets.buttons import list_action


class _SortingHeader(QHeaderView):
    """Has its arrow over the heading. Qt's goes beside it, and leaves a narrow column no room."""

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        theme, model, role = colors(), self.model(), Qt.ItemDataRole
        text, align = (
            model.headerData(section, self.orientation(), each)
            for each in (role.DisplayRole, role.TextAlignmentRole)
        )
        painter.fillRect(rect.left(), rect.bottom(), rect.width(), 1, theme.line)
        # Qt would cut both ends off a heading, and leave "16.7 yd" reading "6.7 y".
        font, room = sized(self.font(), Size.LESSER), rect.adjusted(3, 0, -3, -1)
        draw_text(painter, room, text or "", font, theme.muted, Qt.AlignmentFlag(align or 0), 0.6)
        if section == self.sortIndicatorSection():
            down = 1.5 if self.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder else -1.5
            middle = QPointF(rect.center().x(), rect.top() + 3)
            arrow = [middle + QPointF(x, y) for x, y in ((-3, -down), (0, down), (3, -down))]
            draw_strokes(painter, theme.accent, 1.5, arrow)


def table_view(
    name: str, model: QAbstractTableModel, *, sortable: bool, view: QTableView | None = None
) -> QTableView:
    """`view` is one of a special kind, to set up in place of a plain one."""
    view = view or QTableView()
    view.setAccessibleName(name)
    if sortable:
        view.setHorizontalHeader(_SortingHeader(Qt.Orientation.Horizontal, view))
    view.setModel(model)
    view.setTabKeyNavigation(False)
    view.setSelectionMode(QTableView.SelectionMode.SingleSelection)
    view.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
    view.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
    view.verticalHeader().hide()
    view.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
    view.setMinimumHeight(view.fontMetrics().height() * 7)
    header = view.horizontalHeader()
    header.setHighlightSections(False)
    header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
    if sortable:
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.setSectionsClickable(True)
        view.setSortingEnabled(True)
        header.setSortIndicatorShown(False)
        header.sortIndicatorChanged.connect(lambda: header.viewport().update())
        list_action(view, "Sort by this column", lambda: _sort_by_current(view), "Alt+Down")
    return view


def fix_widths(view: QTableView, samples: Mapping[int, str]) -> None:
    """Make some columns as wide as a sample of their text. The others share the rest."""
    header = view.horizontalHeader()
    for column, sample in samples.items():
        header.setSectionResizeMode(column, QHeaderView.ResizeMode.Interactive)
        header.resizeSection(column, view.fontMetrics().horizontalAdvance(sample) + 12)


def _sort_by_current(view: QTableView) -> None:
    """A header cannot be reached by keyboard."""
    header, column = view.horizontalHeader(), max(0, view.currentIndex().column())
    down = Qt.SortOrder.DescendingOrder
    again = header.sortIndicatorSection() == column and header.sortIndicatorOrder() == down
    view.sortByColumn(column, Qt.SortOrder.AscendingOrder if again else down)
