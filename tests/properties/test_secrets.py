"""Change only the secrets, and all that the other side can learn stays equal."""

import attrs
from hypothesis import given
from properties.playing import (
    VIEWERS,
    any_action,
    candidates,
    choosers,
    decisions,
    examples,
    new_games,
    odds_or_refusal,
    restarted,
)

import dotarules as dr
from dotarules.testing import strategies

SEALED = (dr.Phase.PICK, dr.Phase.LEARN, dr.Phase.EQUIP)


def meaning(game, line, player):
    try:
        return game.parse(line, player)
    except (dr.IllegalAction, dr.UnclearMove) as error:
        return str(error)


def learnable(game, player, probes):
    """What a player can find out now, but for the log."""
    odds = [odds_or_refusal(game, action) for action in game.legal_actions(player)[:4]]
    odds += [
        game.forecast(x)
        for x, known in zip(game.legal_actions(player), odds[:], strict=False)
        if known
    ]
    return game.view(player), game.options(player), [game.check(x) for x in probes], odds


def probes_for(game, chooser):
    """Give a function that picks actions to ask about, most of them of the step's own kind."""
    actions = [list(candidates(game, player)) for player in (0, 1)]

    def probes(player, like):
        alike = [action for action in actions[player] if type(action) is type(like)]
        return chooser.choices(alike, k=10) + chooser.choices(actions[player], k=2)

    return probes


@examples(30)
@given(choosers, new_games)
def test_a_game_made_from_a_view_shows_that_view(chooser, game):
    def compare(viewer):
        view = game.view(viewer)
        guess = dr.Game.from_view(game.catalog, view, seed=chooser.getrandbits(32))
        assert guess.view(viewer) == view

    for _ in decisions(game, chooser):
        compare(chooser.choice(VIEWERS))
    for viewer in VIEWERS:
        compare(viewer)


@examples(25)
@given(choosers, new_games)
def test_the_seed_and_the_opponents_hand_change_no_option_or_forecast(chooser, game):
    probes = probes_for(game, chooser)
    for action in decisions(game, chooser):
        if chooser.random() < 0.25:
            player = action.player
            other = dr.Game.from_view(game.catalog, game.view(player), seed=chooser.getrandbits(32))
            asked = probes(player, action)
            assert learnable(other, player, asked) == learnable(game, player, asked)
            if game.phase is dr.Phase.RUNE:
                line = game.notation(asked[0])
                assert meaning(other, line, player) == meaning(game, line, player)


@examples(25)
@given(choosers, new_games)
def test_sealed_choices_show_only_that_the_player_has_finished(chooser, game):
    probes = probes_for(game, chooser)
    for action in decisions(game, chooser):
        if game.phase not in SEALED or game.to_act != (0, 1) or chooser.random() < 0.5:
            continue
        hider, seeker = action.player, 1 - action.player
        asked = probes(seeker, action)

        def known(world, seeker=seeker, asked=asked):
            logs = world.events(seeker), world.events(None)
            return learnable(world, seeker, asked), world.view(None), logs

        undecided, finished = known(game), []
        for world in (game.copy(), game.copy()):
            while hider in world.to_act:
                assert known(world) == undecided
                world.apply(chooser.choice(world.legal_actions(hider)))
            finished.append((known(world), world.frames(seeker), world.frames(None)))
        assert finished[0] == finished[1]


@examples(25)
@given(choosers, new_games)
def test_a_retraction_leaves_no_trace_but_that_the_player_had_finished(chooser, game):
    for action in decisions(game, chooser):
        if game.phase in SEALED and game.to_act == (0, 1) and chooser.random() < 0.5:
            hider, world = action.player, game.copy()
            finished = world.apply(action)
            assert world.retract(hider) == action
            reopened = (dr.ChoicesReopened(hider),) if finished else ()
            assert world.events(1 - hider) == game.events(1 - hider) + finished + reopened
            for player in (0, 1):
                assert learnable(world, player, []) == learnable(game, player, [])


def any_correction(game, chooser):
    """Give a hero, and arguments for ``adjust`` that may change what it can choose."""
    hero, items = chooser.choice(game.view(None).heroes), list(game.catalog.items)
    wanted = [
        choice.item for x in (0, 1) for choice in game.legal_actions(x) if hasattr(choice, "item")
    ]
    corrections = [
        {"life": 0},
        {"mana": 1},
        {"learned": hero.learned[1:]},
        {"learned": [game.catalog.heroes[hero.card].abilities[0].id]},
        {"apply": dr.effects.Stun()},
        {"items": hero.items[1:]},
        {"items": [*hero.items[:1], *chooser.sample(wanted, bool(wanted))]},
        {"items": chooser.sample(items, min(len(items), 2))},
    ]
    return hero.slot, chooser.choice(corrections)


def assert_corrections_keep_secrets(game, chooser):
    """At the start of each sealed step, correct games that differ only in a player's choices."""

    def outcome(world, hider, slot, correction):
        try:
            world.adjust(slot, **correction)
        except dr.SetupError as error:
            return str(error)
        if (world.round, world.phase) != (game.round, game.phase):
            return "revealed"
        return [(world.events(x), world.view(x), world.frames(x)) for x in (1 - hider, None)]

    for _ in decisions(game, chooser):
        if game.phase not in SEALED[1:] or game.to_act != (0, 1):
            continue
        hider, finished, undecided = chooser.randrange(2), [], []
        for world in [game.copy() for _ in range(3)]:
            while hider in world.to_act:
                undecided.append(world.copy())
                world.apply(chooser.choice(world.legal_actions(hider)))
            finished.append(world)
        slot, correction = any_correction(game, chooser)
        for worlds in (finished, undecided[:3]):
            first, *others = [outcome(world, hider, slot, correction) for world in worlds]
            assert others == [first] * len(others), (hider, slot, correction)


@examples(10)
@given(choosers, new_games)
def test_a_correction_shows_nothing_of_sealed_choices(chooser, game):
    assert_corrections_keep_secrets(game, chooser)


@examples(4)
@given(choosers, strategies.games(dr.load_catalog(["base"]), max_moves=0))
def test_nor_does_one_with_the_base_pack(chooser, game):
    assert_corrections_keep_secrets(game, chooser)


def without_own_draws(game, viewer):
    log = game.events(viewer)
    return [
        x
        for x in log
        if not (isinstance(x, dr.RuneDrawn | dr.RuneDiscarded) and x.player == viewer)
    ]


def frames_but_own_runes(game, viewer):
    own = dr.RuneDrawn | dr.RuneDiscarded
    return [
        (
            None if isinstance(event, own) and event.player == viewer else event,
            view if viewer is None else attrs.evolve(view, hand=None, legal_actions=()),
        )
        for event, view in game.frames(viewer)
    ]


@examples(30)
@given(choosers, new_games)
def test_other_draws_and_deck_orders_change_no_log_frame_or_public_view(chooser, game):
    decks = [chooser.sample(deck, len(deck)) for deck in game.decks]
    other = restarted(game, seed=game.seed + 1, decks=decks)
    while game.outcome is None:
        action = any_action(game, chooser)
        if other.check(action) is not None:
            assert isinstance(action, dr.PlayRune)
            action = dr.Pass(action.player)
        events = game.apply(action)
        rolls = [event.face for event in events if isinstance(event, dr.DieRolled)]
        assert other.apply(action, rolls) == events
        assert other.view(None) == game.view(None)
        if chooser.random() < (0.5 if isinstance(action, dr.PlayRune) else 0.03):
            viewer = chooser.choice(VIEWERS)
            assert frames_but_own_runes(other, viewer) == frames_but_own_runes(game, viewer)
    for viewer in VIEWERS:
        assert without_own_draws(other, viewer) == without_own_draws(game, viewer)
