"""The rule systems, by id. To add one, see docs/adding-rules.md."""

from typing import Any

from armorgui.core.campaign.ruleset import RuleSet
from armorgui.core.errors import unknown
from armorgui.core.values.model import clean_id
from armorgui.rules.classic_fantasy.ruleset import ClassicFantasy
from armorgui.rules.rigid_soft.ruleset import RigidSoft
from armorgui.rules.victorian.ruleset import Victorian

DEFAULT_RULES = "victorian"
RULESETS: dict[str, RuleSet[Any, Any, Any]] = {
    rules.id: rules for rules in (Victorian(), RigidSoft(), ClassicFantasy())
}


def register(rules: RuleSet[Any, Any, Any]) -> None:
    RULESETS[rules.id] = rules


def ruleset(id_: str) -> RuleSet[Any, Any, Any]:
    if rules := RULESETS.get(clean_id(id_)):
        return rules
    raise unknown("rule system", id_, RULESETS)
