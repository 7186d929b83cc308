"""The grid of the preview, in which any cell can be typed over."""

from PySide6.QtCore import QAbstractItemModel, QModelIndex, Qt, Signal
from PySide6.QtWidgets import (
    QComboBox,
    QHeaderView,
    QLineEdit,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from armorgui.gui.models.import_preview import PreviewModel
from armorgui.gui.models.roles import Index, Role, UserRole
from armorgui.gui.widgets.forms.choices import DropDown
from armorgui.gui.widgets.views import TableView

_ROWS_MEASURED = 30
_WIDEST_COLUMN_LINES = 15


class _Editors(QStyledItemDelegate):
    """The delegate that edits a choice with a drop-down, and all else with a text box."""

    several_edited = Signal(list, str)
    """The selected cells, and the text that was typed for them all."""

    def __init__(self, view: QTableView) -> None:
        super().__init__(view)
        self._view = view
        self._selected: list[QModelIndex] = []
        """The cells selected as editing began. A click that ends it may select others first."""

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        self._selected = cells_to_set(self._view, index)
        if labels := index.data(UserRole.CHOICES):
            box = DropDown(parent)
            box.addItems(labels)
            box.activated.connect(lambda: self.commitData.emit(box))
            editor: QWidget = box
        else:
            editor = super().createEditor(parent, option, index)
        editor.setAccessibleName(
            index.model().headerData(index.column(), Qt.Orientation.Horizontal)
        )
        return editor

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        if isinstance(editor, QComboBox):
            editor.setCurrentIndex(editor.findText(index.data(Role.EditRole)))
        else:
            super().setEditorData(editor, index)

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        # Only looking at a doubtful value must not confirm it.
        typed = isinstance(editor, QLineEdit) and editor.isModified()
        if not (typed or (isinstance(editor, QComboBox) and editor.currentText())):
            return
        if self._selected[1:]:
            self.several_edited.emit(
                self._selected, editor.property("text" if typed else "currentText")
            )
        else:
            super().setModelData(editor, model, index)


def cells_to_set(view: QTableView, current: Index) -> list[QModelIndex]:
    """Return the selected cells that an edit should set.

    Of whole rows, only the current column counts, since selecting them is likely a slip.
    """
    selection = view.selectionModel()
    cells = selection.selectedIndexes() if selection.isSelected(current) else []
    if selection.isRowSelected(current.row()):
        return [cell for cell in cells if cell.column() == current.column()]
    return cells


def preview_view(model: PreviewModel) -> QTableView:
    view = TableView("Rows as they will be read", model)
    view.setItemDelegate(editors := _Editors(view))
    editors.several_edited.connect(model.set_cells)
    triggers = QTableView.EditTrigger
    view.setEditTriggers(
        triggers.DoubleClicked
        | triggers.SelectedClicked
        | triggers.EditKeyPressed
        | triggers.AnyKeyPressed
    )
    view.setSelectionMode(QTableView.SelectionMode.ExtendedSelection)
    view.setObjectName("preview")
    view.setWordWrap(False)
    view.setCornerButtonEnabled(False)
    line, rows, columns = view.fontMetrics(), view.verticalHeader(), view.horizontalHeader()
    rows.show()
    rows.setHighlightSections(False)
    rows.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
    rows.setDefaultSectionSize(line.height() + 12)
    # Wide enough for any verdict, so that the grid stays put when one changes.
    last = model.headerData(model.rowCount() - 1, Qt.Orientation.Vertical, UserRole.LONGEST_TEXT)
    rows.setFixedWidth(line.horizontalAdvance(last) + 14)
    columns.setSectionResizeMode(QHeaderView.ResizeMode.Interactive)
    columns.setResizeContentsPrecision(_ROWS_MEASURED)
    columns.setStretchLastSection(True)
    columns.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
    return view


def fit_columns(view: QTableView) -> None:
    header, line = view.horizontalHeader(), view.fontMetrics().height()
    for column in range(header.count()):
        wanted = max(view.sizeHintForColumn(column), header.sectionSizeHint(column))
        header.resizeSection(column, min(wanted + line // 2, line * _WIDEST_COLUMN_LINES))
