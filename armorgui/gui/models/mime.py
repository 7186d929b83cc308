"""What a dragged piece carries."""

from pydantic import ValidationError
from PySide6.QtCore import QByteArray, QMimeData

from armorgui.core.values.model import Frozen

PIECE_MIME = "application/x-armorgui-piece"


class Dragged(Frozen):
    piece: str
    position: int | None = None
    """Where it is worn, if it comes from an outfit."""
    wearer: str = ""
    """That outfit's `Workspace.who`."""

    def to_mime(self) -> QMimeData:
        data = QMimeData()
        data.setData(PIECE_MIME, QByteArray(self.model_dump_json().encode()))
        return data

    @classmethod
    def from_mime(cls, data: QMimeData) -> "Dragged | None":
        try:
            return cls.model_validate_json(bytes(data.data(PIECE_MIME).data()))
        except ValidationError:
            return None
