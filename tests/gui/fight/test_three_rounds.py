"""Four against seven, with the app rolling dice whose faces are known."""

from tests.gui.driving import press
from tests.gui.fight.playing import begin, hurts, keys
from tests.gui.reading import history, rows
from tests.making import campaign_of, member

# At 20 ft a .32 Long (1d6+3, and half as much again) is at −2. A club is 1d6+1, and a knife 1d4+1
# and half again. Everyone's Armor Class is 10, but Ada's 15.
CAST = (
    member(
        "Ada",
        "shirt",
        "silk-vest-10",
        hit_points=18,
        dexterity=14,
        defense_bonus=3,
        attack_bonus=2,
        weapons=["32-long"],
    ),
    member("Bo", "shirt", "cuirass", hit_points=24, attack_bonus=4, weapons=["32-long"]),
    member("Cy", "shirt", hit_points=12, strength=1, weapons=["club"]),
    member("Di", "shirt", attack_bonus=1, weapons=["knife"]),
    *(
        member(name, "shirt", side="foes", hit_points=8, attack_bonus=1, weapons=[weapon])
        for name, weapon in zip("EFGHIJK", ["32-long"] * 3 + ["club"] * 4, strict=True)
    ),
)
# The attacker's letter and the target's, the faces as they are rolled, and the result.
ATTACKS = (
    ("aE", (10, 1), "wound of 6"),
    ("eB", (11, 6), "wound of 7"),  # The cuirass stops 4 of 9.
    ("bF", (7,), "miss"),
    ("fA", (16, 1, 4, 3), "bruise of 3"),
    ("cH", (10, 3), "wound of 5"),
    ("gC", (12, 2), "wound of 7"),
    ("dI", (9, 2), "wound of 4"),
    ("hD", (8,), "miss"),
    ("iB", (15, 4), "stopped"),
    ("jA", (14, 3), "wound of 3"),  # The vest stops 1 of a club.
    ("kD", (20, 8, 1), "wound of 2"),
    # The second round
    ("bE", (8, 1), "wound of 6, down"),
    ("fD", (1,), "miss"),
    ("aG", (20, 10, 1), "wound of 12, down"),
    ("cI", (19, 1), "wound of 3"),
    ("hA", (13,), "miss"),
    ("dH", (12, 1), "wound of 3, down"),
    ("iC", (9, 1), "wound of 2"),
    ("jB", (18, 6), "wound of 1"),
    ("kA", (17, 1), "wound of 1"),
    # The third
    ("aF", (15, 3), "wound of 9, down"),
    ("bJ", (13, 2), "wound of 7"),
    ("cK", (9,), "miss"),
    ("dI", (10, 4), "wound of 7, down"),
    ("jC", (11, 3), "wound of 4, down"),
    ("kB", (2,), "miss"),
)


class LoadedDice:
    def __init__(self):
        self.faces = []

    def randint(self, low, high):
        assert low <= self.faces[0] <= high
        return self.faces.pop(0)


def test_three_rounds_take_five_key_presses_an_attack_counting_shift(window):
    window.resize(1366, 730)
    view = begin(window, campaign_of(*CAST))
    dice = view.attack.totals.rng = LoadedDice()

    def places():
        rects = [view.roster.visualRect(view.roster.model().index(row, 0)) for row in range(13)]
        buttons = view.attack.dice.roll_button, view.attack.apply_button, view.log
        return rects, [each.mapToGlobal(each.rect().center()) for each in buttons]

    before = places()
    for who, faces, result in ATTACKS:
        dice.faces = list(faces)
        keys(window, f"{who}⏎")
        assert places() == before
        keys(window, "⏎")
        assert (dice.faces, rows(view.log)[0].rpartition(": ")[2].startswith(result)) == (
            [],
            True,
        ), who
    party, foes = [(4, 3), (8, 0), (13, 0), (2, 0)], [(n, 0) for n in (12, 9, 12, 8, 14, 7, 0)]
    assert hurts(window) == party + foes
    assert (
        rows(view.log)[12]
        == "Ada shoots G: .32 Long at 20 ft, chest, critical: wound of 12, down, −4."
    )
    assert [row[0] for row in rows(view.roster) if "Down" in row] == [*"CEFGHI"]
    assert len(history(window)) == len(ATTACKS)
    for _ in range(2):
        press(window, "Ctrl+Z")
    assert (hurts(window)[2], len(rows(view.log))) == ((9, 0), len(ATTACKS) - 2)
