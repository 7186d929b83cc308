"""How two versions of an entry, of the house rules or of a campaign differ, in words."""

from collections.abc import Iterable

from armorgui.core.campaign.campaign import Campaign
from armorgui.core.campaign.joining import Clash
from armorgui.core.ruleset.house_rules import HouseRules
from armorgui.core.values.fields import FieldSpec, field_specs
from armorgui.core.values.model import Choice
from armorgui.core.values.readers import Style, reader_for
from armorgui.core.values.units import Units
from armorgui.core.values.words import listed, some_of

_MOST_NAMES = 12


def entry_difference(clash: Clash, units: Units) -> str:
    """Say how two versions differ, such as "Bulldog: Damage is 1d4 here and 2d4 for them."."""
    parts = []
    for name, spec in field_specs(type(clash.ours)).items():
        ours, theirs = getattr(clash.ours, name), getattr(clash.theirs, name)
        if ours != theirs and name != "note":
            parts.append(_versus(spec, _value(spec, ours, units), _value(spec, theirs, units)))
    return f"{clash.ours.name}: {'; '.join(parts)}."


def house_rule_differences(ours: HouseRules, theirs: HouseRules, units: Units) -> list[str]:
    return [
        f"{_versus(spec, ours.setting(name, units), theirs.setting(name, units))}."
        for name, spec in field_specs(type(ours)).items()
        if getattr(ours, name) != getattr(theirs, name)
    ]


def left_behind(before: Campaign, after: Campaign, units: Units) -> str:
    """List in words all that a change of rules has dropped; empty if nothing."""

    def lost(ids: Iterable[str]) -> list[str]:
        entries = (before.gear.find(id_) for id_ in dict.fromkeys(ids) if id_ not in kept)
        return [entry.name for entry in entries if entry]

    kept, members = after.ids_in_use | after.left_out, before.members
    house, specs = before.house_rules, field_specs(type(before.house_rules))
    kinds = {
        "worn": lost(layer.item for member in members for layer in member.layers),
        "carried": lost(id_ for member in members for id_ in member.character.weapons),
        "owned, in another outfit or kept for the tailor": lost(
            id_
            for m in members
            for id_ in sorted(m.character.ids_in_use - set(m.character.weapons))
        ),
        "classes": sorted(_classes(before) - _classes(after)),
        "ticked threats": lost(before.threats),
        "left out of the setting": lost(sorted(before.left_out)),
        "let into the setting": [
            each.name for each in before.gear.entries if each.id in before.let_in - after.let_in
        ],
        "house rules": [f"{specs[n].title} {house.setting(n, units)}" for n in house.changed()],
        "homebrew": [entry.name for entry in before.custom.entries],
    }
    parts = (f"{some_of(names, _MOST_NAMES)} ({kind})" for kind, names in kinds.items() if names)
    return "; ".join(parts)


def _classes(campaign: Campaign) -> set[str]:
    return {id_ for member in campaign.members if (id_ := member.character.character_class)}


def _versus(spec: FieldSpec, ours: str, theirs: str) -> str:
    return f"{spec.title} is {ours} here and {theirs} for them"


def _value(spec: FieldSpec, value: object, units: Units) -> str:
    if value is None:
        return "not set"
    if reader := reader_for(spec):
        return reader.write(value, Style(units))
    if isinstance(value, Choice):
        return spec.label(value)
    if isinstance(value, bool):
        return "ticked" if value else "not ticked"
    return listed(value) if isinstance(value, tuple) else str(value)
