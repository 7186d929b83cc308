"""The log in a file: frozen, edited by hand, and kept from every export."""

import json
from pathlib import Path

import pytest

from armorgui.core.campaign.fight import strike_out
from armorgui.core.errors import InputError
from armorgui.core.log.line import Line
from armorgui.files.campaign_file import parse_campaign, read_campaign
from armorgui.text.fight import log_text
from tests.cli.running import refusal, run

CAMPAIGN, LOADOUT = (
    Path(__file__).parent / "versions" / name
    for name in ("campaign-1-log.json", "loadout-2-log.json")
)


def hurts(campaign):
    return [(each.character.wounds, each.character.bruises) for each in campaign.members]


def edited(edit):
    document = json.loads(CAMPAIGN.read_bytes())
    edit(document)
    return parse_campaign(json.dumps(document).encode())


def test_the_frozen_logs_read_and_replay_as_they_did():
    campaign = read_campaign(CAMPAIGN)
    assert log_text(campaign).splitlines() == [
        "Major Pell shoots Mr. Crake: Old Webley at 20 ft, torso. "
        "Rolled 11 +4 = 15 against AC 11. Wound of 10.",
        "Żak & <b> attacks Major Pell: Knife. Miss.",
        "Mr. Crake and Żak & <b> are hurt: the gangway falls. Wound of 2, 1 down.",
        "Major Pell: totals changed by hand. Wounds +2.",
        "Major Pell is healed. Wounds −5.",
        "Major Pell and Mr. Crake rest for 2 minutes. Bruises −2 in all.",
    ]
    assert campaign.log.lines[0].steps[1] == ("Cuirass", "DR 2", "−2", 7)
    assert hurts(strike_out(campaign, 0)) == [(2, 0), (1, 1)]
    assert hurts(strike_out(campaign, 2, struck_out=False)) == [(12, 0), (1, 7)]
    assert hurts(strike_out(read_campaign(LOADOUT), 0)) == [(2, 0)]
    files = CAMPAIGN, CAMPAIGN.with_name("campaign-2-rounds.json")
    lines = [line for file in files for line in json.loads(file.read_bytes())["log"]["lines"]]
    assert {key for line in lines for key in line} == set(Line.model_fields) - {"changes"}


def test_characters_and_the_log_can_be_pasted_and_deleted_by_hand():
    doubled = edited(lambda file: file["characters"].append(file["characters"][0]))
    assert hurts(strike_out(doubled, 0)) == [(2, 0), (1, 1), (12, 0)]
    assert hurts(strike_out(edited(lambda file: file["characters"].pop(0)), 0)) == [(1, 1)]
    bare = edited(lambda file: file.pop("log"))
    assert (hurts(bare), [m.log_id for m in bare.members]) == ([(12, 0), (1, 1)], [None, None])


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ({"targets": [9]}, "log.lines[1]: nobody in log.start has the log_id 9"),
        ({"targets": []}, "log.lines[1].targets: cannot be empty"),
        ({"targets": [1, 1]}, "log.lines[1].targets: has someone twice"),
        ({"event": "mis"}, 'log.lines[1].event: unknown value "mis"; did you mean "miss"?'),
        ({"wounds": "lots"}, 'log.lines[1].wounds: "lots" is not a whole number'),
        ({"steps": [["Club"]]}, "log.lines[1].steps[0][1]: is missing"),
        ({"detail": "\ud83d"}, "log.lines[1].detail: "),
    ],
)
def test_a_bad_line_is_refused_with_its_place(line, message):
    with pytest.raises(InputError) as refused:
        edited(lambda file: file["log"]["lines"][1].update(line))
    assert str(refused.value).startswith(message)


def test_a_log_past_the_limit_is_refused():
    with pytest.raises(InputError, match=r"log\.lines: is past the limit of 10,000"):
        edited(lambda file: file["log"].update(lines=file["log"]["lines"][1:2] * 10_001))


@pytest.mark.parametrize("suffix", ["json", "md", "csv", "txt"])
@pytest.mark.parametrize("source", [(CAMPAIGN, "--who", "Major Pell"), (LOADOUT,)])
def test_no_export_has_the_log_or_anyone_in_it(tmp_path, source, suffix):
    out = tmp_path / f"out.{suffix}"
    assert run("export", source[0], out, *source[1:]).status == 0
    text = out.read_text(encoding="utf-8")
    assert [
        word for word in ('"log', "Crake", "gangway", "Old Webley", "rolled 5") if word in text
    ] == []


def test_a_loadout_exported_over_itself_keeps_its_log_and_is_then_not_just_an_export(tmp_path):
    (own := tmp_path / "own.json").write_bytes(LOADOUT.read_bytes())
    assert run("export", own, own).status == 0
    assert hurts(strike_out(read_campaign(own), 0)) == [(2, 0)]
    assert "it is a saved loadout" in refusal("export", LOADOUT, own)
