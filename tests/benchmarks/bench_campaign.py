"""How opening, editing and saving a campaign grow with its characters, timed to the last paint.

Run under a display: xvfb-run -s "-screen 0 1920x1200x24" python -m tests.benchmarks.bench_campaign
"""

from collections import defaultdict
from dataclasses import replace
from itertools import cycle
from statistics import median

from armorgui.core.campaign.campaign import Member
from armorgui.core.campaign.character import Outfit
from armorgui.core.gear.entries import Gear
from armorgui.core.gear.outfit import Layer
from armorgui.files.campaign_file import read_campaign, write_campaign
from armorgui.files.examples import example_names, read_example
from armorgui.gui.actions import dressing, files, homebrew
from tests.benchmarks.timing import painted, shown_window

FEW, MANY = 20, 200
RUNS = 15


def campaign_of(size):
    """The example campaign's characters over and over, each with a pin and a shirt of their own."""
    example = next(each for each in map(read_example, example_names()) if not each.is_loadout)
    plain = example.gear.pieces["shirt"]
    shirts = [plain.but(id=f"shirt-{n}", name=f"Shirt {n}") for n in range(size)]
    members = []
    for number, (shirt, model) in enumerate(zip(shirts, cycle(example.members))):
        layers = (Layer(item=shirt.id), *model.layers[1:])
        character = model.character.but(outfits=[Outfit(name="As usual", layers=layers)])
        members.append(Member(f"Extra {number}", model.side, character, layers))
    return replace(example, members=tuple(members), custom=Gear.of(shirts))


def one_sitting(window, path):
    """Milliseconds for each step, from opening the file to saving it."""
    workspace = window.workspace
    times = {"Opening": painted(files.open_files, window, workspace, [path])}
    document = workspace.document
    times["Turning to the last character"] = painted(document.turn_to, -1)
    vest = workspace.loadout.piece("silk-vest-10")
    times["Putting a piece on"] = painted(dressing.put_on, workspace, vest)
    times["Undo"] = painted(document.history.undo)
    shirt = workspace.loadout.outfit[0].piece
    times["Deleting homebrew"] = painted(homebrew.remove, workspace, shirt)
    times["Keeping the draft"] = painted(window.session.autosave)
    times["Saving"] = painted(files.save, window, workspace, document)
    assert read_campaign(path).custom.find(shirt.id) is None, "the edit was not saved"
    painted(files.close, window, workspace, document)
    return times


def main():
    times = defaultdict(lambda: {FEW: [], MANY: []})
    with shown_window() as (window, folder):
        campaigns, path = {size: campaign_of(size) for size in (FEW, MANY)}, folder / "extras.json"
        # With a library, every edit also works out which of its entries are in use.
        rules, shirts = campaigns[FEW].rules, campaigns[FEW].custom.entries
        window.workspace.library.change(lambda pack: pack.with_entries(rules, shirts))
        window.advice.what_if()
        for _ in range(RUNS):
            for size, campaign in campaigns.items():  # By turns, so both meet the same load.
                write_campaign(path, campaign)
                for step, milliseconds in one_sitting(window, path).items():
                    times[step][size].append(milliseconds)
    for step, by_size in times.items():
        few, many = map(median, by_size.values())
        print(
            f"{step}: {few:.0f} ms with {FEW} characters, {many:.0f} ms with {MANY}: "
            f"{many / few:.1f}× (linear is {MANY // FEW}×)"
        )


if __name__ == "__main__":
    main()
