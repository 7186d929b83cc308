"""The figure stands still, hides what is covered, and shows every layer when cut away."""

from itertools import combinations, product

import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPdfWriter

from armorgui.core.gear.body import Facing, Location
from armorgui.core.gear.pictures import Folder
from armorgui.gui.art.cutaway import UNCUT, cuts_of
from armorgui.gui.art.figure import Figure
from armorgui.gui.art.layers import stack
from armorgui.gui.art.parts import piece_parts
from armorgui.gui.art.sprites import shrunk
from tests.gui.art.outfits import (
    BODIES,
    RECT,
    SUIT,
    dressed_in,
    jumble,
    painted,
    piece,
    solid_rows,
)
from tests.making import wearing

pytestmark = pytest.mark.usefixtures("qapp")

TEN = (
    *("shirt", "reinforced-corset", "silk-vest-10", "cotton-vest-10", "mesh-mail"),
    *("hunting-vest", "cuirass", "bulletproof-jacket", "everyday-clothes", "winter-coat"),
)


def front(loadout, **options):
    return Figure(loadout, Facing.FRONT, RECT, **options)


def at(x, y):
    """A point of the drawings, in RECT."""
    return QPointF(x + 10.5, y + 26.5)


def parts_of(loadout, facing=Facing.FRONT):
    return [piece_parts(worn.piece, loadout.character.body, facing) for worn in loadout.outfit]


@pytest.mark.parametrize("rect", [RECT, QRectF(30, 40, 180, 150), QRectF(30, 10, 90, 380)])
def test_it_is_whole_and_of_one_size_and_place_whatever_is_worn(rect):
    bare = Figure(dressed_in(), Facing.FRONT, rect)
    assert rect.contains(bare.bounds)
    assert max(bare.bounds.width() / rect.width(), bare.bounds.height() / rect.height()) > 0.95
    floors = set()
    for count, cut_away in product(range(11), (False, True)):
        figure = Figure(jumble(count, count), Facing.FRONT, rect, cut_away=cut_away)
        assert figure.bounds == bare.bounds
        rows = {y: row for y, row in enumerate(solid_rows(painted(figure))) if 1 in row}
        assert rect.top() <= min(rows) < bare.bounds.top() + bare.bounds.height() / 15
        assert rect.left() <= min(row.find(1) for row in rows.values())
        assert max(row.rfind(1) for row in rows.values()) < rect.right()
        floors.add((max(rows), rows[max(rows)]))
    assert len(floors) == 1  # The foot of the stand, pixel for pixel.


# Each wraps its location in these rows of the drawings, and is among the tightest that do.
WRAPS = [
    (piece("shirt", *SUIT), range(56, 164)),  # Down to the cuffs, past which a longer one shows.
    (piece("jacket-and-jeans", "torso", "legs"), range(70, 354)),
    (piece("chemise", "torso", "legs"), range(70, 312)),
    (piece("corset"), range(100, 166)),
    (piece("leather-cap", "head"), range(-6, 26)),
]


@pytest.mark.parametrize("body", BODIES)
@pytest.mark.parametrize(("outer", "rows"), WRAPS, ids=[each["picture"] for each, _ in WRAPS])
def test_nothing_pokes_through_what_is_worn_over_it(outer, rows, body):
    """By the pixels: a piece underneath adds none to the outline, but for rounding."""
    alone = solid_rows(painted(front(dressed_in(outer, body=body))))
    for picture in Folder.PIECES.ids:
        figure = front(dressed_in(piece(picture, *outer["covers"]), outer, body=body))
        both = solid_rows(painted(figure))
        for y in (row + 26 for row in rows):
            if both[y] != alone[y]:
                ends = [(row.find(1), row.rfind(1)) for row in (both[y], alone[y])]
                assert ends[0] == pytest.approx(ends[1], abs=1), (picture, y)


def test_hit_testing_follows_what_is_tucked_in():
    dress, coverall = piece("dress", *SUIT), piece("coverall", *SUIT)
    puff, skirt, between_the_legs = at(45, 80), at(55, 290), at(100, 290)
    alone, under = front(dressed_in(dress)), front(dressed_in(dress, coverall, body="woman"))
    for point in (puff, skirt, between_the_legs):
        assert (alone.layer_at(point), under.layer_at(point)) == (0, None)
        assert painted(under).pixelColor(point.toPoint()).alpha() == 0
    assert under.layer_at(at(100, 120)) == 1


def test_a_skirt_flares_out_below_a_jacket():
    figure = front(dressed_in(piece("dress", *SUIT), piece("nylon-jacket"), body="woman"))
    assert figure.layer_at(at(55, 290)) == 0


def test_long_trousers_hide_a_hem_but_not_shoes():
    def at_the_foot(picture):
        figure = front(dressed_in(piece(picture, *SUIT), piece("hauberk", *SUIT)))
        return figure.layer_at(at(84, 335))

    assert (at_the_foot("kirtle"), at_the_foot("suit")) == (None, 0)


@pytest.mark.parametrize("facing", Facing)
def test_every_layer_shows_in_the_cut_away_whatever_the_order(facing):
    for seed in range(100):
        layers = stack(parts_of(jumble(seed, 1 + seed % 10), facing), cut_away=True)
        assert not any(shrunk(layer.visible, 1).isEmpty() for layer in layers), seed


@pytest.mark.parametrize("body", BODIES)
def test_ten_layers_each_show_a_strip_five_units_wide(body):
    loadout = wearing(*TEN, version=2, character={"body": body})
    layers = stack(parts_of(loadout), cut_away=True)
    assert all(shrunk(layer.visible, 2).boundingRect().height() > 15 for layer in layers)
    figure = front(loadout, cut_away=True)
    assert [figure.layer_at(figure.anchors[index]) for index in range(10)] == list(range(10))
    assert 1 not in front(loadout).anchors  # Dressed, the corset is out of sight.


def test_vest_stays_whole_only_while_the_sleeve_beneath_shows():
    pieces = [piece("corset", "torso", "arms"), piece("corset")]
    assert set(cuts_of(parts_of(dressed_in(*pieces)))[1].values()) == {UNCUT}
    pieces.append(piece("suit", "arms", "head"))
    assert 0 in front(dressed_in(*pieces), cut_away=True).anchors


@pytest.mark.parametrize("body", BODIES)
def test_the_crosshair_is_on_its_location_and_the_torsos_on_any_vest(body):
    for seed, cut_away in product(range(12), (False, True)):
        pieces = [piece(name, *SUIT) for name in Folder.PIECES.ids[seed::12]]
        figure = front(dressed_in(*pieces[: seed % 4], body=body), cut_away=cut_away)
        assert [figure.location_at(figure.target(each)) for each in Location] == [*Location]
    for vest in ("silk-vest", "corset", "hunting-vest", "mesh-vest", "cuirass"):
        figure = front(dressed_in(piece(vest), body=body))
        assert figure.layer_at(figure.target(Location.TORSO)) == 0


def test_a_skirt_is_the_legs_and_thin_air_is_nothing():
    bare, gowned = front(dressed_in()), front(dressed_in(piece("dress", *SUIT)))
    assert (bare.location_at(at(55, 290)), gowned.location_at(at(55, 290))) == (None, "legs")
    assert bare.layer_at(RECT.center()) is None
    assert gowned.layer_at(QPointF(0, 0)) is None


@pytest.mark.parametrize("rect", [RECT, QRectF()])
@pytest.mark.parametrize("cut_away", [False, True])
def test_fifty_layers_still_paint(rect, cut_away):
    figure, every = Figure(jumble(0, 50), Facing.FRONT, rect, cut_away=cut_away), range(50)
    image = painted(figure, highlight=every, flagged=every)
    assert image.pixelColor(rect.center().toPoint()).alpha() > 0


def test_each_mark_and_each_body_changes_the_picture():
    dry = front(wearing("shirt", "silk-vest-10"))
    images = [
        painted(dry),
        painted(dry, highlight=[1]),
        painted(dry, flagged=[1]),
        painted(dry, target=Location.HEAD),
        painted(front(wearing("shirt", "silk-vest-10 wet"))),
        *(painted(Figure(dressed_in(body=b), f, RECT)) for b, f in product(BODIES, Facing)),
    ]
    assert all(one != other for one, other in combinations(images, 2))


def test_paper_gets_vectors(tmp_path):
    path = tmp_path / "figure.pdf"
    writer = QPdfWriter(str(path))
    with QPainter(writer) as painter:
        front(jumble(0, 4), cut_away=True).paint(painter)
    assert b"/Subtype /Image" not in path.read_bytes()


def test_description_runs_from_the_outside_in():
    loadout = wearing("shirt", "silk-vest-10 wet", version=2, character={"body": "man"})
    assert Figure(loadout, Facing.BACK, RECT).description() == (
        "A man seen from the back, wearing from the outside in: Silk vest, 10 layers (wet); Shirt."
        " Warm skin; hair: dark brown, side parting; mustache."
    )
    assert front(dressed_in()).description() == "A mannequin seen from the front, wearing nothing."
