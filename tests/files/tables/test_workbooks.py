"""A workbook reads as it looks."""

import io
import zipfile

import pytest
import xlsxwriter

from armorgui.files.tables.grids import Number, Spoiled
from armorgui.files.tables.plan import Status
from armorgui.files.tables.workbooks.number_formats import as_shown
from tests.files.tables.importing import entries, ods_of, planned, refusals, xlsx

HEAD = ["Name", "Slot", "DR hand", "DR pistol", "DR rifle", "Weight", "Cost"]


def workbook(rows, shape):
    """`shape` is given the book and its one sheet, to format, merge and hide."""
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        page = book.add_worksheet("Coats")
        for number, row in enumerate(rows):
            page.write_row(number, 0, row)
        shape(book, page)
    return file.getvalue()


def figures(data, *fields):
    return {name: [each[field] for field in fields] for name, each in entries(data).items()}


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (10, '"£"#,##0.00', Number("£10.00")),
        (1050, "[$£-809]#,##0;[Red]\\-[$£-809]#,##0", Number("£1050")),
        (3, "#,##0.00\\ [$€-407]", Number("3.00 €")),
        (2, '0.0" kg"', Number("2.0 kg")),
        (10, "0\\ \\y\\d", Number("10 yd")),
        (7, 'General" m"', Number("7 m")),
        (0.455, "0.00", Number("0.46")),
        (0.45, ".000", Number(".450")),
        (2.5, "0", Number("3")),
        (2.5, "0.0##", Number("2.5")),
        (2, "#.##", Number("2")),
        (0.1 + 0.2, "General", Number("0.3")),
        (1.5, "# ?/?", Number("1.5")),
        (3, "+0;-0", Number("+3")),
        (-3, "+0;-0", Number("-3")),
        (-3, "0", Number("-3")),
        (2, '0"d6"', Number("2d6")),
        (0.5, "0%", Number("50%")),
        (12, '_("$"* #,##0_);_("$"* \\(#,##0\\);_("$"* "-"??_);_(@_)', Number("$12")),
        (0, '0;-0;"–"', "–"),
        (9, ";;;", ""),
        (1500, '0,"k"', Spoiled("1500", "has a number format that changes what it shows")),
        (5, '[<1]0" oz";0" lb"', Spoiled("5", "has a number format that changes what it shows")),
    ],
)
def test_a_number_is_as_its_format_shows_it(value, code, shown):
    assert as_shown(value, code) == shown


def test_units_and_currencies_in_formats_count():
    def shape(book, page):
        page.write(1, 5, 0.45359237, book.add_format({"num_format": '0.00000000" kg"'}))
        page.write(1, 6, 10, book.add_format({"num_format": '"£"#,##0.00'}))
        page.write(2, 6, 0, book.add_format({"num_format": '"$"0;-0;"$"* "-"??'}))

    data = workbook([HEAD, ["Felt", "coat"], ["Rag", "coat"]], shape)
    assert figures(data, "weight_lb", "cost_usd") == {"Felt": [1, 50], "Rag": [0, 0]}


def test_merged_cells_fill_their_span_but_a_title_stays_one():
    def shape(book, page):
        page.merge_range("A1:G1", "The tailor's stock")
        page.merge_range("C3:E3", 3)
        page.merge_range("F3:F4", 5)
        page.merge_range("B3:B4", "coat")

    data = workbook([[], HEAD, ["Felt"], ["Oil", None, 3, 2, 1]], shape)
    assert figures(data, "slot", "dr_hand", "dr_pistol", "dr_rifle", "weight_lb") == {
        "Felt": ["coat", 3, 3, 3, 5],
        "Oil": ["coat", 3, 2, 1, 5],
    }
    assert planned(data)[0].ignored == ('Row 1 of "Coats", "The tailor\'s stock"',)


@pytest.mark.parametrize("merged", [True, False])
def test_a_header_may_have_two_rows(merged):
    def shape(book, page):
        spans = {"A1:A2": "Name", "B1:B2": "Slot", "C1:E1": "DR", "F1:F2": "Weight"}
        for span, text in spans.items() if merged else ():
            page.merge_range(span, text)

    head = [["Name", "Slot", "DR", None, None, "Weight"], [None, None, "Hand", "Pistol", "Rifle"]]
    data = workbook([*head, ["Felt", "coat", 3, 2, 1, 5]], shape)
    assert figures(data, "dr_hand", "dr_pistol", "dr_rifle", "weight_lb") == {"Felt": [3, 2, 1, 5]}


def test_hidden_rows_and_columns_stay_out_and_are_listed():
    def shape(book, page):
        page.set_row(2, options={"hidden": True})
        page.set_column("C:C", options={"hidden": True})

    rows = [["Name", "Slot", "Notes"], *([name, "coat", "Cursed"] for name in ("A", "Hush", "B"))]
    data = workbook(rows, shape)
    assert [(name, "note" in each) for name, each in entries(data).items()] == [
        ("A", False),
        ("B", False),
    ]
    assert planned(data)[0].ignored == (
        'The hidden row 3 of "Coats"',
        'The hidden column C of "Coats"',
    )


def test_a_row_that_is_struck_through_is_refused():
    def shape(book, page):
        page.write("A2", "Old", book.add_format({"font_strikeout": True}))

    def row(name, slot, style=""):
        cells = (
            f"<table:table-cell {style}><text:p>{c}</text:p></table:table-cell>"
            for c in (name, slot)
        )
        return f"<table:table-row>{''.join(cells)}</table:table-row>"

    rows = row("Name", "Slot") + row("Old", "coat", 'table:style-name="x"')
    struck = '<style:text-properties style:text-line-through-style="solid"/>'
    for data in (
        workbook([HEAD, [None, "coat"]], shape),
        ods_of(
            f"<table:table>{rows}</table:table>",
            f'<style:style style:name="x">{struck}</style:style>',
        ),
        "| Name | Slot |\n| ~~Old~~ | coat |",
    ):
        (said,) = refusals(data)
        assert '"Old" is struck through' in said


def test_a_hidden_sheet_is_not_even_read():
    data = xlsx(hidden=["Lookup"], Coats=[HEAD, ["A", "coat"]], Lookup={25_000: ["x"]})
    assert list(entries(data)) == ["A"]


def test_a_formula_counts_only_if_it_has_been_calculated():
    def shape(book, page):
        page.write_formula("C2", "=1+2")
        page.write_formula("C3", "=1+1", value=2)

    data = workbook([HEAD, ["Felt", "coat"], ["Oil", "coat"]], shape)
    (said,) = refusals(data)
    assert said.startswith('Row 2 of "Coats", DR hand: "=1+2" is a formula that was never')
    assert [each.dr_hand for each in planned(data)[1].entries(Status.ADDED)] == [2]


def test_tables_side_by_side_are_read_apart():
    left = [["Weapon", "Kind", "Damage"], ["Hex", "spell", "2d6"], ["Jinx", "spell", "1d6"]]
    right = [["Name", "Slot", "DR"], ["Felt", "coat", 1], []]
    data = xlsx(Both=[[*a, None, *b] for a, b in zip(left, right, strict=True)])
    assert list(entries(data)) == ["Hex", "Jinx", "Felt"]


def test_a_span_over_the_whole_sheet_costs_nothing():
    source, out = zipfile.ZipFile(io.BytesIO(xlsx(A=[HEAD, ["A", "coat", 1]]))), io.BytesIO()
    huge = b'</sheetData><mergeCells><mergeCell ref="C2:XFD1048576"/></mergeCells>'
    with zipfile.ZipFile(out, "w") as archive:
        for name in source.namelist():
            archive.writestr(name, source.read(name).replace(b"</sheetData>", huge))
    assert figures(out.getvalue(), "dr_hand", "dr_rifle") == {"A": [1, 1]}


def test_an_ods_workbook_reads_as_it_looks_in_any_language():
    def cell(shown, value=None, more=""):
        kind = '"string"' if value is None else f'"float" office:value="{value}"'
        text = f"<text:p>{shown}</text:p>"
        return f"<table:table-cell office:value-type={kind} {more}>{text}</table:table-cell>"

    def row(*cells, more=""):
        return f"<table:table-row {more}>{''.join(cells)}</table:table-row>"

    covered = '<table:covered-table-cell table:number-columns-repeated="2"/>'
    coats = "".join(
        [
            '<table:table-column table:number-columns-repeated="7"/>',
            '<table:table-column table:visibility="collapse"/>',
            row(*map(cell, [*HEAD, "Notes"])),
            row(
                *map(cell, ("Felt<text:s/><text:span>coat</text:span>", "coat")),
                cell("3", 3, 'table:number-columns-spanned="3"'),
                covered,
                cell("1,500 lb", 1.5),
                cell("1.050 £", 1050.4),
                cell("Cursed"),
            ),
            row(cell("Hush"), cell("coat"), more='table:visibility="filter"'),
            row(
                '<table:table-cell table:number-columns-repeated="16384"/>',
                more='table:number-rows-repeated="1048570"',
            ),
        ]
    )
    data = ods_of(
        f'<table:table table:name="Coats">{coats}</table:table>'
        f'<table:table table:name="Old" table:style-name="off">{coats}</table:table>',
        styles='<style:style style:name="off">'
        '<style:table-properties table:display="false"/></style:style>',
    )
    assert figures(data, "dr_hand", "dr_rifle", "weight_lb", "cost_usd") == {
        "Felt coat": [3, 3, 1.5, 5250]
    }
    assert planned(data)[0].ignored == (
        'The hidden row 3 of "Coats"',
        'The hidden column H of "Coats"',
        'The hidden sheet "Old"',
    )
