"""A body with its hair, hat and clothes, in view box coordinates."""

from collections.abc import Sequence

from armorgui.core.campaign.appearance import NONE, Face
from armorgui.core.campaign.character import Character
from armorgui.core.gear.body import Facing, Location
from armorgui.core.gear.entries import Piece
from armorgui.core.gear.palettes import Palette
from armorgui.gui.art.cloth import draw_layer
from armorgui.gui.art.cutaway import UNCUT
from armorgui.gui.art.head import Head, draw_cropped, head_of
from armorgui.gui.art.layers import stack
from armorgui.gui.art.parts import PAINTING_ORDER, body_part, piece_parts
from armorgui.gui.art.sprites import Canvas, Group


def face_of(character: Character) -> Face | None:
    """Return a character's appearance in full, or None for the wooden mannequin."""
    return character.appearance.on(character.body) if character.body else None


class Person:
    """Everything that is drawn of a character from one side, over the given locations."""

    def __init__(
        self,
        character: Character,
        pieces: Sequence[Piece],
        facing: Facing,
        *,
        cut_away: bool = False,
        locations: Sequence[Location] = PAINTING_ORDER,
    ) -> None:
        body, face = character.body, face_of(character)
        skin = Palette.SKIN.swatches[face.skin].value if face else None
        self.bare = tuple([body_part(body, facing, where, skin) for where in locations])
        outfit = [
            [part for part in piece_parts(piece, body, facing) if part.location in locations]
            for piece in pieces
        ]
        self.layers = stack(outfit, cut_away=cut_away)
        helmets = {
            index: drawn
            for index, layer in enumerate(self.layers)
            for drawn in layer.parts
            if drawn.part.location is Location.HEAD
        }
        self.under_hair = min(helmets, default=len(outfit))
        """How many layers the hair lies over."""
        self.face = face._replace(hat=NONE) if face and helmets else face
        """As it is seen: a helmet replaces a hat."""
        self.head = Head()
        if body and self.face:
            parts = tuple([drawn.part for drawn in helmets.values()])
            cut = max((drawn.cut for drawn in helmets.values()), default=UNCUT)
            self.head = head_of(body, self.face, facing, parts, cut)

    def draw(self, canvas: Canvas) -> None:
        draw_cropped(canvas, self.head.behind)
        canvas.draw(Group(self.bare))
        for layer in self.layers[: self.under_hair]:
            draw_layer(canvas, layer)
        draw_cropped(canvas, self.head.over)
        for layer in self.layers[self.under_hair :]:
            draw_layer(canvas, layer)
