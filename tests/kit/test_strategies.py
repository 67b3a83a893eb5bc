import inspect

import attrs
import pytest
from hypothesis import given, settings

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


def drawn(strategy, count):
    values = []
    settings(max_examples=count)(given(strategy)(lambda value: values.append(value)))()
    return values


def contents(value):
    yield value
    if isinstance(value, tuple):
        for member in value:
            yield from contents(member)
    elif attrs.has(type(value)):
        yield from contents(attrs.astuple(value, recurse=False))


def test_catalogs_use_the_whole_vocabulary():
    cards = tuple(
        x for catalog in drawn(strategies.catalogs(), 100) for x in catalog.cards.values()
    )
    found = list(contents(cards))
    assert len(BUILT_IN) > 30
    assert BUILT_IN - set(map(type, found)) == set()
    for words in (dr.Target, dr.DamageKind, fx.Who, fx.Measure):
        assert {value for value in found if isinstance(value, words)} == set(words)
    assert {card.tier for card in cards if isinstance(card, dr.Item)} == {1, 2, 3}


def test_house_rules_vary_every_field():
    rules = drawn(strategies.house_rules(), 50)
    for field in attrs.fields(dr.HouseRules):
        assert len({getattr(each, field.name) for each in rules}) > 1, field.name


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
    catalog = dr.load_catalog(["base"])
    games = drawn(strategies.games(catalog), 200)
    assert {game.phase for game in games} == set(dr.Phase) - {dr.Phase.PASSIVES, dr.Phase.MANA}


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
