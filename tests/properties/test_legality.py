from hypothesis import given
from properties.playing import candidates, choosers, decisions, examples, new_games

import dotarules as dr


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


def fits(game, refusal):
    """Tell from the view alone whether a refusal's reason is true."""
    action, code = refusal.action, dr.RefusalCode
    view = game.view(action.player)
    slot, aimed = getattr(action, "hero", None), getattr(action, "target", None)
    hero = view.hero(slot) if isinstance(slot, dr.Slot) else None
    target = aimed and view.hero(aimed)
    card = next(filter(None, (getattr(action, x, None) for x in ("ability", "item", "rune"))), None)
    reasons = {
        code.HERO_DEFEATED: lambda: not hero.alive,
        code.ALREADY_LEARNED: lambda: card in hero.learned,
        code.ULTIMATE_LOCKED: lambda: card == game.catalog.heroes[hero.card].ultimate.id,
        code.NOT_LEARNED: lambda: card not in hero.learned,
        code.NOT_EQUIPPED: lambda: refusal.card not in hero.items,
        code.NOT_IN_HAND: lambda: card not in (view.hand or ()),
        code.DUPLICATE_ITEM: lambda: card in hero.items,
        code.ON_COOLDOWN: lambda: hero.cooldowns[card] == refusal.needed > view.round,
        code.NOT_ENOUGH_MANA: lambda: hero.mana < game.catalog.abilities[card].cost,
        code.ALREADY_TARGETED: lambda: target.marked,
        code.ALREADY_ATTACKED: lambda: target.attacked,
        code.MUST_ACT: lambda: isinstance(action, dr.Pass),
    }
    return reasons.get(refusal.code, lambda: action.player in view.to_act)()


@examples(25)
@given(choosers, new_games)
def test_each_refusal_gives_a_true_reason_in_both_languages(chooser, game):
    actions = [list(candidates(game, player)) for player in (0, 1)]
    for chosen in decisions(game, chooser):
        alike = [action for action in actions[chosen.player] if type(action) is type(chosen)]
        for refusal in filter(None, map(game.check, chooser.choices(alike, k=6))):
            assert fits(game, refusal), refusal
            assert game.describe(refusal, "en") != game.describe(refusal, "es")
