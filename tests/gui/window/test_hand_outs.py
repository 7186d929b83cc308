"""What leaves a campaign with one character, by every way out."""

import json
import re

import pytest
from pypdf import PdfReader
from PySide6.QtGui import QGuiApplication
from PySide6.QtPrintSupport import QPrintPreviewDialog

from armorgui.files.campaign_file import campaign_bytes, parse_campaign, read_campaign
from armorgui.files.loadout_file import read_loadout
from tests.files.tables.importing import unpacked
from tests.gui.driving import choose, click, open_campaign, open_file, pick, press, reply
from tests.gui.homebrew.brewing import OWN, shelve
from tests.gui.reading import rows, tick, unreadable
from tests.gui.window.campaigns import blade, vest
from tests.making import campaign_of, member, saved, saved_campaign

pytestmark = pytest.mark.usefixtures("panels_on_demand")

# Whatever must never leave has "hush" in its name and its id.
PRIVATE = {
    "note": "Hush: she is the traitor.",
    "pins": [{"name": "Hushpin", "layers": [{"item": "hushpinned"}]}],
    "tailor": {"keep": ["hushkept"]},
}
HOMEBREW = {
    "items": [vest(name) for name in ("Quilt", "Hushpinned", "Hushkept", "Hushworn")],
    "weapons": [
        blade("Kukri", note="Hush: it is stolen."),
        blade("Tulwar", note="Hush: it is cursed.", secret=False),
        blade("Hushblade"),
        blade("Hushasked"),
    ],
}
SHARED = {"custom": HOMEBREW, "threats": ["kukri", "tulwar", "hushblade", "knife"]}
ADA = member("Ada", "shirt", "quilt", weapons=["kukri"], **PRIVATE)
FOE = member("Mr. Hush", "hushworn", side="foes", weapons=["hushblade"])
WAYS = [
    (("File", "Export", "Export JSON…"), "out.json"),
    (("File", "Export", "Sheet as PDF…"), "out.pdf"),
    *((("File", "Export", "Export as…"), f"out.{suffix}") for suffix in ("md", "xlsx", "csv")),
    (("Edit", "Copy the sheet as Markdown"), None),
    (("Edit", "Copy the loadout"), None),
    (("File", "Print the sheet…"), "printed.pdf"),
]


@pytest.fixture
def window(launch):
    shelve(OWN.but(id="hushshelved", name="Hushshelved"))
    window = launch()
    open_campaign(window, campaign_of(ADA, FOE, name="Hush hour", **SHARED))
    window.workspace.ask(weapon="hushasked")
    QGuiApplication.clipboard().setText("nothing")
    return window


def stayed(window):
    banner = window.notices.banner("secrets")
    return banner.message.text() if banner.isVisible() else ""


def ticking(*names, offered):
    """An answer for the list of what the players know."""

    def answer(dialog):
        assert (rows(dialog.list), unreadable(dialog)) == (offered, [])
        for name in names:
            dialog.list.setCurrentRow(offered.index(name))
            tick(dialog.list)
        press(dialog, "Return")

    return answer


def sending_to(file):
    """An answer to a file dialog or a print preview."""

    def answer(dialog):
        if isinstance(dialog, QPrintPreviewDialog):
            dialog.printer().setOutputFileName(str(file))
            dialog.paintRequested.emit(dialog.printer())
        else:
            pick(file)(dialog)

    return answer


def text_of(file):
    if file is None:
        return QGuiApplication.clipboard().text()
    if file.suffix == ".xlsx":
        return unpacked(file)
    if file.suffix != ".pdf":
        return file.read_text(encoding="utf-8")
    pdf = PdfReader(file)
    return " ".join([*map(str, pdf.metadata.values()), *(p.extract_text() for p in pdf.pages)])


@pytest.mark.parametrize(("way", "name"), WAYS, ids=[name or way[-1] for way, name in WAYS])
def test_it_leaks_nothing_and_says_what_stayed_behind(way, name, window, dialogs, tmp_path):
    file = name and tmp_path / name
    with dialogs.answering(*[sending_to(file)] if file else []):
        choose(window, *way)
    text = text_of(file).lower()
    assert [word in text for word in ("kukri", "tulwar", "knife")] == [True] * 3
    assert ("hush" in text, window.isWindowModified()) == (False, False)
    assert stayed(window) == (
        "Stayed behind: Hushpinned and Hushblade; the note on Kukri; the outfit “Hushpin”."
        if way[-1] in ("Export JSON…", "Copy the loadout")
        else "Stayed behind: Hushblade."
    )


def test_what_stayed_behind_can_be_marked_known_and_is_saved_so(window, dialogs):
    def copied():
        press(window, "Ctrl+Shift+C")
        return text_of(None)

    offered = ["Hushpinned", "Hushblade", "Kukri"]
    before = copied()
    with dialogs.answering(
        ticking(offered=offered), ticking("Hushblade", "Kukri", offered=offered)
    ):
        click(window.notices, "Mark as known…")
        assert copied() == before
        click(window.notices, "Mark as known…")
    assert stayed(window) == ""
    assert [word in copied() for word in ("Hushblade", "stolen", "Hushpin")] == [True, True, False]
    click(window.notices, "Mark it as known")
    assert ("Hushpin" in copied(), stayed(window)) == (True, "")
    saved = parse_campaign(campaign_bytes(window.workspace.campaign))
    assert saved.secrets == {"quilt", "hushkept", "hushworn", "hushasked"}


def test_an_older_campaign_says_once_what_is_now_secret(window, tmp_path):
    path = saved_campaign(tmp_path, "Ada", custom={"weapons": [blade("Ray"), blade("Knife")]})
    open_file(window, path)
    assert stayed(window).endswith("Secret here: Ray.")
    press(window, "Ctrl+W")
    open_file(window, path)
    assert stayed(window) == ""


def test_there_is_no_other_way_out_but_the_game_masters_page_which_hides_nobody(
    window, dialogs, tmp_path
):
    commands = {each.text().replace("&", "") for each in window.menus.export.actions()}
    assert commands - {way[-1] for way, _ in WAYS} == {
        *("", "Game master's page, foes included…"),
        # The next test has these, and test_party_exports.py the last two.
        *("Copy as picture", "Copy a summary for a chat"),
        *("All players' sheets as one PDF…", "All players' loadouts to a folder…"),
    }
    for number, way in enumerate([("Export", "Game master"), ("Print the game",)]):
        with dialogs.answering(sending_to(file := tmp_path / f"{number}.pdf")):
            choose(window, "File", *way)
        text = " ".join(text_of(file).lower().split())
        assert all(word in text for word in ("hushworn", "hushblade", "she is the traitor"))
        assert not any(word in text for word in ("tulwar", "hushpin", "hushshelved", "stolen"))
        assert (
            text.index("game master") < text.index("ada") < text.rindex("foes") < text.index("mr.")
        )


def test_the_picture_and_the_summary_show_no_threats(window):
    alone = campaign_of(member("Ada", "shirt", "quilt", weapons=["kukri"]), custom=HOMEBREW)
    copies = []
    for _ in range(2):
        choose(window, "File", "Export", "Copy as picture")
        image = QGuiApplication.clipboard().image()
        choose(window, "File", "Export", "Copy a summary")
        copies.append((image, text_of(None)))
        open_campaign(window, alone)
    assert copies[0] == copies[1]
    assert (image.width(), "Kukri" in text_of(None)) == (1200, True)
    assert "hush" not in text_of(None).lower()


def test_the_picture_has_the_figure_as_it_is_shown_but_no_crosshair(window):
    def copied():
        choose(window, "File", "Export", "Copy as picture")
        return QGuiApplication.clipboard().image()

    open_campaign(window, campaign_of(member("Ada", "shirt", "silk-vest-10", "everyday-clothes")))
    window.workspace.prefer(cut_away=False)
    dressed = copied()
    window.workspace.ask(location="head")
    assert copied() == dressed
    window.workspace.prefer(cut_away=True)
    cut_away = copied()
    window.workspace.ask(facing="back")
    assert dressed != cut_away != copied()


def test_an_export_never_replaces_the_campaign_unasked(window, dialogs, tmp_path):
    document = open_file(window, saved_campaign(tmp_path, "Ada", "Bo"))
    with dialogs.answering(pick(document.path), reply("Yes"), reply("Cancel", saying="a campaign")):
        press(window, "Ctrl+E")
    assert read_campaign(document.path) == document.campaign


def test_a_lone_player_has_no_secrets_and_only_their_own_file_gets_all(window, dialogs, tmp_path):
    shared = SHARED | {"threats": ["tulwar"]}
    own = saved(tmp_path, "quilt", name="Ada", character=ADA["character"], **shared)
    whole = open_file(window, own).loadout
    with dialogs.answering(pick(tmp_path / "out.json")):
        press(window, "Ctrl+E")
    press(window, "Ctrl+Shift+C")
    for text in map(text_of, (tmp_path / "out.json", None)):
        assert set(re.findall(r"hush\w*", text.lower())) == {"hush", "hushpin", "hushpinned"}
        assert [word in text for word in ("Tulwar", "stolen", "cursed")] == [True, True, False]
    assert stayed(window) == ""
    with dialogs.answering(pick(own), reply("Yes")):
        press(window, "Ctrl+E")
    assert (read_loadout(own), "summary" in json.loads(own.read_bytes())) == (whole, True)


def test_a_loadouts_grid_leaves_out_the_librarys_weapons(window, dialogs, tmp_path):
    shelve(window.workspace.loadout.weapon("hushblade"))
    window.workspace.library.reload_if_changed()
    open_file(window, saved(tmp_path, "shirt"))
    assert "hushblade" in window.workspace.loadout.offered.weapons
    with dialogs.answering(pick(tmp_path / "out.csv")):
        choose(window, "File", "Export", "Export as")
    text = text_of(tmp_path / "out.csv").lower()
    assert ("saber" in text, "hush" in text) == (True, False)
