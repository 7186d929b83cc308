"""Imports a table as the command and the window do, and writes the workbooks to try."""

import io
import zipfile
from xml.sax.saxutils import escape

import xlsxwriter

from armorgui.core.gear.entries import Gear
from armorgui.files.tables.plan import Corrections, Status, make_plan
from armorgui.files.tables.source import parse_pasted_table, parse_source
from armorgui.rules import ruleset
from armorgui.text import tables as wording


def planned(data, system="victorian", own=(), *, pasted=False, answering=(), **corrections):
    """`answering` has an answer for each question in turn, with None for the likely one."""
    rules, answers, answering = ruleset(system), {}, list(answering)
    if pasted:
        source = parse_pasted_table(data, rules)
    else:
        source = parse_source(data.encode() if isinstance(data, str) else data, rules, {})
    while True:
        given = Corrections(dict(answers), **corrections)
        plan = make_plan(source.tables, rules.catalog.gear | Gear.of(own), corrections=given)
        if not answering:
            return source, plan
        question = plan.open_questions[0]
        answers[question.key] = answering.pop(0) or question.likely
        assert question.answer_in(answers), question


def asked(data, *more, **options):
    """Each open question's text, with its likely answer and the numbers of its rows."""
    _, plan = planned(data, *more, **options)
    return [(q.text, q.likely, [n for _, n in plan.questions[q]]) for q in plan.open_questions]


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

    return ods_of("".join(table(name, rows) for name, rows in sheets.items()))


def ods_of(tables, styles=""):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "style", "table", "text")
    )
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:automatic-styles>{styles}"
            f"</office:automatic-styles><office:body><office:spreadsheet>{tables}"
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return file.getvalue()
