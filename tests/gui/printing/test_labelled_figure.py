from itertools import combinations, pairwise, product

import pytest
from PySide6.QtCore import QLineF, QRectF

from armorgui.gui.printing.fonts import Fonts
from armorgui.gui.printing.labelled_figure import LabelledFigure
from tests.gui.art.outfits import jumble

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.mark.parametrize("seed", range(10))
def test_labels_point_at_their_layers_and_keep_apart(seed):
    rect = QRectF(10, 20, 260, 284)
    picture = LabelledFigure(jumble(seed, 10), rect, Fonts())
    assert rect.contains(picture.figure.bounds)
    assert sorted(picture.labels) == list(range(10))
    for index, label in picture.labels.items():
        assert rect.adjusted(-0.01, -0.01, 0.01, 0.01).contains(label.box)
        assert picture.figure.layer_at(label.leader[0]) == index
    for one, other in combinations(picture.labels.values(), 2):
        assert one.box.intersected(other.box).height() < 0.01
        for first, second in product(pairwise(one.leader), pairwise(other.leader)):
            crossing, _ = QLineF(*first).intersects(QLineF(*second))
            assert crossing != QLineF.IntersectionType.BoundedIntersection
