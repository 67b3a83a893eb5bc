"""The question of each step, made from its legal actions."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from itertools import pairwise
from typing import TypeVar

import attrs
from rich.columns import Columns
from rich.table import Table
from rich.text import Text

import dotarules as dr

from . import odds
from .board import Board
from .keyboard import folded, spellings
from .menus import Menu, Option

_Action = TypeVar("_Action", bound=dr.Action)
_Key = TypeVar("_Key", bound=Hashable)

_MOST_ROWS = 15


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
    named = words.describe(attribute)
    if len(by_attribute[attribute]) <= _MOST_ROWS:
        question = words.say(
            "Pick your {attribute} hero. To read one first, type info and its number.",
            attribute=named,
        )
    else:
        question = words.say(
            "Pick your {attribute} hero. To search, type part of a name or of a card's text.",
            attribute=named,
        )

    def search(text: str) -> Menu | None:
        typed = folded(text)
        found = [x for x in picks if any(typed in name for name in spellings(heroes[x.hero]))]
        found = found or [x for x in picks if typed in folded(board.rules(x.hero))]
        question = words.say("Pick one of these, or search again.")
        return _heroes(board, question, found, search) if found else None

    return _heroes(board, question, by_attribute[attribute], search)


def _heroes(
    board: Board, question: str, picks: list[dr.Pick], search: Callable[[str], Menu | None]
) -> Menu:
    """List heroes in a table, or by name alone if a screen has too few rows for that."""
    picks = sorted(picks, key=lambda pick: board.name(pick.hero))
    heroes = [board.game.catalog.heroes[pick.hero] for pick in picks]
    if len(picks) > _MOST_ROWS:
        options = [Option(Text(board.name(pick.hero)), "", pick, pick.hero) for pick in picks]
        names = [
            Text.assemble((f"{n:>2} ", "bold yellow"), x.label) for n, x in enumerate(options, 1)
        ]
        return Menu(question, options, layout=Columns(names, column_first=True), search=search)
    heading, rows = board.candidates(heroes)
    options = [
        Option(row, _abilities(board, hero), pick, pick.hero)
        for row, hero, pick in zip(rows, heroes, picks, strict=True)
    ]
    return Menu(question, options, heading=heading, search=search)


def _abilities(board: Board, hero: dr.Hero) -> str:
    """Give the text of a hero's ultimate, and the names of its other abilities."""
    others = ", ".join(board.name(each.id) for each in hero.all_abilities if each != hero.ultimate)
    return f"{board.rules(hero.ultimate.id)} {board.words.say('Also: {cards}.', cards=others)}"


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
        # All are of one tier, so each text can do without its first sentence.
        rules = board.rules(item).partition(". ")[2]
        option = Option(Text(board.name(item)), rules, ways[0], item)
        if len(ways) > 1:
            question = say("{item} replaces which item?", item=board.name(item))
            old = [_card(board, way.replacing, way) for way in ways if way.replacing]
            # The question says what a first and a second number replace, but more need names.
            labels = [x.label if ways[2:] else Text() for x in old]
            numbers = [Option(x, rules, way, item) for x, way in zip(labels, ways, strict=True)]
            option = attrs.evolve(option, leads_to=Menu(question, old, focus=hero), ways=numbers)
        options.append(option)
    name = board.hero_name(hero)
    match [board.name(old) for old in _grouped(equips, lambda equip: equip.replacing) if old]:
        case [item]:
            question = say("What does {hero} equip in place of {item}?", hero=name, item=item)
        case [first, second]:
            question = say(
                "What does {hero} equip? The first number replaces {first}, the second {second}.",
                hero=name,
                first=first,
                second=second,
            )
        case _:
            question = say("What does {hero} equip?", hero=name)
    return Menu(question, options, skip, focus=hero)


def _uses(board: Board, skip: Option | None) -> Menu:
    say, seat = board.words.say, board.view.player
    assert seat is not None
    buttons = [button for button in board.game.options(seat) if button.actions and button.card]
    options = [_use(board, button, button.card) for button in buttons if button.card]
    # A card's text tells all its modes, so only the first of them has it.
    for number, (last, button) in enumerate(pairwise(buttons), 1):
        if (last.hero, last.card) == (button.hero, button.card):
            options[number] = attrs.evolve(options[number], text="")
    questions = {dr.Phase.RUNE: say("Play a rune?"), dr.Phase.ITEMS: say("Use an item?")}
    question = questions.get(board.view.phase, say("Cast an ability?"))
    if not options:
        return Menu(say("None of your runes can be played."), options, skip)
    users = {button.hero for button in buttons}
    return Menu(question, options, skip, several=len(users) > 1)


def _use(board: Board, button: dr.Option, card: str) -> Option:
    """Give each target a number. The card's name leads to the targets with their exact odds."""
    game, words, name, rules = board.game, board.words, board.name(card), board.rules(card)
    held = game.catalog.cards[card]
    for mode in getattr(getattr(held, "active", held), "modes", ()):
        name += f" ({mode.name_in(words.lang)})" if mode.id == button.mode else ""
    match held:
        # Only its own text explains an item's keywords, or may have been typed.
        case dr.Item(active=dr.Active() as active) if _is_plain(held, words.lang):
            rules = dr.describe(active, words.lang, catalog=game.catalog)
        case dr.Ability(cost=printed) if button.hero:
            if (cost := board.hero(button.hero).costs[card]) != printed:
                name += f" ({words.say('{n} mana', n=cost)})"
    label = Text.assemble(board.hero_name(button.hero), f": {name}") if button.hero else Text(name)
    targets, ways = [], []
    for action in button.actions:
        if (target := getattr(action, "target", None)) is None:
            return Option(label, rules, action, card)
        hero = Text(game.describe(target, words.lang), board.hero_name(target).style)
        chances = odds.full(game, action, target, words)
        targets.append(Option(hero, chances, action, board.hero(target).card))
        brief = ""
        if chances:
            brief = " " + words.say("(damage {odds})", odds=odds.brief(game, action, target, words))
        ways.append(Option(hero + brief, chances, action, card))
    barred = [game.describe(refusal, words.lang) for refusal in button.refused]
    question = "\n".join([f"{name}: {rules}", *barred, words.say("On whom?")])
    return Option(label, rules, Menu(question, targets), card, ways)


def _is_plain(item: dr.Item, lang: str) -> bool:
    return not item.text_in(lang) and dr.describe(item) == dr.describe(item, reminders=False)


def _attacks(board: Board, attacks: list[dr.Attack]) -> Menu:
    """Lay the attacks out with a row for each attacker and a column for each victim."""
    words = board.words
    victims = [hero.slot for hero in board.view.heroes if hero.slot in {a.target for a in attacks}]
    table = Table(box=None, padding=(0, 0, 0, 1), header_style="")
    table.add_column(overflow="fold")
    for victim in victims:
        table.add_column(board.hero_name(victim), min_width=16, overflow="fold")
    options: list[Option] = []
    for attacker, own in _grouped(attacks, lambda attack: attack.hero).items():
        cells = dict.fromkeys(victims, Text())
        for attack in own:
            label = Text(board.game.describe(attack, words.lang))
            options.append(
                Option(label, odds.full(board.game, attack, attack.target, words), attack)
            )
            number = (f"[{len(options)}]", "bold yellow")
            cells[attack.target] = Text.assemble(
                number, " ", odds.brief(board.game, attack, attack.target, words)
            )
        table.add_row(board.hero_name(attacker), *cells.values())
    question = words.say("Who attacks whom? Damage range, ~average and chance of a KO:")
    return Menu(question, options, layout=table, several=table.row_count > 1)
