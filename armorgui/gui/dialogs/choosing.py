"""File dialogs."""

from collections.abc import Callable, Collection, Mapping
from os.path import lexists
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from armorgui.gui.dialogs.asking import ButtonRole, ask, run_dialog
from armorgui.sheets.file_names import ending_in


def files_to_open(
    parent: QWidget, title: str, folder: Path | None = None, kinds: str = "armorgui files (*.json)"
) -> list[Path]:
    dialog = QFileDialog(parent, title, str(folder or ""), f"{kinds};;All files (*)")
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    return _chosen(dialog)


def folder_to_fill(parent: QWidget, title: str, start: Path) -> Path | None:
    dialog = QFileDialog(parent, title, str(start))
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.setOption(QFileDialog.Option.ShowDirsOnly)
    return next(iter(_chosen(dialog)), None)


def file_to_save(
    parent: QWidget,
    title: str,
    suggested: Path,
    kind: str | Mapping[str, str],
    *,
    suffixes: Collection[str] = (),
    overwrite_warning: Callable[[Path], str | None] = lambda _: None,
) -> Path | None:
    """Ask for a path to save to, or return None if the user cancels.

    `kind` names the kind of file, or several to pick from, by their suffixes. The name ends as
    `suggested` or the kind that was picked does, or in one of `suffixes` if the user typed that.
    `overwrite_warning` says what a file is, if replacing it deserves a question of its own.
    """
    if isinstance(kind, str):
        # macOS allows only the filter's suffixes, and adds the first to a name that has none.
        patterns = " ".join(f"*{each}" for each in dict.fromkeys([suggested.suffix, *suffixes]))
        filters = {f"{kind} ({patterns})": suggested.suffix}
    else:
        filters = {f"{words} (*{suffix})": suffix for suffix, words in kind.items()}
    dialog = QFileDialog(parent, title, str(suggested.parent), ";;".join(filters))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suggested.suffix)
    dialog.filterSelected.connect(
        lambda picked: dialog.setDefaultSuffix(filters.get(picked, suggested.suffix))
    )
    dialog.selectFile(suggested.name)
    if not (chosen := next(iter(_chosen(dialog)), None)):
        return None
    suffix = filters.get(dialog.selectedNameFilter(), suggested.suffix)
    if chosen.name == suggested.name:  # GTK's dialog leaves the name alone when a kind is picked.
        path = chosen.with_suffix(suffix)
    else:
        # Qt adds no suffix to a name with a dot in it, and so has asked about the wrong file.
        path = chosen if chosen.suffix.lower() in suffixes else ending_in(chosen, suffix)
    if what := overwrite_warning(path):
        question = f"{path.name} is {what}."
    elif path != chosen and lexists(path):
        question = f"{path.name} already exists."
    else:
        return path
    again, replace = "Choose another name…", "Replace it"
    answers = {again: ButtonRole.AcceptRole, replace: ButtonRole.DestructiveRole}
    answer = ask(parent, question, "Replacing it loses what it holds.", answers)
    if answer == again:
        beside = path.with_name(suggested.name)
        return file_to_save(
            parent, title, beside, kind, suffixes=suffixes, overwrite_warning=overwrite_warning
        )
    return path if answer == replace else None


def _chosen(dialog: QFileDialog) -> list[Path]:
    return [Path(name) for name in dialog.selectedFiles()] if run_dialog(dialog) else []
