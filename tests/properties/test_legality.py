import random
from collections import defaultdict

import attrs
import pytest
from golden.recording import catalog_of
from hypothesis import given
from kit.tiny_packs import ability, hero, pack, rune
from properties.playing import candidates, choosers, decisions, examples, new_games

import dotarules as dr
from dotarules import effects as fx
from dotarules import rules

STEP_OF = {
    dr.Pick: dr.Phase.PICK,
    dr.Learn: dr.Phase.LEARN,
    dr.Equip: dr.Phase.EQUIP,
    dr.PlayRune: dr.Phase.RUNE,
    dr.UseItem: dr.Phase.ITEMS,
    dr.Cast: dr.Phase.ABILITIES,
    dr.Attack: dr.Phase.ATTACKS,
}
BLOCK_OF = {dr.UseItem: fx.Block.ITEMS, dr.Cast: fx.Block.CASTS, dr.Attack: fx.Block.ATTACKS}
MAY_COMPEL = (dr.Phase.PICK, dr.Phase.LEARN, dr.Phase.EQUIP, dr.Phase.ATTACKS)


@examples(25)
@given(choosers, new_games)
def test_check_accepts_exactly_the_listed_actions(chooser, game):
    actions = [list(candidates(game, player)) for player in (0, 1)]

    def compare(player):
        accepted = {action for action in actions[player] if game.check(action) is None}
        assert accepted == set(game.legal_actions(player))

    for action in decisions(game, chooser):
        if chooser.random() < 0.08:
            compare(action.player)
        if chooser.random() < 0.02:
            compare(1 - action.player)
    compare(0)


@pytest.mark.parametrize("track_hands", [True, False])
def test_a_player_whose_hand_is_empty_plays_no_rune(track_hands):
    heroes = [attrs.evolve(hero(ability(fx.Damage(1)), x), id=x.value) for x in dr.Attribute]
    catalog = dr.load_catalog([], plugins={"mine": pack(*heroes, rune(fx.Discard()))})
    game = dr.Game(catalog, seed=0, first_player=0, track_hands=track_hands)
    while game.phase is not dr.Phase.RUNE:
        game.apply(game.legal_actions(game.to_act[0])[0])
    events = game.apply(game.legal_actions(0)[0])
    assert dr.RuneDiscarded(1, None) in events
    assert game.phase is not dr.Phase.RUNE


def fits(game, refusal):
    """Tell from the view and the cards alone whether a refusal's reason is true."""
    action, code, catalog = refusal.action, dr.RefusalCode, game.catalog
    view, kind = game.view(action.player), type(action)
    slot, aimed = getattr(action, "hero", None), getattr(action, "target", None)
    hero = view.hero(slot) if isinstance(slot, dr.Slot) else None
    target = aimed and view.hero(aimed)
    card = next(filter(None, (getattr(action, x, None) for x in ("ability", "item", "rune"))), None)

    slots, usable = game.house_rules.item_slots, catalog.cards.get(card)
    usable = getattr(usable, "active", usable)

    def is_unknown():
        if kind is dr.Learn:
            own = catalog.heroes[hero.card]
            return card not in [ability.id for ability in (*own.abilities, own.ultimate)]
        return refusal.card == "no:such"

    def has_acted():
        if kind is dr.Pick:
            picked = [catalog.heroes[choice.hero].attribute for choice in view.sealed]
            return catalog.heroes[action.hero].attribute in picked
        if kind in (dr.Learn, dr.Equip):
            # A hero that has at most one ability left to learn is not asked.
            left = {x.id for x in catalog.heroes[hero.card].abilities} - set(hero.learned)
            chosen = slot in [choice.hero for choice in view.sealed]
            return chosen or (kind is dr.Learn and len(left) <= 1)
        return card in hero.used if kind is dr.UseItem else hero.acted

    def has_no_use():
        return not (
            catalog.items[card].active if kind is dr.UseItem else catalog.abilities[card].uses
        )

    def is_wrong_tier():
        held = [catalog.items[item].tier for item in hero.items]
        if catalog.items[card].tier != rules.next_tier(
            held, after_loss=True, house_rules=game.house_rules
        ):
            return True
        if action.replacing is None:
            return len(held) == slots
        return len(held) < slots or catalog.items[action.replacing].tier > min(held)

    def is_bad_target():
        use = usable.uses[action.mode] if hasattr(action, "mode") else usable
        aim = dr.Target.ENEMY if kind is dr.Attack else use.target
        chooses = aim in ("enemy", "ally", "other_ally", "any")
        hostile = aimed is not None and aimed.player != action.player
        faults = {
            "missing": lambda: chooses and aimed is None,
            "unwanted": lambda: not chooses and aimed is not None,
            "defeated": lambda: not target.alive,
            "wrong_side": lambda: aim in (("ally", "other_ally") if hostile else ("enemy",)),
            "itself": lambda: aim == "other_ally" and aimed == slot,
            "invisible": lambda: hostile and fx.Block.BEING_CHOSEN in target.blocks,
            "out_of_reach": lambda: (
                (hostile and {fx.Block.BEING_CHOSEN} < set(target.blocks))
                or (kind is dr.Attack and fx.Block.BEING_ATTACKED in target.blocks)
            ),
            "taunted": lambda: kind is dr.Attack and fx.Block.OTHER_VICTIMS in hero.blocks,
        }
        return faults[refusal.fault]()

    reasons = {
        code.GAME_OVER: lambda: view.outcome is not None,
        code.NOT_YOUR_TURN: lambda: action.player not in view.to_act,
        code.WRONG_PHASE: lambda: view.phase is not STEP_OF[kind],
        code.UNKNOWN_CARD: is_unknown,
        code.HERO_DEFEATED: lambda: not hero.alive,
        code.ALREADY_ACTED: has_acted,
        code.DISABLED: lambda: BLOCK_OF[kind] in hero.blocks,
        code.ALREADY_LEARNED: lambda: card in hero.learned,
        code.ULTIMATE_LOCKED: lambda: (
            card == catalog.heroes[hero.card].ultimate.id
            and view.round < game.house_rules.ultimate_round
        ),
        code.NOT_LEARNED: lambda: card not in hero.learned,
        code.NOT_EQUIPPED: lambda: refusal.card not in hero.items,
        code.NOT_IN_HAND: lambda: card not in (view.hand or ()),
        code.NOT_ACTIVATABLE: has_no_use,
        code.WRONG_TIER: is_wrong_tier,
        code.DUPLICATE_ITEM: lambda: card in hero.items,
        code.ON_COOLDOWN: lambda: hero.cooldowns[card] == refusal.needed > view.round,
        code.NOT_ENOUGH_MANA: lambda: hero.mana < hero.costs[card] == refusal.needed,
        code.BAD_MODE: lambda: action.mode not in usable.uses,
        code.BAD_TARGET: is_bad_target,
        code.ALREADY_TARGETED: lambda: target.marked,
        code.ALREADY_ATTACKED: lambda: target.attacked,
        code.MUST_ACT: lambda: kind is dr.Pass and view.phase in MAY_COMPEL,
    }
    return reasons[refusal.code]()


def check_reasons(game, chooser):
    """Play a game out, judge some refusals at every move, and give their codes."""
    actions = [list(candidates(game, player)) for player in (0, 1)]
    by_kind = defaultdict(list)
    for action in actions[0] + actions[1]:
        by_kind[action.player, type(action)].append(action)
    seen = set()

    def judge(probes):
        for refusal in filter(None, map(game.check, probes)):
            assert fits(game, refusal), refusal
            assert game.describe(refusal, "en") != game.describe(refusal, "es")
            seen.add(refusal.code)

    for chosen in decisions(game, chooser):
        # Near misses: the chosen action with one field from another of its kind.
        for other in chooser.choices(by_kind[chosen.player, type(chosen)], k=4):
            name = chooser.choice(attrs.fields(type(chosen))).name
            judge([other, attrs.evolve(chosen, **{name: getattr(other, name)})])
        if isinstance(chosen, dr.Cast):
            known = game.view(None).hero(chosen.hero).learned
            judge([attrs.evolve(chosen, ability=ability) for ability in known])
            judge([attrs.evolve(chosen, mode="no_such")])
        judge([dr.Pass(chosen.player), chooser.choice(chooser.choice(actions))])
    judge([dr.Pass(0)])
    return seen


@examples(25)
@given(choosers, new_games)
def test_each_refusal_gives_a_true_reason_in_both_languages(chooser, game):
    check_reasons(game, chooser)


def test_that_judges_every_code():
    games = [dr.Game(catalog_of("base"), seed=seed) for seed in range(6)]
    seen = set().union(*(check_reasons(game, random.Random(game.seed)) for game in games))
    assert seen == set(dr.RefusalCode)
