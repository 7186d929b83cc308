"""`armorgui ammo`."""

from typing import Annotated

import typer

from armorgui.cli.common import AsJson, from_options, print_json, print_table, say
from armorgui.core.errors import InputError
from armorgui.core.values.model import Choice
from armorgui.core.values.numbers import written
from armorgui.files.disk import about
from armorgui.rules.heavy_ammunition import ESTIMATE_NOTE, Plate, rounds


class Order(Choice):
    NAME = "name"
    THICKNESS = "thickness"
    ANGLE = "angle"
    RANGE = "range"


_SORT_FIELDS = {Order.THICKNESS: "thickness_mm", Order.RANGE: "range_m"}


def ammo(
    thickness: Annotated[
        str | None, typer.Option(metavar="MM", help="The plate's thickness in millimeters.")
    ] = None,
    angle: Annotated[str | None, typer.Option(metavar="DEGREES", help="From head-on.")] = None,
    range_: Annotated[
        str | None, typer.Option("--range", metavar="DISTANCE", help="Meters, or 500 ft, 700 yd.")
    ] = None,
    sort: Annotated[
        str | None, typer.Option(metavar="COLUMN", help="name, thickness, angle or range.")
    ] = None,
    as_json: AsJson = False,
) -> int:
    """Heavy ammunition: which rounds pierce a plate."""
    plate = _plate(thickness, angle, range_)
    table = list(rounds())
    if sort is not None:
        with about("--sort"):
            order = Order.read(sort)
        table.sort(key=lambda each: getattr(each, _SORT_FIELDS.get(order, order.value)))
    judged = [(each, each.against(plate) if plate else None) for each in table]
    if as_json:
        documents = [
            each.model_dump(exclude_none=True) | (answer._asdict() if answer else {})
            for each, answer in judged
        ]
        print_json({"rounds": documents})
        return 0
    print_table(
        ("Round", "Pierces", "Steel", "Angle", "Range", *(("This plate", "Why") if plate else ())),
        (
            (
                each.name,
                each.thickness,
                each.steel,
                f"{written(each.angle)}°",
                f"{written(each.range_m)} m",
                *((answer.label(), answer.reason) if answer else ()),
            )
            for each, answer in judged
        ),
    )
    say("", *(f"{each.name}: {each.note}" for each in table if each.note))
    if plate:
        say(ESTIMATE_NOTE)
    return 0


def _plate(thickness: str | None, angle: str | None, range_: str | None) -> Plate | None:
    if thickness is None and angle is None and range_ is None:
        return None
    if thickness is None or range_ is None:
        raise InputError("a plate needs both --thickness and --range")
    return from_options(Plate, thickness_mm=thickness, angle=angle or 0, range_m=range_)
