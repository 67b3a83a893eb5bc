"""A view as plain text."""

import textwrap
from typing import Final

from .._model.errors import N_
from .._model.views import HeroView, View
from .cards import variant
from .narration import narrate
from .narrator import Narrator

_WIDTH: Final = 80
#: The heading and the width of each column of numbers. The names have the rest of the line.
_COLUMNS: Final = {
    N_("Life"): 10,
    N_("Mana"): 6,
    N_("Attack"): 8,
    N_("Defense"): 9,
    N_("M. attack"): 11,
    N_("M. defense"): 12,
}


def board(text: Narrator, view: View) -> str:
    lines = [_heading(text, view), variant(text, view.house_rules)]
    for player in (0, 1) if view.heroes else ():
        lines += [" ", *_row(text.player(player), [text.say(x) for x in _COLUMNS])]
        for hero in view.heroes[3 * player : 3 * player + 3]:
            lines += _hero(text, hero)
        is_own = player == view.player and view.hand
        hand = [text.card_name(rune) for rune in view.hand or ()]
        held = ", ".join(hand) if is_own else view.hand_sizes[player]
        lines.append("  " + text.say("Runes in hand: {runes}.", runes=held))
    if chosen := [narrate(text, action) for action in view.sealed]:
        lines += [" ", text.say("Not yet revealed: {choices}", choices=" ".join(chosen))]
    return "\n".join(_wrapped(line) for line in lines if line)


def _wrapped(line: str) -> str:
    indent = " " * (len(line) - len(line.lstrip()) + 2)
    return textwrap.fill(line, _WIDTH, subsequent_indent=indent)


def _heading(text: Narrator, view: View) -> str:
    if view.outcome is not None:
        return narrate(text, view.outcome)
    step = text.term(view.phase)
    heading = text.say("Round {round}: {step}.", round=view.round, step=step)
    heading = heading if view.round else f"{step}."
    if not view.to_act:
        return heading
    players = text.join([text.player(player) for player in view.to_act])
    return text.say("{heading} Waiting for {players}.", heading=heading, players=players)


def _row(name: str, cells: list[object]) -> list[str]:
    """Give a name and its numbers, on two lines if one is too short."""
    numbers = "".join(f" {x:>{n - 1}}" for x, n in zip(cells, _COLUMNS.values(), strict=True))
    room = _WIDTH - sum(_COLUMNS.values())
    return [name.ljust(room) + numbers] if len(name) <= room else [name, " " * room + numbers]


def _hero(text: Narrator, hero: HeroView) -> list[str]:
    name = text.card_name(hero.card)
    if not hero.alive:
        return ["  " + text.say("{hero} is defeated.", hero=name)]

    def listed(cards: tuple[str, ...]) -> list[str]:
        return [
            text.say("{card} (round {round})", card=text.card_name(x), round=hero.cooldowns[x])
            if x in hero.cooldowns
            else text.card_name(x)
            for x in cards
        ]

    flags = [text.say("marked")] * hero.marked + [text.say("already attacked")] * hero.attacked
    groups = {
        N_("Abilities: {list}."): listed(hero.learned),
        N_("Items: {list}."): listed(hero.items),
        N_("This round: {list}."): flags,
    }
    details = [text.say(label, list=", ".join(words)) for label, words in groups.items() if words]
    details += [narrate(text, x) for x in (*hero.values.items(), *hero.statuses, *hero.auras)]
    stats = [hero.mana, hero.attack, hero.defense, hero.magic_attack, hero.magic_defense]
    life = f"{max(hero.life, 0)}/{hero.max_life}"
    return [*_row(f"  {name}", [life, *stats]), *[f"    {line}" for line in details]]
