"""Each short form plays exactly like the general words that it stands for."""

import random
from copy import deepcopy

import attrs
import pytest
from hypothesis import assume, given, reject
from kit.tiny_packs import ability, hero, item, pack, rune
from properties.playing import choosers, decisions, examples, new_games, restarted

import dotarules as dr
from dotarules import effects as fx
from dotarules._formats.converter import by_tag
from dotarules._model.walking import rewritten
from dotarules._model.words import ROLES
from dotarules._packs.checking import checked_catalog
from dotarules.testing import Placed, Scenario

SHORT = {x for role in ROLES for x in by_tag(role).values() if x.expanded is not fx.Word.expanded}
HIT, MEND = fx.Damage(3, dr.DamageKind.PURE), fx.Heal(2)
EXAMPLES = [
    fx.GainMana(fx.Die()),
    fx.BurnMana(2),
    fx.IfLife(24, [fx.To(fx.Who.ITS_ALLIES, [HIT])], [MEND]),
    fx.IfAlly([MEND], [HIT]),
    fx.Stun(),
    fx.Silence(),
    fx.Mute(),
    fx.Disarm(),
    fx.Invisible(),
    fx.OnHit([fx.Lose(fx.Stat.MANA, fx.ThatMuch()), fx.Discard()]),
    fx.OnAttacked([HIT]),
    fx.OnDamaged([MEND]),
    fx.OnCast([HIT]),
    fx.OnKill([MEND]),
    fx.Lifesteal(50),
    fx.Cleave(50),
    fx.Reflect(50),
    fx.Redirect("damage", fx.Who.WEAKEST_ENEMY, 50),
]


def expanded(value):
    return rewritten(value, lambda word: word.expanded())


def in_general_words(catalog):
    cards = expanded(deepcopy(catalog._contents()[1]))
    assert not SHORT & set(map(type, fx.walk(cards)))
    return checked_catalog(catalog.packs, cards, (), set())


def assert_plays_alike(game, catalog, chooser):
    twin = restarted(game, catalog=catalog, house_rules=expanded(game.house_rules))
    for action in decisions(game, chooser):
        assert twin.legal_actions(action.player) == game.legal_actions(action.player)
        twin.apply(action)
    assert twin.events(0) == expanded(game.events(0))
    assert twin.view(0) == expanded(game.view(0))


def game_with(word):
    """Start a short game in which every hero can give a word to a hero of either side."""
    effect = fx.Apply(word, 3) if isinstance(word, fx.Status) else word
    spell = ability(fx.Damage(1), effect, target=dr.Target.ANY)
    heroes = [attrs.evolve(hero(spell, x, life=25), id=x.value) for x in dr.Attribute]
    # With the goad, heroes attack their allies too.
    goad = item(effect, fx.ExtraAttack(fx.Who.OTHER_ALLIES), target=dr.Target.ANY)
    cards = pack(*heroes, goad, rune(effect, target=dr.Target.ALL_ALLIES))
    catalog = dr.load_catalog([], plugins={"mine": cards})
    return dr.Game(catalog, seed=1, house_rules=dr.HouseRules(max_rounds=6))


def test_every_short_form_has_an_example():
    assert set(map(type, EXAMPLES)) == SHORT


@pytest.mark.parametrize("word", EXAMPLES, ids=lambda word: word.tag)
def test_a_short_form_plays_like_its_expansion_and_unlike_nothing(word):
    game = game_with(word)
    assert_plays_alike(game, in_general_words(game.catalog), random.Random(1))

    def course(played):
        silent = dr.StatusApplied | dr.StatusEnded
        return [event for event in played.events(0) if not isinstance(event, silent)]

    idle = game_with(fx.Modify(dr.Bonus()) if isinstance(word, fx.Status) else fx.Dispel())
    for _ in decisions(idle, random.Random(1)):
        pass
    assert course(idle) != course(game)


@pytest.mark.parametrize("cleave", [fx.Cleave(50), fx.Cleave(50).expanded()], ids=["short", "long"])
def test_cleave_on_an_ally_splashes_onto_that_allys_team(cleave):
    axe = item(fx.ExtraAttack(), target=dr.Target.ALLY, passives=[cleave])
    catalog = dr.load_catalog([], plugins={"mine": pack(axe)})
    scenario = Scenario(catalog, [Placed("dummy:strength", items=["mine:charm"])])
    scenario.play(dr.UseItem(scenario.allies[0], "mine:charm", scenario.allies[1]), rolls=[3])
    assert [scenario[slot].life for slot in scenario.allies] == [96, 92, 96]
    assert [scenario[slot].life for slot in scenario.enemies] == [100] * 3


@examples(20)
@given(choosers, new_games)
def test_a_generated_catalog_plays_like_its_expansion(chooser, game):
    # Rule 9.2 and Bears tell statuses apart by how they are written, so two must not become one.
    statuses = {
        x
        for x in fx.walk([*game.catalog.cards.values(), game.house_rules])
        if isinstance(x, fx.Status)
    }
    # An amount in a short form is read when it is applied, and in a trigger each time (rule 9.23).
    assume(not any(isinstance(getattr(x, "percent", 0), fx.Amount) for x in statuses))
    assume(len(set(map(expanded, statuses))) == len(statuses))
    try:
        catalog = in_general_words(game.catalog)
    except ValueError as error:
        if "must nest" not in str(error):  # An expansion is deeper, and may pass the limit.
            raise
        reject()
    assert_plays_alike(game, catalog, chooser)
