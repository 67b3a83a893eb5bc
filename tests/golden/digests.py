"""Seeded games, each reduced to one line that changes if any of its results does.

A digest reads only the classes and fields that it is given. Later releases may add fields and
kinds of event, and a record made before them must stay true. Nor does it read the words of a
card, whose spelling may change: a status is known by its source and by what it does.
"""

import enum
import hashlib
import json
import random
from collections.abc import Mapping

import attrs

import dotarules as dr
from dotarules import effects as fx

VARIANTS = {
    "standard": {},
    "real_decks": {"track_hands": False},
    "house_rules": {
        "house_rules": dr.HouseRules(
            alternation="action",
            target_limit="hostile",
            printed_mana="cap",
            pure_adds_magic_attack=False,
            attribute_bonus="any",
            failed_roll_cools_down=True,
            min_damage=1,
            max_rounds=8,
        )
    },
}
GAMES = [f"{variant}/{seed}" for variant in VARIANTS for seed in range(12)]


WORDS = (fx.Effect, fx.Status, fx.Condition)


def fields_today():
    """Give the fields of every public class that is not a word."""
    public = [getattr(dr, name) for name in dr.__all__]
    return {
        kind.__name__: [field.name for field in attrs.fields(kind) if field.name[0] != "_"]
        for kind in public
        if isinstance(kind, type) and attrs.has(kind)
    }


def plain(value, fields):
    """Turn a value into JSON data, without our own JSON, which has its own tests."""
    if isinstance(value, WORDS):
        return "word"
    if isinstance(value, enum.Enum):
        return value.value
    if isinstance(value, int | str | None):
        return value
    if isinstance(value, tuple | list):
        return [plain(member, fields) for member in value]
    if isinstance(value, Mapping):
        return {key: plain(value[key], fields) for key in sorted(value)}
    name = type(value).__name__
    return [name, *(plain(getattr(value, field), fields) for field in fields.get(name, ()))]


def digest(catalog, name, fields):
    """Play one of ``GAMES``, and digest its legal actions, its events and a view in each round."""
    variant, number = name.split("/")
    seed = int(number)
    game = dr.Game(catalog, seed=seed, **VARIANTS[variant])
    chooser, listed = random.Random(seed), 0
    actions_seen, views = [], {}
    while game.outcome is None:
        actions = game.legal_actions(game.to_act[seed % len(game.to_act)])
        listed += len(actions)
        actions_seen.append(actions)
        if game.phase is dr.Phase.ATTACKS and game.round not in views:
            views[game.round] = game.view(0)
        game.apply(actions[int(chooser.random() * len(actions))])
    events = [event for event in game.events(0) if type(event).__name__ in fields]

    def short(value):
        return hashlib.sha256(json.dumps(plain(value, fields)).encode()).hexdigest()[:12]

    return (
        f"{len(game.history)} decisions, {listed} legal, actions {short(actions_seen)}, "
        f"events {short(events)}, views {short([*views.values(), game.view(1)])}"
    )
