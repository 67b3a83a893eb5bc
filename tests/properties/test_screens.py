"""What a front end is given agrees with what the game then does."""

from collections import Counter, defaultdict

from hypothesis import given
from properties.playing import (
    VIEWERS,
    choosers,
    decisions,
    everything,
    examples,
    new_games,
    odds_or_refusal,
)

import dotarules as dr


@examples(25)
@given(choosers, new_games)
def test_the_options_are_the_legal_actions_and_true_refusals(chooser, game):
    for _ in decisions(game, chooser):
        for player in (0, 1):
            options = game.options(player)
            listed = [action for option in options for action in option.actions]
            assert Counter(listed) == Counter(game.legal_actions(player))
            assert len({(x.hero, x.card, x.mode) for x in options}) == len(options)
            for option in options:
                assert bool(option.actions) == (option.refusal is None)
                for refusal in filter(None, (option.refusal, *option.refused)):
                    assert game.check(refusal.action) == refusal


def lives_after(game, branch):
    """Follow a branch's events, as a front end would have to."""
    lives = {hero.slot: hero.life for hero in game.view(None).heroes}
    for event in branch.events:
        if isinstance(event, dr.Defeated):
            lives[event.hero] = 0
        elif getattr(event, "life", None) is not None:
            lives[event.hero] = event.life
    return lives


@examples(25)
@given(choosers, new_games)
def test_a_forecast_is_what_the_events_of_the_odds_add_up_to(chooser, game):
    for action in decisions(game, chooser):
        forecasts = game.forecast(action)
        if (branches := odds_or_refusal(game, action)) is None:
            for forecast in forecasts.values():
                assert sum(chance for _, chance in forecast.chances) == 1
                assert forecast.least <= forecast.mean <= forecast.most
            continue
        for hero in game.view(None).heroes:
            chances = defaultdict(int)
            for branch in branches:
                chances[lives_after(game, branch)[hero.slot] - hero.life] += branch.probability
            expected = dr.Forecast(
                min(chances),
                max(chances),
                sum(change * chance for change, chance in chances.items()),
                chances.get(-hero.life, 0),
                tuple(sorted(chances.items())),
            )
            assert forecasts.get(hero.slot) == (expected if any(chances) else None)


def meddle(game, chooser):
    """Give a living hero another's cards or numbers, which the rules may or may not allow."""
    heroes = game.view(None).heroes
    hero, other = chooser.choice([x for x in heroes if x.alive]), chooser.choice(heroes)
    names = chooser.sample(["life", "mana", "cooldowns", "items", "statuses"], 2)
    game.adjust(hero.slot, **{name: getattr(other, name) for name in names})


@examples(25)
@given(choosers, new_games)
def test_a_corrected_game_saves_undoes_and_replays(chooser, game):
    moments = [everything(game)]
    while game.outcome is None:
        if game.round and chooser.random() < 0.15:
            try:
                meddle(game, chooser)
            except dr.SetupError:
                assert everything(game) == moments[-1]
                continue
            viewer = chooser.choice(VIEWERS)
            view = game.view(viewer)
            assert dr.dumps(dr.Game.from_view(game.catalog, view, 1).view(viewer)) == dr.dumps(view)
        else:
            game.apply(chooser.choice(game.legal_actions(chooser.choice(game.to_act))))
        moments.append(everything(game))
    loaded = dr.loads(dr.dumps(game), dr.Game)
    for entries in chooser.choices(range(1, len(moments)), k=4):
        earlier = loaded.at(entries)
        assert everything(earlier) == moments[entries]
        earlier.undo()
        assert everything(earlier) == moments[entries - 1]
