"""Requests for Big Two's house rules."""

from dataclasses import asdict, replace
from typing import Any

from twobad.app.answers import Adjustment
from twobad.app.solo import Handlers
from twobad.bigtwo import Rules
from twobad.bigtwo.refusals import BadRules
from twobad.bigtwo.rules import NEEDS
from twobad.table.protocol.codec import Message


class HouseRules(Message):
    rules: dict[str, Any]


class Change(HouseRules):
    setting: str


def read_rules(request: HouseRules) -> dict[str, Any]:
    return Rules.of(request.rules).to_dict()


def adjust(request: Change) -> Adjustment:
    """Starts from the changed setting, and adds each other one that can go with those so far."""
    given, setting = request.rules, request.setting
    needs = NEEDS.get(setting, {}) if given.get(setting) else {}
    rules, clashing = Rules.of({name: given[name] for name in given if name == setting} | needs), {}
    for name, classic in asdict(Rules()).items():
        try:
            rules = replace(rules, **{name: (given | needs).get(name, classic)})
        except BadRules:
            clashing[name] = classic
    needed = {name: value for name, value in needs.items() if given.get(name) != value}
    return {"needed": needed, "clashing": clashing}


HANDLERS: Handlers = {"rules": read_rules, "adjust": adjust}
