import pytest

from armorgui.gui.dialogs.choosing import file_to_save


@pytest.mark.parametrize(
    ("suffixes", "patterns"), [((), "*.xlsx"), ((".csv", ".xlsx"), "*.xlsx *.csv")]
)
def test_a_save_dialogs_filter_has_every_suffix_it_takes(dialogs, tmp_path, suffixes, patterns):
    """macOS refuses any other, and gives the first to a name that has none."""
    filters = []
    with dialogs.answering(lambda dialog: filters.append(dialog.selectedNameFilter())):
        file_to_save(None, "Export", tmp_path / "gear.xlsx", "Table", suffixes=suffixes)
    assert filters == [f"Table ({patterns})"]
