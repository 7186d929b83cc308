"""Imports a table as the command and the window do, and writes the workbooks to try."""

import io
import zipfile
from xml.sax.saxutils import escape

import xlsxwriter

from armorgui.core.gear.entries import Gear
from armorgui.files.tables.plan import Status, make_plan
from armorgui.files.tables.source import parse_source
from armorgui.rules import ruleset
from armorgui.text import tables as wording


def planned(data, system="victorian", own=(), **options):
    rules = ruleset(system)
    source = parse_source(data.encode() if isinstance(data, str) else data, rules, {})
    return source, make_plan(source.tables, rules.catalog.gear | Gear.of(own), **options)


def refusals(data, *more, **options):
    _, plan = planned(data, *more, **options)
    return [str(wording.refusal(*each)) for each in plan.rows(Status.REFUSED)]


def entries(data, *more, **options):
    """Each row's entry as a file would hold it, by name. No row may be refused."""
    _, plan = planned(data, *more, **options)
    assert [str(wording.refusal(*each)) for each in plan.rows(Status.REFUSED)] == []
    return {entry.name: entry.model_dump(mode="json") for entry in plan.entries(*Status)}


def unpacked(path):
    """All the text inside a workbook."""
    with zipfile.ZipFile(path) as archive:
        return "".join(archive.read(name).decode() for name in archive.namelist())


def xlsx(hidden=(), **sheets):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True, "default_date_format": "d/m"}) as book:
        for name, rows in sheets.items():
            page = book.add_worksheet(name)
            for number, row in rows.items() if isinstance(rows, dict) else enumerate(rows):
                page.write_row(number, 0, row)
            if name in hidden:
                page.hide()
    return file.getvalue()


def ods(gap=0, **sheets):
    """`gap` empty rows come before each sheet's last."""

    def cell(value):
        if not isinstance(value, str):
            return f'<table:table-cell office:value-type="float" office:value="{value}"/>'
        text = escape(value, {'"': "&quot;", "\n": "&#10;", "\r": "&#13;", "\t": "&#9;"})
        return f'<table:table-cell office:value-type="string" office:string-value="{text}"/>'

    def table(name, rows):
        lines = [f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows]
        empty = f'<table:table-row table:number-rows-repeated="{gap}"><table:table-cell/>'
        if gap:
            lines.insert(-1, f"{empty}</table:table-row>")
        return f'<table:table table:name="{name}">{"".join(lines)}</table:table>'

    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table")
    )
    tables = "".join(table(name, rows) for name, rows in sheets.items())
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>{tables}"
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return file.getvalue()
