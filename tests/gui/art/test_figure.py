"""The cut-away shows every layer, and its labels stay legible."""

import random
from itertools import combinations, pairwise, product
from pathlib import Path
from typing import Any

import pytest
from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QFont, QImage, QPainter, QPdfWriter

from armorgui.core.gear.body import Facing, Location, Slot
from armorgui.core.gear.entries import Piece
from armorgui.core.gear.outfit import Worn
from armorgui.core.gear.pictures import picture_names
from armorgui.core.ruleset.problem import Severity
from armorgui.gui.art.cutaway import UNCUT, cut_away
from armorgui.gui.art.figure import Figure
from armorgui.gui.art.sprites import shrunk

pytestmark = pytest.mark.usefixtures("qapp")

LARGE = QRectF(10, 20, 420, 340)
SMALL = QRectF(10, 20, 300, 150)
NAMES = ("Shirt", "Silk vest, 10 layers", "<b>Aunt's</b> coat & very long woollen scarf", "W" * 40)


def wear(picture: str, name: str = "Piece", *, wet: bool = False, **fields: Any) -> Worn:
    return Worn(Piece(id="test", name=name, slot=Slot.VEST, picture=picture, **fields), wet)


def jumble(seed: int, count: int) -> list[Worn]:
    """Any pictures in any order over any locations, as homebrew allows."""
    rng = random.Random(seed)
    return [
        wear(
            rng.choice(picture_names()),
            rng.choice(NAMES),
            covers=tuple(rng.sample(list(Location), rng.randint(1, 4))),
            front_only=rng.random() < 0.1,
            wet=rng.random() < 0.2,
        )
        for _ in range(count)
    ]


def figure_of(outfit: list[Worn], rect: QRectF = LARGE, facing: Facing = Facing.FRONT) -> Figure:
    font = QFont()
    font.setPixelSize(12)
    return Figure(outfit, facing, rect, font)


def painted(figure: Figure, **marks: Any) -> QImage:
    image = QImage(440, 380, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        figure.paint(painter, QColor("black"), **marks)
    return image


@pytest.mark.parametrize("facing", list(Facing))
def test_every_layer_shows_whatever_the_order(facing: Facing) -> None:
    for seed in range(100):
        layers = cut_away(jumble(seed, 1 + seed % 10), facing)
        assert not any(shrunk(layer.visible, 1).isEmpty() for layer in layers), seed


def test_vest_stays_whole_only_while_the_sleeve_beneath_shows() -> None:
    outfit = [wear("corset", covers=(Location.TORSO, Location.ARMS)), wear("corset")]
    assert set(cut_away(outfit, Facing.FRONT)[1].cuts.values()) == {UNCUT}
    outfit.append(wear("suit", covers=(Location.ARMS, Location.HEAD)))
    assert not cut_away(outfit, Facing.FRONT)[0].visible.isEmpty()


@pytest.mark.parametrize("rect", [LARGE, SMALL])
@pytest.mark.parametrize("seed", range(10))
def test_labels_point_at_their_layers_and_keep_apart(seed: int, rect: QRectF) -> None:
    figure = figure_of(jumble(seed, 8), rect)
    assert sorted(label.index for label in figure.labels) == list(range(8))
    for label in figure.labels:
        assert rect.adjusted(-0.01, -0.01, 0.01, 0.01).contains(label.box)
        assert figure.layer_at(label.box.center()) == label.index
        assert figure.layer_at(label.leader[0]) == label.index
    for one, other in combinations(figure.labels, 2):
        assert one.box.intersected(other.box).height() < 0.01
        for first, second in product(pairwise(one.leader), pairwise(other.leader)):
            crossing, _ = QLineF(*first).intersects(QLineF(*second))
            assert crossing != QLineF.IntersectionType.BoundedIntersection


def test_labels_give_way_in_a_narrow_rectangle() -> None:
    assert figure_of(jumble(0, 4), QRectF(0, 0, 200, 340)).labels == []


def test_nothing_is_under_the_pointer_on_a_bare_mannequin() -> None:
    assert figure_of([]).layer_at(LARGE.center()) is None
    assert figure_of([wear("corset")]).layer_at(QPointF(0, 0)) is None


@pytest.mark.parametrize("rect", [LARGE, SMALL, QRectF()])
def test_fifty_layers_still_paint(rect: QRectF) -> None:
    everything = range(50)
    painted(
        figure_of(jumble(0, 50), rect),
        highlight=everything,
        flagged=dict.fromkeys(everything, Severity.ERROR),
    )


def test_each_mark_changes_the_picture() -> None:
    dry = figure_of([wear("shirt"), wear("silk-vest")])
    images = [
        painted(dry),
        painted(dry, highlight=[1]),
        painted(dry, flagged={1: Severity.WARNING}),
        painted(dry, flagged={1: Severity.ERROR}),
        painted(dry, target=Location.HEAD),
        painted(figure_of([wear("shirt"), wear("silk-vest", wet=True)])),
    ]
    assert all(one != other for one, other in combinations(images, 2))


def test_paper_gets_vectors(tmp_path: Path) -> None:
    path = tmp_path / "figure.pdf"
    writer = QPdfWriter(str(path))
    with QPainter(writer) as painter:
        figure_of(jumble(1, 4)).paint(painter, QColor("black"))
    assert b"/Subtype /Image" not in path.read_bytes()


def test_description_runs_from_the_outside_in() -> None:
    outfit = [wear("shirt", "Shirt"), wear("silk-vest", "Vest", wet=True)]
    assert figure_of(outfit, facing=Facing.BACK).description() == (
        "A mannequin seen from the back, wearing from the outside in: Vest (wet); Shirt."
    )
