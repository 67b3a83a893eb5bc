import enum
import inspect
import itertools

import attrs
import pytest
from golden.recording import plugin_of
from hypothesis import given, seed, settings

import dotarules as dr
from dotarules import effects as fx
from dotarules.testing import strategies

BUILT_IN = {
    kind
    for kind in (getattr(fx, name) for name in fx.__all__)
    if isinstance(kind, type)
    and issubclass(kind, fx.Effect | fx.Status)
    and not inspect.isabstract(kind)
}


def drawn(strategy, count, batch=0):
    values = []
    draw = given(strategy)(lambda value: values.append(value))
    seed(batch)(settings(max_examples=count)(draw))()
    return values


def never_drawn(wanted, strategy, features):
    """Draw until each wanted feature has been seen, and give those that 10,000 values lack.

    What Hypothesis draws depends on its version, and on the constants in whichever modules have
    been imported. So no sample of a fixed size is sure to hold a rare feature.
    """
    missing = set(wanted)
    for batch in range(200):
        for value in drawn(strategy, 50, batch):
            missing.difference_update(features(value))
        if not missing:
            break
    return missing


def contents(value):
    yield value
    if isinstance(value, tuple):
        for member in value:
            yield from contents(member)
    elif attrs.has(type(value)):
        yield from contents(attrs.astuple(value, recurse=False))


@pytest.mark.slow
def test_catalogs_use_the_whole_vocabulary():
    def features(catalog):
        for value in contents(tuple(catalog.cards.values())):
            # With its class, because members of two string enums may be equal.
            yield (type(value), value) if isinstance(value, enum.Enum) else type(value)
        yield from (item.tier for item in catalog.items.values())

    members = {(kind, x) for kind in (dr.Target, dr.DamageKind, fx.Who, fx.Measure) for x in kind}
    assert len(BUILT_IN) > 30
    assert never_drawn({*BUILT_IN, *members, 1, 2, 3}, strategies.catalogs(), features) == set()


def test_house_rules_vary_every_field():
    usual = attrs.asdict(dr.HouseRules(max_rounds=8))

    def features(rules):
        return [(name, getattr(rules, name) == value) for name, value in usual.items()]

    wanted = itertools.product(usual, (True, False))
    assert never_drawn(wanted, strategies.house_rules(), features) == set()


@pytest.mark.parametrize(
    ("strategy", "kind"),
    [
        (strategies.effects, fx.Effect),
        (strategies.statuses, fx.Status),
        (strategies.heroes, dr.Hero),
        (strategies.items, dr.Item),
        (strategies.runes, dr.Rune),
    ],
)
def test_a_strategy_makes_its_kind_and_by_default_names_no_card(strategy, kind):
    values = drawn(strategy(), 40)
    assert all(isinstance(value, kind) for value in values)
    assert not any(isinstance(x, fx.Teach | fx.Forget) for x in contents(tuple(values)))


def test_games_stop_in_every_phase_that_asks_for_a_move():
    games = strategies.games(dr.load_catalog([], plugins={"base": plugin_of("base")}))
    automatic = {dr.Phase.PASSIVES, dr.Phase.MANA}
    assert never_drawn(set(dr.Phase) - automatic, games, lambda game: [game.phase]) == set()


def test_a_strategy_has_a_short_repr():
    # Hypothesis warns about a long one whenever a strategy is filtered.
    assert len(repr(strategies.games())) < 30_000


def test_bad_arguments():
    with pytest.raises(TypeError, match="abilities must be a list"):
        strategies.effects("base:sven/warcry")
    with pytest.raises(TypeError, match="catalog must be"):
        strategies.games("base")
    with pytest.raises(ValueError, match="max_moves must be"):
        strategies.games(max_moves=-1)
