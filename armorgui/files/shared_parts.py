"""The keys that a loadout file and a campaign file share, and their checks."""

from collections.abc import Collection, Iterable
from functools import cache
from typing import Any, TypeVar

from pydantic import Field, create_model

from armorgui.core.campaign.campaign import Campaign, Member
from armorgui.core.campaign.character import Ids
from armorgui.core.errors import InputError, as_typed, unknown
from armorgui.core.gear.entries import Gear
from armorgui.core.ruleset.extras import ClassTable
from armorgui.core.ruleset.house_rules import HouseRules
from armorgui.core.ruleset.parts import Rules
from armorgui.core.values.checking import checked
from armorgui.core.values.model import Frozen, Id, Name
from armorgui.files.custom import Custom, custom_document, custom_model
from armorgui.files.json_text import SCHEMA
from armorgui.files.saved_log import SavedLog
from armorgui.rules import DEFAULT_RULES, ruleset

F = TypeVar("F", bound="SharedParts")

_ALWAYS_WRITTEN = {
    *("dexterity", "defensive_adjustment", "defense_bonus", "hit_points", "wounds", "bruises")
}


class Setting(Frozen):
    """What exists in this game's world."""

    left_out: Ids = Field(default=(), description="The ids of built-in pieces and weapons.")
    let_in: Ids = Field(default=(), description="The ids of built-in pieces of another setting.")


class SharedParts(Frozen):
    format: str
    version: int
    name: Name = ""
    ruleset: Id = DEFAULT_RULES
    house_rules: HouseRules | None = None
    custom: Custom | None = None
    threats: tuple[Id, ...] = Field(
        default=(), fail_fast=True, description="The ids of the ticked weapons."
    )
    setting: Setting | None = None
    log: SavedLog | None = None


def model_for(base: type[F], rules: Rules) -> type[F]:
    """Return a subclass of `base` that uses one rule system's house rules, pieces and weapons."""
    model: type[F] = _model_for(base, rules)
    return model


@cache
def _model_for(base: type[SharedParts], rules: Rules) -> Any:
    own: dict[str, Any] = {
        "house_rules": (rules.house_rules_model | None, None),
        "custom": (custom_model(rules) | None, None),
    }
    return create_model(base.__name__, __base__=base, __doc__=base.__doc__, **own)


def read_shared(base: type[F], document: dict[str, Any]) -> tuple[F, Campaign]:
    """Validate a document. Return the file's model, and its campaign with no characters yet."""
    schema = document.pop(SCHEMA, None)
    try:
        rules = ruleset(as_typed(document.get("ruleset", DEFAULT_RULES)))
    except InputError as error:
        raise InputError(f"ruleset: {error}") from error
    file = checked(model_for(base, rules), document)
    setting = file.setting or Setting()
    campaign = Campaign(
        rules,
        file.house_rules or rules.house_rules_model(),
        members=(),
        custom=file.custom.gear(rules, "custom") if file.custom else Gear(),
        threats=tuple(dict.fromkeys(file.threats)),
        left_out=frozenset(setting.left_out),
        let_in=rules.catalog.other_setting.intersection(setting.let_in) - set(setting.left_out),
        schema=schema,
    )
    _check_ids("threats[{}]", file.threats, "weapon", campaign.gear.weapons)
    if file.setting:
        built_in = dict.fromkeys(entry.id for entry in rules.catalog.gear.entries)
        _check_ids("setting.left_out[{}]", setting.left_out, "built-in entry", built_in)
        _check_ids("setting.let_in[{}]", setting.let_in, "built-in entry", built_in)
    return file, campaign


def check_member(campaign: Campaign, member: Member) -> None:
    """Raise InputError, with the place inside the character, if a member uses an unknown id."""
    gear, character = campaign.gear, member.character
    outfits = {"layers": member.layers}
    outfits |= {f"character.outfits[{n}].layers": o.layers for n, o in enumerate(character.outfits)}
    for place, layers in outfits.items():
        _check_ids(place + "[{}].item", (layer.item for layer in layers), "piece", gear.pieces)
    _check_ids("character.weapons[{}]", character.weapons, "weapon", gear.weapons)
    _check_ids("character.owns[{}]", character.owns, "piece", gear.pieces)
    _check_ids("character.tailor.keep[{}]", character.tailor.keep, "piece", gear.pieces)
    if character.character_class and (table := campaign.rules.extra(ClassTable)):
        _check_ids("character.character_class", [character.character_class], "class", table.classes)


def heading(format_: str, version: int, campaign: Campaign, name: str) -> dict[str, Any]:
    schema = {} if campaign.schema is None else {SCHEMA: campaign.schema}
    return {
        "format": format_,
        "version": version,
        **schema,
        "name": name,
        "ruleset": campaign.rules.id,
    }


def shared_document(campaign: Campaign, *, with_marks: bool) -> dict[str, Any]:
    document = {
        "house_rules": campaign.house_rules.model_dump(mode="json", exclude_defaults=True),
        "custom": custom_document(campaign.custom, campaign.mark if with_marks else None),
        "threats": list(campaign.threats),
    }
    lists = {"left_out": campaign.left_out, "let_in": campaign.let_in}
    if setting := {key: sorted(ids) for key, ids in lists.items() if ids}:
        document["setting"] = setting
    return document


def member_document(member: Member) -> dict[str, Any]:
    character = member.character
    return {
        "character": character.model_dump(include=_ALWAYS_WRITTEN)
        | character.model_dump(mode="json", exclude_defaults=True),
        "layers": [layer.model_dump(exclude_defaults=True) for layer in member.layers],
        **({"log_id": member.log_id} if member.log_id else {}),
    }


def _check_ids(place: str, ids: Iterable[str], what: str, known: Collection[str]) -> None:
    for index, id_ in enumerate(ids):
        if id_ not in known:
            raise InputError(unknown(what, id_, known).cause, place.format(index))
