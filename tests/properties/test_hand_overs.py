"""Two people at the site's one screen keep their secrets and their choices, whatever is tapped."""

import json
import random
import secrets
from pathlib import Path

import pytest

import dotarules as dr

CATALOG = dr.load_catalog(["base"])
TEAMS = [["base:sven", "base:viper", "base:lina"]] * 2
TAPS = 70


@pytest.fixture
def load_page(monkeypatch):
    """Give a function that starts the page's Python anew, and gives the way to ask it things."""
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "docs" / "_app" / "python")
    monkeypatch.setattr(secrets, "randbits", random.Random(0).getrandbits)
    from dotarules_site.session import Session

    def load():
        session = Session()

        def ask(method, **arguments):
            request = json.dumps({"method": method, "arguments": arguments, "lang": "en"})
            return json.loads(session.answer(request))["result"]

        return ask

    return load


def any_tap(screen, chooser):
    """Choose among the buttons that the page draws for a screen, or a reload."""
    player = screen["table"]["view"]["player"]
    actions = [way["action"] for choice in screen["choices"] for way in choice["ways"]]
    weights = {
        "act": 12 * bool(actions),
        "hint": 0.5 * bool(actions),
        "resign": 0.3 * (player is not None),
        "take_seat": 8 * (player is None and screen["chooser"] is not None),
        "keep_move": 3 * screen["undoing"],
        "undo": 3 * screen["can_undo"],
        "look": 0.5,
        "reload": 1,
    }
    (tap,) = chooser.choices(list(weights), list(weights.values()))
    if tap in ("act", "resign"):
        action = chooser.choice(actions) if tap == "act" else {"type": tap, "player": player}
        return "act", {"action": action}
    return tap, {}


def owners(longer, shorter):
    """Give the players whose choices were made or revealed by the one move between two saves."""
    after, before = (dr.loads(save, dr.Game, catalog=CATALOG) for save in (longer, shorter))
    assert after.history[:-1] == before.history
    revealed = {x for x in (0, 1) if before.view(x).sealed and not after.view(x).sealed}
    return {after.history[-1].action.player} | revealed


@pytest.mark.parametrize("seed", range(6))
def test_no_secret_is_shown_and_no_choice_is_undone_without_a_hand_over(load_page, seed):
    chooser, ask = random.Random(seed), load_page()
    game = dr.Game(CATALOG, TEAMS if seed % 2 else None, seed=seed)
    screen = ask("open", save=dr.dumps(game), against=None)
    seated, agreed, seen, undone = None, set(), set(), 0
    for _ in range(TAPS):
        last, (tap, arguments) = screen, any_tap(screen, chooser)
        if tap == "reload":
            ask, seated = load_page(), None
            screen = ask("open", save=last["save"], against=None)
        elif tap == "hint":
            assert ask(tap) in screen["table"]["view"]["legal_actions"]
        else:
            screen = ask(tap, **arguments)
        if tap == "undo":
            agreed = {seated}
        elif tap == "take_seat":
            seated = last["chooser"]
            agreed.add(seated)

        view = screen["table"]["view"]
        if view["player"] is None:
            seated = None
            assert not any([view["hand"], view["sealed"], view["legal_actions"]])
            assert screen["choices"] == screen["table"]["sealed"] == screen["table"]["runes"] == []
            assert ask("hint") is None
        else:
            assert view["player"] == seated
            seen.add(seated)
        if screen["save"] != last["save"] and tap != "act":
            assert tap == "undo" or (tap == "take_seat" and last["undoing"])
            assert owners(last["save"], screen["save"]) <= agreed
            undone += 1
    assert seen == {0, 1}
    assert undone
