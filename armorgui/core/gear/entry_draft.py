"""An entry while it is being typed: what is wrong with it, field by field."""

from collections.abc import Mapping
from typing import Any

from pydantic import ValidationError

from armorgui.core.errors import MISSING
from armorgui.core.gear.entries import Entry
from armorgui.core.values.checking import findings
from armorgui.core.values.fields import field_specs


class EntryDraft:
    def __init__(self, model: type[Entry], values: Mapping[str, Any]) -> None:
        self.model = model
        defaults = {name: spec.default for name, spec in field_specs(model).items()}
        self.values = defaults | dict(values)
        self._typed: dict[str, str] = {}
        usual = self._suggestions()
        self._chosen = {name for name in usual if self.values[name] != usual[name]}
        """The fields that no suggestion may change."""

    @property
    def unused(self) -> frozenset[str]:
        return self.model.unused_fields(self.values)

    def set(self, name: str, value: object, typed: str = "") -> dict[str, object]:
        """Set a field, and return the others that followed it, as ammunition follows caliber."""
        before = self._suggestions()
        self.values[name], self._typed[name] = value, typed
        self._chosen.add(name)
        following = {
            other: usual
            for other, usual in self._suggestions().items()
            if other not in self._chosen and usual != before.get(other)
            # A name can tell more, but a new name makes nothing doubtful.
            if not (name == "name" and usual is None)
        }
        self.values |= following
        return following

    def _suggestions(self) -> Mapping[str, object]:
        """Return the usual values. Words after a number (".32 Short") count as part of the name."""
        words = [self.values["name"] or "", *self._typed.values()]
        return self.model.suggestions(self.values | {"name": "; ".join(words)})

    def read(self) -> tuple[Entry | None, dict[str, str]]:
        """Validate the draft. Return the entry, or else None and a message for each bad field."""
        unused = self.unused
        given = {k: v for k, v in self.values.items() if v is not None and k not in unused}
        # The model names one needed field at a time, and only once all else is right.
        faults = dict.fromkeys(self.model.needed_fields(self.values) - given.keys(), MISSING)
        try:
            return self.model.model_validate(given), {}
        except ValidationError as error:
            # A fault of the whole entry is shown under its name.
            return None, faults | {
                str(path[0]) if path else "name": message for path, message in findings(error)
            }
