"""`armorgui import`."""

from collections.abc import Iterable, Sequence
from functools import partial
from os.path import lexists
from pathlib import Path
from typing import Annotated, Any

import typer

from armorgui.cli import common
from armorgui.core.campaign import edits
from armorgui.core.campaign.campaign import Campaign
from armorgui.core.campaign.pack import Pack
from armorgui.core.errors import InputError, quote, unknown
from armorgui.core.gear.entries import Entry
from armorgui.core.ruleset.parts import Rules
from armorgui.core.values.readers import SCRIPT
from armorgui.core.values.words import counted, listed
from armorgui.files.campaign_file import read_campaign, write_campaign
from armorgui.files.disk import about
from armorgui.files.pack_file import is_pack, read_pack, write_pack
from armorgui.files.tables.cells import read_cell
from armorgui.files.tables.columns import ColumnOverrides, column_keys, field_called, header_key
from armorgui.files.tables.plan import Corrections, Plan, Status, make_plan
from armorgui.files.tables.questions import Answers, key_for
from armorgui.files.tables.source import TableSource, read_source
from armorgui.files.tables.vocabulary import Vocabulary, vocabularies
from armorgui.rules import DEFAULT_RULES, ruleset
from armorgui.text import tables as wording
from armorgui.text.secrets import now_secret

_IGNORE = ("", "ignore", "-")
_MOST_QUESTIONS = 50


def import_table(
    table: Annotated[
        Path,
        typer.Argument(metavar="TABLE", help=".csv, .tsv, .md, .xlsx or .ods.", readable=False),
    ],
    out: Annotated[
        Path,
        typer.Argument(metavar="OUT", help="A pack, a campaign, or a new pack.", readable=False),
    ],
    ruleset_id: Annotated[
        str | None,
        typer.Option(
            "--ruleset", metavar="ID", help=f"[default: the campaign's, or {DEFAULT_RULES}]"
        ),
    ] = None,
    column: Annotated[
        list[str] | None,
        typer.Option(
            metavar="HEADER=FIELD", help='What a header or "Column C" means, or `ignore`.'
        ),
    ] = None,
    set_: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="FIELD=VALUE", help="For the rows that lack this field."),
    ] = None,
    answer: Annotated[
        list[str] | None,
        typer.Option(metavar="QUESTION=ANSWER", help="As the refusal of a row spells it out."),
    ] = None,
    skip_bad: Annotated[
        bool, typer.Option("--skip-bad", help="Import the other rows if some are refused.")
    ] = False,
    secret: Annotated[
        bool, typer.Option("--secret", help="Keep the rows from the players of a campaign.")
    ] = False,
    as_json: common.AsJson = False,
) -> int:
    """Read a table of weapons or pieces into a pack or a campaign."""
    target = _target(out)
    if secret and (isinstance(target, Pack) or target.is_loadout):
        raise InputError(f"--secret: only a campaign has secrets, and {out} is not one")
    with about("--ruleset"):
        rules = _rules(target, ruleset_id)
    with about("--column"):
        overrides = _overrides(column or [], rules)
    source = read_source(table, rules, overrides)
    with about("--column"):
        _check_overrides(overrides, source)
    with about("--set"):
        defaults = _defaults(set_ or [], source)
    with about("--answer"):
        corrections = Corrections(_answers(answer or []), defaults=defaults)
    if isinstance(target, Campaign):
        receive = partial(edits.as_received, target)
        plan = make_plan(source.tables, target.gear, SCRIPT, corrections, receive=receive)
    else:
        gear = rules.catalog.gear | target.shelf(rules).gear
        plan = make_plan(source.tables, gear, SCRIPT, corrections)
    with about("--answer"):
        _check_answers(plan)
    refusals = [wording.refusal(*refused) for refused in plan.rows(Status.REFUSED)]
    goes_ahead = skip_bad or not refusals
    entries = plan.entries(Status.ADDED, Status.UPDATED, *([Status.UNCHANGED] if secret else []))
    if goes_ahead and (entries or not lexists(out)):
        _write(out, target, rules, entries, secret=secret)
        if isinstance(target, Campaign) and (news := now_secret(target)):
            common.warn(news)
    if as_json:
        common.print_json(_document(source, plan, rules, refusals, goes_ahead))
    elif goes_ahead:
        common.say(*_report(source, plan, out, rules), *(f"Skipped: {r}" for r in refusals))
    elif refusals[1:] or plan.open_questions[1:]:
        common.say(*_refusal_lines(plan))
    if not goes_ahead:
        raise InputError(
            f"{table}: {refusals[0]}. With {counted(len(refusals), 'row')} refused, nothing was "
            "written; fix the table, or see --answer, --column, --set and --skip-bad"
        )
    return 0


def _target(out: Path) -> Campaign | Pack:
    if not lexists(out):
        return Pack()
    return read_pack(out) if is_pack(out) else read_campaign(out)


def _rules(target: Campaign | Pack, id_: str | None) -> Rules:
    if isinstance(target, Pack):
        return ruleset(DEFAULT_RULES if id_ is None else id_)
    if id_ is not None and ruleset(id_) is not target.rules:
        raise InputError(f"the campaign's rules are {quote(target.rules.id)}, not {quote(id_)}")
    return target.rules


def _overrides(options: Iterable[str], rules: Rules) -> ColumnOverrides:
    overrides = {}
    for option in options:
        header, equals, name = (part.strip() for part in option.rpartition("="))
        if not equals:
            raise InputError(f"{quote(option)} is not HEADER=FIELD, such as Harm=damage")
        if name.lower() in _IGNORE:
            name = ""
        else:
            _knowing(name, vocabularies(rules))
        overrides[header_key(header)] = name
    return overrides


def _check_overrides(overrides: ColumnOverrides, source: TableSource) -> None:
    tables = source.tables
    for key, name in overrides.items():
        having = [t for t in tables if any(key in column_keys(t.headers, at) for at in t.places)]
        if not having:
            raise unknown("header", key, (t.label(at) for t in tables for at in t.places))
        if name:
            _knowing(name, [table.words for table in having])


def _defaults(options: Iterable[str], source: TableSource) -> dict[str, tuple[str, str]]:
    defaults: dict[str, tuple[str, str]] = {}
    for option in options:
        name, _, text = (part.strip() for part in option.partition("="))
        if not text:
            raise InputError(f"{quote(option)} is not FIELD=VALUE, such as kind=pistol")
        words = _knowing(name, [table.words for table in source.tables])
        fields, unit = field_called(words, name)
        with about(name):
            read_cell(words, fields[0], text, unit)
        defaults |= dict.fromkeys(fields, (text, unit))
    return defaults


def _answers(options: Iterable[str]) -> Answers:
    answers = {}
    for option in options:
        key, equals, answer = (part.strip() for part in option.partition("="))
        if not equals:
            raise InputError(f'{quote(option)} is not QUESTION=ANSWER, such as "kind:guns=pistol"')
        field, _, subject = key.partition(":")
        answers[key_for(field.strip().lower(), subject)] = answer
    return answers


def _check_answers(plan: Plan) -> None:
    """Raise InputError for an answer that is not a choice, or that fits no question.

    One answer can raise the next question, so none is called unknown while any is open.
    """
    asked, still_open = {each.key: each for each in plan.questions}, plan.open_questions
    for key, answer in plan.answers.items():
        if key in asked and asked[key] in still_open:
            raise InputError(f"{quote(answer)} is not {listed(asked[key].choices, 'or')}")
        if key not in asked and not still_open:
            raise unknown("question", key, asked)


def _knowing(name: str, possible: Sequence[Vocabulary]) -> Vocabulary:
    """Return the first vocabulary that has a field of this name, or raise InputError."""
    for words in possible:
        if words.meanings(name):
            return words
    raise unknown("field", name, dict.fromkeys(f for words in possible for f in words.specs))


def _write(
    out: Path, target: Campaign | Pack, rules: Rules, entries: Sequence[Entry], *, secret: bool
) -> None:
    with about(out):
        if isinstance(target, Campaign):
            target = edits.receive_homebrew(target, entries, secret=secret)
        else:
            plain = [entry.id for entry in entries if rules.catalog.gear.version_of(entry) == entry]
            target = target.with_entries(rules, entries).with_entries(rules, drop=plain)
    if isinstance(target, Campaign):
        write_campaign(out, target)
    else:
        write_pack(out, target)


def _document(
    source: TableSource,
    plan: Plan,
    rules: Rules,
    refusals: Sequence[wording.Refusal],
    written: bool,
) -> dict[str, Any]:
    done = (Status.ADDED, Status.UPDATED, Status.UNCHANGED)
    return {
        **{status.value: plan.count(status) if written else 0 for status in done},
        "ignored_columns": [*dict.fromkeys(c for t in source.tables for c in t.ignored_columns)],
        "refused": [
            {key: value for key, value in refusal._asdict().items() if value}
            for refusal in refusals
        ],
        "questions": [
            {
                "question": each.text,
                "rows": len(plan.questions[each]),
                "likely": each.likely or None,
                "options": {choice: each.option(choice) for choice in each.choices},
            }
            for each in plan.open_questions
        ],
        "changes": _changes(plan, rules) if written else [],
        "assumed": wording.assumed(source, plan, SCRIPT),
        "ignored": wording.ignored(source, plan),
    }


def _changes(plan: Plan, rules: Rules) -> list[str]:
    return [wording.update(*each, SCRIPT, rules.catalog.gear) for each in plan.rows(Status.UPDATED)]


def _refusal_lines(plan: Plan) -> list[str]:
    """List each open question once, and then each row that has some other fault."""
    questions = [
        f"{each.text} For {wording.rows_touched(plan, plan.questions[each])}. "
        f"{wording.how_to_answer(each)}"
        for each in plan.open_questions[:_MOST_QUESTIONS]
    ]
    refused = plan.rows(Status.REFUSED)
    others = (
        each for each in refused if not wording.open_question(each[1], next(iter(each[1].faults)))
    )
    return [*questions, *(str(wording.refusal(*each)) for each in others)]


def _report(source: TableSource, plan: Plan, out: Path, rules: Rules) -> list[str]:
    return [
        f"Read {wording.how_many(plan, *Status)} into {out}, for the {rules.name} rules: "
        f"{wording.tally(plan)}.",
        *(f"Updated {line}" for line in _changes(plan, rules)),
        *(f"Assumed: {line}" for line in wording.assumed(source, plan, SCRIPT)),
        *(f"Ignored: {line}" for line in wording.ignored(source, plan)),
    ]
