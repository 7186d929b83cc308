"""What the tailor is asked: the threats, the money, what is owned, and the other limits."""

from functools import partial

from PySide6.QtWidgets import QWidget

from armorgui.analysis.attackers import Attackers
from armorgui.analysis.tailor.constraints import Constraints
from armorgui.core.campaign.buying import not_owned
from armorgui.core.campaign.character import TailorWishes
from armorgui.core.gear.body import ARMOR
from armorgui.core.values.fields import field_specs
from armorgui.core.values.numbers import signed
from armorgui.core.values.words import capitalized, some_of
from armorgui.gui.actions import character
from armorgui.gui.dialogs.asking import run_dialog
from armorgui.gui.dress.tabs.tailor.owned import OwnedList
from armorgui.gui.dress.tabs.tailor.pieces import PiecesDialog
from armorgui.gui.dress.tabs.tailor.threats import ThreatList
from armorgui.gui.look.text import tip
from armorgui.gui.state.workspace import Workspace
from armorgui.gui.widgets.accessibility import set_tooltip
from armorgui.gui.widgets.boxes import TintedBox, column, holder, row
from armorgui.gui.widgets.buttons import FoldButton, Switch, button, quiet_button
from armorgui.gui.widgets.flow import Flow
from armorgui.gui.widgets.forms.choices import TickBox
from armorgui.gui.widgets.forms.editors import figure_box, show_value
from armorgui.gui.widgets.forms.figures import ExplainedBy
from armorgui.gui.widgets.labels import label
from armorgui.text.lasting import side_name, threat_names, wielder_names
from armorgui.text.pronouns import pronouns

_CAPTIONS = {
    "attack_bonus": "Their attack bonus",
    "strength": "Their Strength bonus",
    "max_weight_lb": "Most weight",
    "max_dex_penalty": "Most Dexterity lost",
}
_MOST_NAMED = 4
_OTHER_SIDE = 1


class WishesForm(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        specs, set_limit = field_specs(TailorWishes), partial(character.set_limit, workspace)
        self.boxes = {
            name: figure_box(specs[name], ExplainedBy.PANEL)
            for name in ("max_cost_usd", *_CAPTIONS)
        }
        for name, box in self.boxes.items():
            box.setPlaceholderText("any" if specs[name].optional else "")
            box.edited.connect(partial(set_limit, name))
        self.boxes["max_cost_usd"].setPlaceholderText("plenty")
        self._parts = {
            name: holder(row(label(caption, "note"), self.boxes[name], spacing=6))
            for name, caption in _CAPTIONS.items()
        }
        bonus, strength, weight, dexterity = self._parts.values()
        self.side = Switch("Judge against", ["Threats", ""])
        self.against = FoldButton("Threats and their ranges")
        self.threats = ThreatList(workspace, bonus, strength)

        self._has, self.owns = label(), FoldButton("Armor that is owned")
        self.owns.setMinimumWidth(self.fontMetrics().horizontalAdvance("n") * 28)
        self._and_owns = label()
        self.owned = OwnedList(workspace)
        self._not_owned = label(role="note", wrap=True)
        self.own_worn = button("", partial(character.own_what_is_worn, workspace))
        self.own_worn.setProperty("look", "small")
        self._offer = holder(row((self._not_owned, 1), self.own_worn))

        self.hidden, self.agile = TickBox("Must stay hidden"), TickBox("No Dexterity lost")
        self.off_the_shelf = TickBox("Off the shelf only")
        self.hidden.edited.connect(partial(set_limit, "unnoticed"))
        self.agile.edited.connect(lambda on: set_limit("max_dex_penalty", 0 if on else None))
        self.off_the_shelf.edited.connect(partial(set_limit, "off_the_shelf"))
        set_tooltip(self.off_the_shelf, tip("Buy nothing that is made to order."))

        self.more = quiet_button("", "More limits", lambda: None)
        self.more.setCheckable(True)
        self.pieces_button = button("", lambda: run_dialog(PiecesDialog(self, workspace)))
        self.pieces_button.setProperty("look", "small")
        self.more.setObjectName("link")
        further = TintedBox()
        further.setLayout(column(Flow(weight, dexterity, self.pieces_button), margins=(10, 6)))

        self.against.setMinimumWidth(self.fontMetrics().horizontalAdvance("n") * 22)
        whom = holder(row((self.against, 1), self.more, spacing=6))
        money = holder(row(self._has, self.boxes["max_cost_usd"], self._and_owns, spacing=6))
        self.setLayout(
            column(
                Flow(
                    holder(row(label("Against"), self.side, spacing=6)), whom, stretchy=whom, gap=6
                ),
                further,
                self.threats,
                Flow(money, self.owns, stretchy=self.owns, gap=6),
                self.owned,
                Flow(self.hidden, self.agile, self.off_the_shelf),
                self._offer,
                spacing=6,
            )
        )
        folds = ((self.against, self.threats), (self.owns, self.owned), (self.more, further))
        for opener, fold in folds:
            fold.hide()
            opener.toggled.connect(fold.setVisible)
        self.owns.toggled.connect(self._show_belongings)

    def opponents(self) -> Attackers | None:
        """Return the campaign's other side, if that is chosen in place of the threats."""
        return self._other_side() if self.side.choice == _OTHER_SIDE else None

    def _other_side(self) -> Attackers | None:
        return Attackers.opposing(self._workspace.campaign, self._workspace.member)

    def show_constraints(self, constraints: Constraints) -> None:
        loadout, units = self._workspace.loadout, self._workspace.units
        name = side_name(self._workspace.member.side.other) if self._other_side() else ""
        self.side.offer(_OTHER_SIDE, name)
        self.side.setVisible(bool(name))
        rules, attackers, wishes = loadout.rules, constraints.attackers, loadout.character.tailor
        weapons = (loadout.weapon(each.weapon) for each in attackers.threats if not each.wielder)
        used = {"max_weight_lb"}.union(*map(rules.attack_options, weapons))
        if rules.dexterity_penalty(loadout) is not None:
            used.add("max_dex_penalty")
        for name, part in self._parts.items():
            part.setVisible(name in used)
        for name, box in self.boxes.items():
            show_value(box, getattr(wishes, name), units)

        against = some_of(threat_names(loadout, attackers, units), _MOST_NAMED)
        if "attack_bonus" in used:
            against += f", at {signed(attackers.attack_bonus)}"
        if "strength" in used and attackers.strength:
            against += f", Strength {signed(attackers.strength)}"
        self.against.show_text(wielder_names(attackers) or against)
        self.threats.show_attackers(attackers)

        pieces = loadout.offered.pieces
        for tick, is_on, applies in (
            (self.hidden, wishes.unnoticed, rules.notice(loadout) is not None),
            (self.agile, wishes.max_dex_penalty == 0, "max_dex_penalty" in used),
            (
                self.off_the_shelf,
                wishes.off_the_shelf,
                any(p.made_to_order for p in pieces.values()),
            ),
        ):
            tick.show_value(is_on)
            tick.setVisible(applies)
        chosen = len(constraints.keep) + len(constraints.leave_out.intersection(pieces))
        self.pieces_button.setText(f"Keep or leave out{_count(chosen)}…")
        # A limit that is folded away must not be forgotten.
        folded = [chosen > 0, wishes.max_weight_lb is not None, bool(wishes.max_dex_penalty)]
        self.more.setText(f"More limits{_count(sum(folded))}")
        self._show_belongings()

    def _show_belongings(self) -> None:
        loadout = self._workspace.loadout
        who = pronouns(loadout.character)
        they = capitalized(who.they)
        self._has.setText(f"{they} {who.have}")
        self._and_owns.setText(f"to spend, and own{who.s}")
        owned = map(loadout.piece, loadout.character.owns)
        self.owns.show_text(" · ".join(p.name for p in owned if p.slot in ARMOR) or "no armor")
        if self.owns.isChecked():
            self.owned.refresh()
        self._not_owned.setText(f"{capitalized(who.their)} armor is not all marked as owned.")
        self.own_worn.setText(f"{they} own{who.s} what {who.they} wear{who.s}")
        self._offer.setVisible(bool(not_owned(loadout)))


def _count(number: int) -> str:
    return f" ({number:,})" if number else ""
