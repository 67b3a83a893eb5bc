"""A save holds only the cards that its game can reach."""

import attrs
import pytest
from frontend.sampler import (
    HEROES,
    KNIGHT,
    TEAM,
    T,
    card,
    catalog_with,
    pack,
    play,
    seen,
    started,
)

import dotarules as dr
from dotarules import effects as fx

SPARE = [attrs.evolve(hero, id=f"spare_{n}") for n, hero in enumerate(HEROES)]
CHARM = card(dr.Item, "charm", tier=1, passives=[fx.Upgrades("more:spare_2/bolt")])
TUTOR = card(dr.Rune, "tutor", target=T.ALLY, effects=[fx.Teach("more:spare_1/reap")])
CATALOG = catalog_with(more=pack(SPARE, [CHARM], [TUTOR]))
WATER = [["sampler:water"] * 3] * 2


def reloaded(game, **options):
    return dr.loads(dr.dumps(game), dr.Game, **options)


def test_after_the_picks_other_heroes_and_runes_are_left_out():
    cards = reloaded(started(CATALOG, decks=WATER)).catalog
    assert (list(cards.heroes), list(cards.runes)) == (TEAM, ["sampler:water"])
    assert cards.items == CATALOG.items


def test_during_the_picks_every_card_is_kept():
    assert reloaded(dr.Game(CATALOG)).catalog == CATALOG


def test_a_hero_is_kept_if_a_card_can_teach_its_ability_or_the_referee_has():
    game = started(CATALOG)
    assert set(reloaded(game).catalog.heroes) == {*TEAM, "more:spare_1"}
    game.adjust(KNIGHT, learned=["more:spare_0/bash"])
    game.adjust(KNIGHT, learned=[])
    assert seen(reloaded(game).at(1)) == seen(game.at(1))


def test_a_card_that_is_only_spoken_of_keeps_its_names():
    again = reloaded(reloaded(started(CATALOG, decks=WATER)))
    assert "more:spare_2" not in again.catalog.heroes
    assert dr.describe(again.catalog.items["more:charm"], "es").endswith("Rayo (Sabia).")


def test_a_keyword_that_is_only_asked_about_is_kept():
    cure = card(dr.Item, "cure", tier=1, passives=[fx.EachRound([fx.Dispel("slow")])])
    more = pack(items=[cure])
    more.dotarules_keywords = dr.hookimpl(lambda: [card(dr.Keyword, "slow", statuses=[fx.Mute()])])
    loaded = reloaded(started(catalog_with(more=more)))
    assert dr.describe(loaded.catalog.items["more:cure"]).endswith("loses Slow.")


def test_it_replays_from_its_first_move_with_a_pick_that_was_taken_back():
    game = dr.Game(CATALOG, decks=WATER, seed=1)
    game.apply(dr.Pick(0, "more:spare_0"))
    game.retract(0)
    for player in (0, 1):
        for hero in TEAM:
            game.apply(dr.Pick(player, hero))
    loaded = reloaded(play(game))
    assert loaded.at(1).view(0).sealed == (dr.Pick(0, "more:spare_0"),)
    assert seen(loaded.at(len(game.history))) == seen(game)


@attrs.frozen
class Lottery(fx.Effect):
    tag = "own:lottery"

    def resolve(self, ctx, hero):
        ctx.teach(hero, min(ctx.catalog.abilities))

    def describe(self, text):
        return text.say("{hero} learns something")


@pytest.mark.parametrize("needs_every_card", [True, False])
def test_a_packs_own_code_may_need_any_card_unless_it_says_otherwise(monkeypatch, needs_every_card):
    monkeypatch.setattr(Lottery, "needs_every_card", needs_every_card, raising=False)
    lot = card(dr.Rune, "lot", target=T.ALLY, effects=[Lottery()])
    cards = catalog_with(more=pack(SPARE), own=pack(runes=[lot], effects=[Lottery]))
    loaded = reloaded(started(cards), catalog=cards)
    assert (loaded.catalog == cards) == needs_every_card
    # With no such rune in the decks, the save opens without that pack.
    assert list(reloaded(started(cards, decks=WATER)).catalog.heroes) == TEAM


def test_an_error_about_a_save_is_told_in_spanish():
    newer = dr.to_data(started()) | {"version": 99}
    for text, words in (
        (dr.dumps(newer), "es de una versión (99)"),
        ("", "JSON válido: falta un valor"),
        ("{}", "$.type: falta"),
    ):
        with pytest.raises(dr.FormatError) as caught:
            dr.loads(text, dr.Game)
        assert words in dr.describe(caught.value, "es")
