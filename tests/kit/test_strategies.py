import enum
import itertools
from typing import Annotated, Literal

import attrs
import pytest
from golden.recording import plugin_of
from hypothesis import given, seed, settings
from hypothesis import strategies as st
from kit.tiny_packs import ability, hero, item, pack

import dotarules as dr
from dotarules import effects as fx
from dotarules._formats.converter import by_tag
from dotarules.testing import _generating, strategies

BUILT_IN = {
    kind
    for kind in (getattr(fx, name) for name in fx.__all__)
    if isinstance(kind, type) and issubclass(kind, fx.Word)
} - {fx.Word, fx.Effect, fx.Status, fx.Trigger, fx.Amount, fx.Condition, fx.Selector}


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


#: These come only in a trigger that is applied, so whole catalogs would take minutes to show them.
OWN_END = {fx.Moment.ENDS, fx.Moment.RUNS_OUT}


@pytest.mark.slow
def test_effects_apply_statuses_that_wait_for_their_own_end():
    def moments(effects):
        return [value for value in contents(effects) if isinstance(value, fx.Moment)]

    assert never_drawn(OWN_END, st.tuples(*[strategies.effects()] * 8), moments) == set()


@pytest.mark.slow
def test_catalogs_use_the_whole_vocabulary():
    def features(catalog):
        for value in contents((*catalog.cards.values(), *catalog.keywords.values())):
            yield type(value)
            if isinstance(value, enum.Enum):
                yield type(value), value  # Members of two string enums may be equal.
        yield from (item.tier for item in catalog.items.values())

    enums = [dr.Target, dr.DamageKind, fx.Moment, fx.Party, fx.Kind]
    enums += [kind for kind in BUILT_IN if issubclass(kind, enum.Enum)]
    members = {(kind, x) for kind in enums for x in kind} - {(fx.Moment, x) for x in OWN_END}
    assert len(BUILT_IN) > 30
    assert (
        never_drawn({*BUILT_IN, *members, dr.Mode, 1, 2, 3}, strategies.catalogs(), features)
        == set()
    )


def test_words_that_name_a_card_load_even_if_it_chooses_a_hero():
    knight = hero(ability(fx.Damage(1)))
    runes = drawn(strategies.runes(["mine:knight/spell", "mine:charm"]), 150)
    runes = [attrs.evolve(card, id=f"rune_{n}") for n, card in enumerate(runes)]
    catalog = dr.load_catalog([], plugins={"mine": pack(knight, item(), *runes)})
    assert len(catalog.runes) == len(runes)


def test_a_word_is_made_from_its_annotations_alone(monkeypatch):
    @attrs.frozen
    class Volley(fx.Effect):
        arrows: Annotated[int, fx.Limit(12, 20)]
        side: Literal["left", "right"]
        each: Annotated[tuple[fx.HowMuch, ...], fx.Limit(3)]
        resolve = describe = None

        def scope_given(self, field, scope):
            return scope | fx.Scope.THAT_MUCH

    def features(word):
        return [word.side, *map(type, word.each)] if isinstance(word, Volley) else []

    def with_volley(role):
        return {"volley": Volley} if role is fx.Effect else by_tag(role)

    monkeypatch.setattr(_generating, "by_tag", with_volley)
    effects = strategies.effects(["so:that_nothing_is_cached"])
    assert never_drawn({"left", "right", int, fx.Stat, fx.ThatMuch}, effects, features) == set()


@pytest.mark.slow
def test_a_short_form_holds_what_its_expansion_may():
    def features(status):
        return map(type, fx.walk(status, skip=fx.Let)) if type(status) is fx.OnDamaged else ()

    assert never_drawn([fx.ThatMuch], strategies.statuses(), features) == set()


def test_house_rules_vary_every_field():
    usual = attrs.asdict(dr.HouseRules(max_rounds=8), recurse=False)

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
