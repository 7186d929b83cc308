"""The base of each rule system's house rules."""

from typing import ClassVar

from pydantic import Field

from armorgui.core.gear.catalog import Source
from armorgui.core.ruleset.hit_spread import USUAL_SPREAD, HitSpread
from armorgui.core.values.fields import field_specs
from armorgui.core.values.model import Choice, Frozen
from armorgui.core.values.numbers import written
from armorgui.core.values.units import Units


class HouseRules(Frozen):
    """Rulings that groups dispute. Each has a default, a title and a one-sentence description."""

    ESTIMATES: ClassVar[frozenset[str]] = frozenset()
    """The system's own rules whose default is a stand-in for a missing number."""

    hit_spread: HitSpread = Field(
        default=USUAL_SPREAD,
        title="Where hits land",
        description="For previews, the tailor and a fight's odds. No rule book has such a table.",
    )

    def source(self, name: str) -> Source:
        if name in self.changed():
            return Source.YOURS
        return Source.ESTIMATE if name in {"hit_spread", *self.ESTIMATES} else Source.RULES

    def setting(self, name: str, units: Units) -> str:
        """One rule's value in words."""
        value, measure = getattr(self, name), field_specs(type(self))[name].measure
        if value is None:
            return "not set"
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, Choice):
            return value.label
        if isinstance(value, int | float):
            value = units.text(measure, value) if measure else written(value, 4)
        estimate = self.source(name) is Source.ESTIMATE
        return Source.ESTIMATE.mark(str(value)) if estimate else str(value)

    def changed(self) -> list[str]:
        """The names of the rules that differ from their defaults."""
        specs = field_specs(type(self))
        return [name for name, value in self if value != specs[name].default]
