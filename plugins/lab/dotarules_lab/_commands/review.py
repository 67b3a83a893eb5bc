"""``dotarules review``."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import attrs
import dotarules_bots as bots
import typer

import dotarules as dr

from .._play.saves import read_game
from .._terminal import printable
from .._words import Language, Words
from . import BadInput, Exclude, Lang, Packs
from ._runs import AsJson, Seed, count_option, running

_BAR = 30


def review(
    save: Annotated[Path, typer.Argument(metavar="SAVE", help="A finished game's file.")],
    worst: Annotated[int, count_option(0, 100, "The most moves to blame a player for.")] = 3,
    seed: Seed = 0,
    as_json: AsJson = False,
    packs: Packs = None,
    exclude: Exclude = None,
    lang: Lang = Language.EN,
) -> None:
    """Show the course of a saved game, what each card did, and each player's worst moves."""
    (game, _), words = read_game(save, packs, exclude), Words(lang)
    if game.outcome is None:  # A better move might give a hand away.
        raise BadInput("this game is not over: finish it with dotarules play --load")
    with running(100, "%") as progress:
        for found in bots.review_in_steps(game, seed=seed, worst=worst):
            progress(round(100 * found.progress))
    if as_json:
        print(json.dumps(_as_data(game, found, words)))
        return
    print(printable(game.describe(game.outcome, words.lang)))
    for part in (_course, _totals, _mistakes):
        print("", *map(printable, part(game, found, words)), sep="\n")


def _course(game: dr.Game, found: bots.Review, words: Words) -> Iterator[str]:
    yield words.say("{player}'s chance to win", player=words.player(0))
    firsts = dict(reversed([*zip(found.rounds, found.chances, strict=True)][:-1]))
    rows = [(words.say("Round {n}", n=n), firsts[n]) for n in sorted(firsts) if n]
    for label, chance in (*rows, (words.say("End"), found.chances[-1])):
        yield f"  {label:10}{'#' * round(_BAR * chance):.<{_BAR}}{chance:5.0%}"


def _totals(game: dr.Game, found: bots.Review, words: Words) -> Iterator[str]:
    rows: list[tuple[str, object, object]] = []
    for player in (0, 1):
        rows.append((words.player(player), words.say("Damage dealt"), words.say("Healing")))
        for hero in (*[dr.Slot(player, attribute) for attribute in dr.Attribute], None):
            own = [x for x in found.totals if (x.player, x.hero) == (player, hero)]
            if own:
                name = words.say("Runes") if hero is None else game.describe(hero, words.lang)
                damage, healing = sum([x.damage for x in own]), sum([x.healing for x in own])
                rows.append((f"  {name}", damage, healing))
            for total in own:
                name = _name(game, total.card, words)
                rows.append((f"    {name}", total.damage or "", total.healing or ""))
    width = max([len(row[0]) for row in rows])
    return (f"{name:{width}}{damage:>15}{healing:>17}".rstrip() for name, damage, healing in rows)


def _name(game: dr.Game, source: str | None, words: Words) -> str:
    if source is None:
        return words.say("Attacks")
    if card := game.catalog.cards.get(source):
        return words.name(card)
    return words.say("House rules") if source == "house_rules" else words.say("Referee")


def _mistakes(game: dr.Game, found: bots.Review, words: Words) -> Iterator[str]:
    for player in (0, 1):
        own = [mistake for mistake in found.mistakes if mistake.action.player == player]
        if not own:
            yield words.say("{player}: no clear mistake was found.", player=words.player(player))
            continue
        yield words.say("{player}'s worst moves", player=words.player(player))
        for mistake in own:
            yield "  " + words.say(
                "Round {n}, {points} points of the chance to win: {move}",
                n=mistake.round,
                points=round(100 * mistake.loss),
                move=game.describe(mistake.action, words.lang),
            )
            yield "    " + words.say(
                "Better: {move}", move=game.describe(mistake.better, words.lang)
            )


def _as_data(game: dr.Game, found: bots.Review, words: Words) -> dict[str, object]:
    def move(action: dr.Action) -> dict[str, object]:
        return {"action": json.loads(dr.dumps(action)), "text": game.describe(action, words.lang)}

    mistakes = [
        {"player": x.action.player, "entry": x.entry, "round": x.round, "loss": x.loss}
        | {"played": move(x.action), "better": move(x.better)}
        for x in found.mistakes
    ]
    totals = [
        attrs.asdict(x, recurse=False) | {"hero": x.hero and x.hero.attribute} for x in found.totals
    ]
    course = {"chances": found.chances, "rounds": found.rounds}
    winner = game.outcome and game.outcome.winner
    return {"winner": winner, **course, "totals": totals, "mistakes": mistakes}
