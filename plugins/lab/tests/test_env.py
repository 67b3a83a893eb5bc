"""The PettingZoo environment."""

import copy
import pickle
import random
import re
import subprocess
import sys
import warnings

import numpy as np
import pytest
from dotarules_lab.env import env
from hypothesis import given, settings
from hypothesis import strategies as st

import dotarules as dr
from dotarules import effects as fx
from dotarules.testing import Placed, Scenario

with warnings.catch_warnings():
    # PettingZoo's checks import its own games in a way that it has deprecated.
    warnings.simplefilter("ignore", DeprecationWarning)
    from pettingzoo import test as pettingzoo_checks
    from pettingzoo.utils.wrappers import TerminateIllegalWrapper

AGENTS = ("player_0", "player_1")


@pytest.fixture(scope="module")
def everything():
    return env(dr.load_catalog(["base", "frostbite", "legends"]), dr.HouseRules(max_rounds=12))


def steps(table, seed):
    """Play a game at random, pausing before each decision."""
    table.reset(seed=seed)
    choose = random.Random(seed).choice
    while not table.game.outcome:
        yield table.game
        table.step(choose(np.flatnonzero(table.last()[0]["action_mask"])))


def same(first, second):
    return all(np.array_equal(first[key], second[key]) for key in ("observation", "action_mask"))


# It warns of a mask in the observation, and of an empty one at the end, in all but its own games.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array")
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably should be")
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
def test_pettingzoos_api_test(capsys):
    table = env()
    for seed, agent in enumerate(AGENTS):
        table.action_space(agent).seed(seed)
    pettingzoo_checks.api_test(table, num_cycles=300)
    assert "Passed API test" in capsys.readouterr().out


def test_a_seed_decides_this_game_and_the_next():
    pettingzoo_checks.seed_test(env, num_cycles=100)
    seeds = []
    for table in (env(), env()):
        table.reset(seed=np.int64(3))
        first = table.game.seed
        table.reset()
        seeds.append((first, table.game.seed))
    assert seeds[0] == seeds[1]
    assert seeds[0][0] != seeds[0][1]


def pickled(table):
    return pickle.loads(pickle.dumps(table))


def next_seed(table):
    table.reset()
    return table.game.seed


@pytest.mark.parametrize("copied", [copy.deepcopy, pickled])
def test_a_copy_repeats_the_later_games_only_if_there_was_a_seed(copied):
    table = env()
    for _ in range(2):  # Before any game, and during one.
        other = copied(table)
        assert next_seed(table) != next_seed(other)
    table.reset(seed=1)
    other = copied(table)
    assert next_seed(table) == next_seed(other)


@pytest.mark.slow
@pytest.mark.parametrize("packs", [["base", "frostbite"], ["legends"]])
@settings(max_examples=3, deadline=None)
@given(seed=st.integers(0, 2**32), first=st.integers(0, 19))
def test_it_survives_a_pickle_at_any_step(packs, seed, first):
    table, choose = env(dr.load_catalog(packs), render_mode="ansi"), random.Random(seed).choice
    table.reset(seed=seed)
    other = pickled(table)
    for number, agent in enumerate(table.agent_iter()):
        if number % 20 == first or table.terminations[agent]:
            other = pickled(other)
        (seen, *ours), (theirs_seen, *theirs) = table.last(), other.last()
        assert (other.agent_selection, theirs) == (agent, ours)
        assert same(seen, theirs_seen)
        action = None if table.terminations[agent] else choose(np.flatnonzero(seen["action_mask"]))
        table.step(action)
        other.step(action)
        assert other.render() == table.render()
    assert other.agents == []
    assert next_seed(pickled(other)) == next_seed(table)


@pytest.mark.parametrize("flags", ["truncations", "terminations"])
@pytest.mark.parametrize("stopped", [AGENTS, AGENTS[:1]])
def test_a_game_that_is_stopped_from_outside_ends_with_dead_steps(flags, stopped):
    table = env()
    table.reset(seed=1)
    getattr(table, flags).update(dict.fromkeys(stopped, True))
    with pytest.raises(ValueError, match="only valid action is None"):
        table.step(1)
    retired = []
    for agent in table.agent_iter():
        _, reward, terminated, truncated, _ = table.last()
        retired.append((agent, reward, terminated or truncated))
        table.step(None)
    assert retired == [(agent, 0, True) for agent in AGENTS]
    assert (table.agents, table.game.history) == ([], ())


def test_pettingzoos_wrapper_makes_an_illegal_action_lose():
    table = TerminateIllegalWrapper(env(), illegal_reward=-1)
    table.reset(seed=1)
    table.last()
    table.step(0)
    rewards = {}
    for agent in table.agent_iter():
        rewards[agent] = table.last()[1]
        table.step(None)
    assert rewards == {"player_0": -1, "player_1": 0}


@pytest.mark.parametrize("seed", range(3))
def test_the_mask_is_the_legal_actions_in_every_pack(everything, seed):
    for game in steps(everything, seed):
        for player, agent in enumerate(AGENTS):
            seen, actions = everything.observe(agent), everything.actions(player)
            assert everything.observation_space(agent).contains(seen)
            allowed = {actions[number] for number in np.flatnonzero(seen["action_mask"])}
            assert allowed == set(game.legal_actions(player))


@pytest.mark.parametrize("slots", [1, 3])
def test_the_mask_is_the_legal_actions_under_other_numbers(slots):
    regeneration = fx.EachRound([fx.Apply(fx.Shield(1))])
    rules = dr.HouseRules(item_slots=slots, ultimate_round=1, max_rounds=8, passives=[regeneration])
    table = env(house_rules=rules)
    for game in steps(table, 1):
        mask = table.last()[0]["action_mask"]
        assert mask.sum() == len(game.legal_actions(game.to_act[0]))


def test_modes_have_numbers_and_keywords_and_counters_are_seen():
    weak = dr.Keyword(id="weak", name="Weak", statuses=[fx.Less(fx.Stat.COST, fx.X())])
    doings = [fx.Apply(fx.KeywordStatus("weak", x)) for x in (1, 2)]
    doings += [
        fx.Gain(what, n) for what in (fx.Counters("mine:a"), fx.Stat.COUNTERS) for n in (1, 2)
    ]
    modes = [
        dr.Mode(id=f"m{n}", name="M", target=dr.Target.SELF, effects=[effect])
        for n, effect in enumerate(doings)
    ]
    horn = dr.Item(id="horn", name="Horn", tier=1, active=dr.Active(modes=modes))
    pack = dr.PackFile(items=(horn,), keywords=(weak, dr.Keyword(id="a", name="A")))
    catalog, seen = dr.load_catalog(["base"], plugins={"mine": pack}), set()
    start = Scenario(catalog, [Placed("dummy:strength", items=["mine:horn"])], phase=dr.Phase.ITEMS)
    table, uses = env(start.game.catalog), start.game.legal_actions(0)[:-1]
    assert table.encode(start.game.view(0))["action_mask"].sum() == len(modes) + 1
    for use in uses:
        game = start.game.copy()
        game.apply(use)
        seen.add(table.encode(game.view(0))["observation"].tobytes())
    assert len(seen) == len(modes)


def test_a_number_means_the_same_to_both_seats():
    table = env()
    for ours, theirs in zip(table.actions(0), table.actions(1), strict=True):
        swapped = re.sub(r'("player": ?)(\d)', lambda x: f"{x[1]}{1 - int(x[2])}", dr.dumps(ours))
        assert dr.loads(swapped, dr.Action) == theirs
    assert len(set(table.actions(0))) == table.action_space("player_0").n


def test_an_observation_holds_no_secret_of_the_opponent(everything):
    """Deal the opponent's hand, sealed choices and dice anew: only its own observation changes."""
    table, redealt = everything, set()
    for number, game in enumerate(steps(table, 5)):
        for player in (0, 1) if game.round <= 3 else ():
            other = dr.Game.from_view(game.catalog, game.view(player), seed=number)
            assert same(table.observe(AGENTS[player]), table.encode(other.view(player)))
            real, dealt = game.view(1 - player), other.view(1 - player)
            for secret in ("hand", "sealed"):
                if set(getattr(real, secret)) != set(getattr(dealt, secret)):
                    redealt.add(secret)
                    theirs = table.observe(AGENTS[1 - player])["observation"]
                    assert not np.array_equal(theirs, table.encode(dealt)["observation"])
    assert redealt == {"hand", "sealed"}


@pytest.mark.parametrize(("rounds", "prizes"), [(100, [-1, 1]), (1, [0, 0])])
def test_only_the_end_is_rewarded(rounds, prizes):
    table = env(house_rules=dr.HouseRules(max_rounds=rounds))
    assert {table.last(observe=False)[1] for _ in steps(table, 1)} == {0}
    final = {}
    for agent in table.agent_iter():
        _, final[agent], terminated, truncated, _ = table.last()
        assert (terminated, truncated) == (True, False)
        table.step(None)
    assert sorted(final.values()) == prizes
    assert [final[agent] == 1 for agent in AGENTS] == [
        table.game.outcome.winner == x for x in (0, 1)
    ]
    with pytest.raises(RuntimeError, match="the game is over"):
        table.step(0)


@pytest.mark.parametrize(
    ("action", "error", "cause"),
    [
        (0, dr.IllegalAction, "Player 1"),
        (-1, ValueError, "action must be from 0 to"),
        (10**6, ValueError, "action must be from 0 to"),
        (1.0, TypeError, "action must be a whole number"),
        (True, TypeError, "action must be a whole number"),
        (None, TypeError, "action must be a whole number"),
    ],
)
def test_a_bad_action_changes_nothing(action, error, cause):
    table = env()
    table.reset(seed=1)
    with pytest.raises(error, match=cause):
        table.step(action)
    assert (table.game.history, table.agent_selection) == ((), "player_0")


def test_other_mistakes_are_named():
    table, game = env(), dr.Game(dr.load_catalog(["base", "legends"]), seed=1)
    for mistake, cause in [
        (lambda: table.step(0), r"call reset\(\) first"),
        (lambda: table.action_space("player_2"), "there is no agent 'player_2'"),
        (lambda: table.actions(-1), "player must be 0 or 1"),
        (lambda: table.encode(game.view(0)), "other cards"),
        (lambda: table.encode(game.view(None)), "not a spectator's"),
        (lambda: table.encode(game), "must be a View"),
        (lambda: table.reset(seed="1"), "seed must be a whole number"),
        (lambda: env(render_mode="rgb_array"), "render_mode must be"),
        (lambda: env("base"), "catalog"),
    ]:
        with pytest.raises((RuntimeError, TypeError, ValueError), match=cause):
            mistake()


def test_both_ways_to_render_tell_the_same_game(capsys):
    told, printed = (
        env(None, dr.HouseRules(max_rounds=2), render_mode=x) for x in ("ansi", "human")
    )
    text = "".join([told.render() for _ in steps(told, 1)]) + told.render()
    assert list(steps(printed, 1))
    assert capsys.readouterr().out == text
    assert text.count("Round 2") == 1


def test_without_the_extra_the_error_names_it():
    code = "import sys; sys.modules['pettingzoo'] = None; import dotarules_lab.env"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert "install dotarules-lab with its rl extra" in run.stderr
