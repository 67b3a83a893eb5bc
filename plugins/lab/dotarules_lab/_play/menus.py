"""Arranging a step's options as short numbered menus."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import TypeVar

from attrs import frozen
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

import dotarules as dr

from . import odds
from .board import Board

_Action = TypeVar("_Action", bound=dr.Action)
_Key = TypeVar("_Key", bound=Hashable)


@frozen
class Option:
    """One line of a menu.

    Attributes:
        label: Its name.
        text: What is written beside it.
        leads_to: The action that it stands for, or the next question.
        card: The id of the card that it is about, whose name or id also chooses it.
    """

    label: Text
    text: str
    leads_to: dr.Action | Menu
    card: str | None = None


@frozen
class Menu:
    """A question.

    Attributes:
        options: The numbered answers.
        skip: What ``pass`` does, if it is allowed.
        focus: The one hero to draw, if the question does not need the whole board.
        layout: A drawing of the options, if a list will not do.
    """

    question: str
    options: Sequence[Option]
    skip: Option | None = None
    focus: dr.Slot | None = None
    layout: RenderableType | None = None

    def draw(self, *, cut_short: str = "") -> RenderableType:
        """Draw the menu. With ``cut_short``, a note that says so, each option takes one line."""
        listed = Table.grid(padding=(0, 1))
        listed.add_column(justify="right", style="bold yellow", no_wrap=True, min_width=2)
        listed.add_column(overflow="fold")
        numbered = [] if self.layout else [(str(n), o) for n, o in enumerate(self.options, 1)]
        for key, option in numbered + ([("p", self.skip)] if self.skip else []):
            line = Text.assemble(option.label, f"  {option.text}".rstrip())
            line.stylize("bold", 0, len(option.label))
            if cut_short:
                line.no_wrap, line.overflow = True, "ellipsis"
            listed.add_row(key, line)
        question = Text.assemble((self.question, "bold"), (f" {cut_short}".rstrip(), "dim"))
        return Group(question, self.layout or Group(), listed)


def menu_for(board: Board) -> Menu:
    """Ask for the viewer's next action. Each legal action is reached by some answers."""
    legal = board.view.legal_actions
    passes = [action for action in legal if isinstance(action, dr.Pass)]
    skip = Option(Text(board.words.say("Pass")), "", passes[0]) if passes else None
    match board.view.phase:
        case dr.Phase.PICK:
            return _picks(board, [a for a in legal if isinstance(a, dr.Pick)])
        case dr.Phase.LEARN:
            return _lessons(board, [a for a in legal if isinstance(a, dr.Learn)])
        case dr.Phase.EQUIP:
            return _equipment(board, [a for a in legal if isinstance(a, dr.Equip)], skip)
        case dr.Phase.ATTACKS:
            return _attacks(board, [a for a in legal if isinstance(a, dr.Attack)])
    return _uses(board, skip)


def _grouped(
    actions: Iterable[_Action], key: Callable[[_Action], _Key]
) -> dict[_Key, list[_Action]]:
    groups: dict[_Key, list[_Action]] = {}
    for action in actions:
        groups.setdefault(key(action), []).append(action)
    return groups


def _card(board: Board, card: str, leads_to: dr.Action | Menu) -> Option:
    return Option(Text(board.name(card)), board.rules(card), leads_to, card)


def _picks(board: Board, picks: list[dr.Pick]) -> Menu:
    words, heroes = board.words, board.game.catalog.heroes
    by_attribute = _grouped(picks, lambda pick: heroes[pick.hero].attribute)
    attribute = next(each for each in dr.Attribute if each in by_attribute)
    picks = sorted(by_attribute[attribute], key=lambda pick: board.name(pick.hero))
    options = [_card(board, pick.hero, pick) for pick in picks]
    question = words.say(
        "Pick your {attribute} hero. To read one first, type info and its number.",
        attribute=words.describe(attribute),
    )
    return Menu(question, options, layout=board.candidates([heroes[pick.hero] for pick in picks]))


def _lessons(board: Board, lessons: list[dr.Learn]) -> Menu:
    hero = lessons[0].hero
    question = board.words.say("What does {hero} learn?", hero=board.hero_name(hero))
    return Menu(question, [_card(board, a.ability, a) for a in lessons if a.hero == hero])


def _equipment(board: Board, equips: list[dr.Equip], finish: Option | None) -> Menu:
    """Go through the heroes in turn, first those who must equip, so that passing is legal."""
    say = board.words.say
    by_hero = _grouped(equips, lambda equip: equip.hero)
    if finish is None:
        hero = next(equip.hero for equip in equips if equip.replacing is None)
        return _items(board, by_hero[hero], None)

    order = [hero.slot for hero in board.view.heroes]
    replaced = [a.hero for a in board.view.sealed if isinstance(a, dr.Equip) and a.replacing]
    reached = max(map(order.index, replaced), default=-1)
    keep = Text(say("Keep these items"))
    following = finish.leads_to
    for hero in reversed([hero for hero in by_hero if order.index(hero) > reached]):
        following = _items(board, by_hero[hero], Option(keep, "", following))
    if isinstance(following, Menu):
        return following
    skipped = [
        Option(board.hero_name(hero), "", _items(board, offers, Option(keep, "", following)))
        for hero, offers in by_hero.items()
    ]
    return Menu(say("Does anyone else change an item?"), skipped, finish)


def _items(board: Board, equips: list[dr.Equip], skip: Option | None) -> Menu:
    say, hero = board.words.say, equips[0].hero
    options = []
    for item, ways in _grouped(equips, lambda equip: equip.item).items():
        question = say("{item} replaces which item?", item=board.name(item))
        old = [_card(board, way.replacing, way) for way in ways if way.replacing]
        leads_to = Menu(question, old, focus=hero) if len(ways) > 1 else ways[0]
        options.append(_card(board, item, leads_to))
    question = say("What does {hero} equip?", hero=board.hero_name(hero))
    dropped = {equip.replacing for equip in equips}
    if len(dropped) == 1 and (only := dropped.pop()):
        names = {"hero": board.hero_name(hero), "item": board.name(only)}
        question = say("What does {hero} equip in place of {item}?", **names)
    return Menu(question, options, skip, focus=hero)


def _uses(board: Board, skip: Option | None) -> Menu:
    say, seat = board.words.say, board.view.player
    assert seat is not None
    options = []
    for button in board.game.options(seat):
        if button.card and button.actions:
            name, rules = board.name(button.card), board.rules(button.card)
            targets = [
                _target(board, way, target)
                for way in button.actions
                if (target := getattr(way, "target", None))
            ]
            barred = [board.game.describe(each, board.words.lang) for each in button.refused]
            question = "\n".join([f"{name}: {rules}", *barred, say("On whom?")])
            leads_to = Menu(question, targets) if targets else button.actions[0]
            label = Text(name)
            if button.hero:
                label = Text.assemble(board.hero_name(button.hero), f": {name}")
            options.append(Option(label, rules, leads_to, button.card))
    questions = {dr.Phase.RUNE: say("Play a rune?"), dr.Phase.ITEMS: say("Use an item?")}
    question = questions.get(board.view.phase, say("Cast an ability?"))
    return Menu(question if options else say("None of your runes can be played."), options, skip)


def _target(board: Board, action: dr.Action, target: dr.Slot) -> Option:
    name = Text(board.game.describe(target, board.words.lang), board.hero_name(target).style)
    return Option(
        name, odds.full(board.game, action, target, board.words), action, board.hero(target).card
    )


def _attacks(board: Board, attacks: list[dr.Attack]) -> Menu:
    """Lay the attacks out with a row for each attacker and a column for each victim."""
    words = board.words
    victims = [hero.slot for hero in board.view.heroes if hero.slot in {a.target for a in attacks}]
    table = Table(box=None, padding=(0, 0, 0, 1), header_style="")
    table.add_column(no_wrap=True, max_width=16)
    for victim in victims:
        table.add_column(board.hero_name(victim), max_width=22, min_width=16)
    options: list[Option] = []
    for attacker, own in _grouped(attacks, lambda attack: attack.hero).items():
        cells = dict.fromkeys(victims, Text())
        for attack in own:
            label = Text(board.game.describe(attack, words.lang))
            options.append(
                Option(label, odds.full(board.game, attack, attack.target, words), attack)
            )
            number = (f"[{len(options)}]", "bold yellow")
            cells[attack.target] = Text.assemble(number, " ", odds.brief(board.game, attack, words))
        table.add_row(board.hero_name(attacker), *cells.values())
    question = words.say("Who attacks whom? Damage range, ~average and chance of a KO:")
    return Menu(question, options, layout=table)
