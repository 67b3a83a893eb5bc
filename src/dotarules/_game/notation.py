"""Actions as short lines, and the action that a typed line means."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import Any, Final, TypeAlias

from .._engine.table import State
from .._model import actions as act
from .._model.actions import Action
from .._model.cards import modes_of
from .._model.errors import N_, IllegalAction, UnclearMove
from .._model.limits import MAX_MOVE
from .._model.values import SLOTS, Slot
from .._model.walking import references
from .._model.wording import Clause
from .._steps.round import STEPS, refusal_of
from .._text.languages import messages_for
from .._text.narration import narrate
from .._text.narrator import Narrator
from .._text.sentences import SENTENCES
from .options import furthest

_Words: TypeAlias = tuple[str, ...]
#: How loosely some words fit: how many are mere links such as "on", and whether a name is partial.
_Looseness: TypeAlias = tuple[int, bool]

_USES: Final = ["{hero}: {card} > {target}", "{hero}: {card}"]
#: The first whose blanks an action can all fill is its line.
_LINES: Final[dict[type, list[str]]] = {
    act.Pick: [N_("Pick {card}")],
    act.Learn: [N_("{hero}: learn {card}")],
    act.Equip: [N_("{hero}: equip {card}, drop {old}"), N_("{hero}: equip {card}")],
    act.PlayRune: ["{card} > {target}", "{card}"],
    act.UseItem: _USES,
    act.Cast: _USES,
    act.Attack: [N_("{hero}: attack > {target}")],
    act.Pass: [N_("Pass"), N_("I pass")],
    act.Resign: [N_("Resign"), N_("I resign")],
}
_MOST_LISTED: Final = 8


@lru_cache(maxsize=4096)
def _words(text: str) -> _Words:
    """Split a text as people would type it, with no case, accent or punctuation."""
    plain = re.sub("[\u0300-\u036f'\u2019]", "", unicodedata.normalize("NFKD", text.casefold()))
    return tuple(re.findall(r"[^\W_]+", plain))


def _blanks(action: Any) -> dict[str, Any]:
    """Give the slots and the ids in an action, by their blanks in its line."""
    cards = dict(zip(("card", "old"), [card for _, card, _ in references(action)], strict=False))
    slots = {name: getattr(action, name, None) for name in ("hero", "target")}
    return cards | {name: slot for name, slot in slots.items() if type(slot) is Slot}


def notation(state: State, text: Narrator, action: Action) -> str:
    blanks, catalog = _blanks(action), state.setup.catalog

    languages = (text.messages, messages_for("en"), messages_for("es"))
    commands = [
        x.template(y) or y for x in languages for y in _LINES[act.Pass] + _LINES[act.Resign]
    ]

    def distinct(card: str, others: Sequence[Any]) -> str:
        """Name a card, or give its id if its name could be taken for another's."""
        name = text.card_name(card)
        names = [y for x in others if x.id != card for y in (x.name, *x.names.values())]
        return card if _words(name) in [(), *map(_words, names + commands)] else name

    def named(blank: str, value: Any) -> str:
        if type(value) is Slot:
            if not state.heroes:
                return text.slot(value)
            card = state.heroes[value._index].card.id
            name = distinct(card, [hero.card for hero in state.heroes])
            is_mirrored = state.heroes[value._index - 3].card.id == card
            return _sided(text, name, value, action) if blank == "target" and is_mirrored else name
        kind = type(catalog._cards.get(value))
        others = [card for card in catalog._cards.values() if type(card) is kind]
        if "/" in value and state.heroes and "hero" in blanks:
            hero = state.heroes[blanks["hero"]._index]
            others = [*hero.card.all_abilities, *hero.learned]
        modes = modes_of(catalog._cards.get(value))
        mode = [x for x in modes if x.id == getattr(action, "mode", None)]
        if not mode:
            return distinct(value, others)
        names = [_words(y) for x in modes if x not in mode for y in (x.name, *x.names.values())]
        name = mode[0].name_in(text.messages.tag)
        return f"{distinct(value, others)} ({mode[0].id if _words(name) in [(), *names] else name})"

    line = next(x for x in _LINES[type(action)] if blanks.keys() >= set(re.findall(r"{(\w+)", x)))
    words = {blank: Clause(named(blank, value), name=True) for blank, value in blanks.items()}
    return str(text.say(line, **words))


def _sided(text: Narrator, name: str, slot: Slot, action: Action) -> str:
    template = N_("my {hero}") if slot.player == action.player else N_("enemy {hero}")
    return text.say(template, hero=Clause(name, name=True))


def question(state: State, text: Narrator, candidates: Sequence[Action]) -> str:
    """Tell a player that a line fits several actions, or none."""
    if not candidates:
        return text.say("That is no move. Name the hero, the card and the target, in that order.")
    lines = [f'"{notation(state, text, action)}"' for action in candidates[:_MOST_LISTED]]
    if more := len(candidates[_MOST_LISTED:]):
        lines.append(text.say("{n} more", n=more))
    return text.say("That could be {moves}.", moves=text.join(lines, "or"))


def parse(state: State, texts: Sequence[Narrator], line: str, player: int) -> Action:
    """Find the action meant in any language. Errors are in the first."""
    typed = _words(line) if len(line) <= MAX_MOVE else ()
    fits, step = _Fits(state, texts, typed), STEPS.get(state.phase)
    now = [kind for kind in _LINES if kind in (act.Pass, act.Resign, step and step.action)]
    # Other steps' actions are tried only to explain what is wrong, and one word says too little.
    for kinds in [now, [kind for kind in _LINES if kind not in now]][: len(typed)]:
        found = {x: fit for x in _actions(state, player, kinds) if (fit := fits.of(x))}
        if not found:
            continue
        whole = [x for x, (_, is_partial) in found.items() if not is_partial]
        meant = [x for x in whole if typed in [_words(notation(state, y, x)) for y in texts]]
        meant = meant or [x for x in found if found[x] == min(found.values())]
        refusals = {x: refusal_of(state, x) for x in meant}
        legal = tuple([action for action in meant if refusals[action] is None])
        if len(legal) == 1:
            return legal[0]
        if legal:
            raise UnclearMove(question(state, texts[0], legal), legal)
        refusal = furthest(filter(None, refusals.values()))
        raise IllegalAction(narrate(texts[0], refusal), refusal)
    # A line that names no card is never taken for a move, but it may narrow them down.
    legal = tuple([x for x in state.legal[player] if typed and fits.of(x, needs_card=False)])
    raise UnclearMove(question(state, texts[0], legal), legal)


def _actions(state: State, player: int, kinds: Sequence[Any]) -> Iterator[Action]:
    """Give all that a player might ask for, legal or not. None of it depends on a secret."""
    catalog, targets = state.setup.catalog, (None, *SLOTS)
    for kind in kinds:
        if kind in (act.Pass, act.Resign):
            yield kind(player)
        elif kind is act.Pick:
            yield from [kind(player, card) for card in catalog._heroes if not state.heroes]
        elif kind is act.PlayRune:
            yield from [kind(player, card, x) for card in catalog._runes for x in targets]
        for hero in state.heroes[3 * player : 3 * player + 3]:
            own = {x.id: x for x in (*hero.card.abilities, hero.card.ultimate, *hero.learned)}
            if kind is act.Learn:
                yield from [kind(hero.slot, card) for card in own]
            elif kind is act.Equip:
                olds = [None, *[item.id for item in hero.items]]
                yield from [kind(hero.slot, card, old) for card in catalog._items for old in olds]
            elif kind is act.Attack:
                yield from [kind(hero.slot, target) for target in SLOTS]
            elif kind in (act.Cast, act.UseItem):
                for card in own.values() if kind is act.Cast else hero.items:
                    for mode in [x and x.id for x in modes_of(card) or [None]]:
                        yield from [kind(hero.slot, card.id, x, mode) for x in targets]


class _Fits:
    """How well one typed line fits each action, by its notation or its sentence."""

    def __init__(self, state: State, texts: Sequence[Narrator], typed: _Words) -> None:
        self._state, self._texts, self._typed = state, texts, typed
        self._forms, self._spans = cache(self._forms_of), cache(self._spans_from)

    def of(self, action: Any, needs_card: bool = True) -> _Looseness | None:
        if type(action) in (act.Pass, act.Resign):
            names = [_words(text.say(x)) for text in self._texts for x in _LINES[type(action)]]
            is_begun = any(len(self._typed) in _ends(x, self._typed, 0) for x in names[::2])
            if self._typed in names:
                return 0, False
            return (0, True) if is_begun and type(action) is act.Pass else None
        blanks, fits = _blanks(action), []
        for form in self._forms(action.__class__):
            reached: dict[int, _Looseness] = {0: (0, False)}
            for piece in form:
                name = piece.strip("{}")
                if name in blanks or name == piece:
                    part = (name, blanks.get(name), getattr(action, "mode", None), action.player)
                    reached = self._after(reached, part, needs_card and name == "card")
            fits += [reached[end] for end in reached if end == len(self._typed)]
        return min(fits, default=None)

    def _forms_of(self, kind: type) -> set[_Words]:
        """Split the fullest line and sentence for a kind of action into blanks and other words."""
        english = [_LINES[kind][0], SENTENCES[kind][0]]
        templates = [text.messages.template(x) or x for text in self._texts for x in english]
        return {tuple(re.split(r"(\{\w+\})", template)) for template in templates}

    def _after(
        self, reached: dict[int, _Looseness], part: tuple[Any, ...], is_needed: bool
    ) -> dict[int, _Looseness]:
        """Give each count of typed words that can have been used once a part has had its turn."""
        after = {} if is_needed else dict(reached)
        for start, (links, was_partial) in reached.items():
            for end, is_partial in self._spans(start, *part):
                fit = links + (end - start) * (part[1] is None), was_partial or is_partial
                after[end] = min(fit, after.get(end, fit))
        return after

    def _spans_from(
        self, start: int, blank: str, value: Any, mode: str | None, player: int
    ) -> set[tuple[int, bool]]:
        """List where the typed words for one part could end, and whether they are partial."""
        typed = self._typed
        if value is None:
            ends = _ends(_words(blank), typed, start)
            is_link = [len(x) > 2 or x in _words(blank) for x in typed]
            return {(end, False) for end in ends if all(is_link[start:end])}
        card = self._state.heroes[value._index].card.id if type(value) is Slot else value
        names = [text.card_name(card) for text in self._texts]
        names, ids = [*names, re.split("[:/]", card)[-1]], [card]
        if blank == "target":
            sides = [(text, act.Pass(player)) for text in self._texts]
            names += [_sided(text, x, value, whose) for text, whose in sides for x in names]
            ids += [_sided(text, card, value, whose) for text, whose in sides]
        spans = _named(names, ids, typed, start)
        for each in modes_of(self._state.setup.catalog._cards[card]) if blank == "card" else ():
            if each.id == mode:  # It may follow the card's name, or stand for it.
                names = [each.id, *[each.name_in(text.messages.tag) for text in self._texts]]
                spans |= {
                    (end, was_partial or is_partial)
                    for middle, was_partial in [(start, False), *spans]
                    for end, is_partial in _named(names, [], typed, middle)
                }
        return spans


def _named(names: list[str], ids: list[str], typed: _Words, start: int) -> set[tuple[int, bool]]:
    """Find where some typed words could end if they are for a name. A full id must be whole."""
    spans = {
        (end, "".join(typed[start:end]) != "".join(_words(name)))
        for name in names
        for end in _ends(_words(name), typed, start)
    }
    whole = [words for words in map(_words, ids) if typed[start : start + len(words)] == words]
    return spans | {(start + len(words), False) for words in whole}


def _ends(name: _Words, typed: _Words, start: int) -> Iterator[int]:
    """Follow typed words for as long as each begins a later word of a name, or a run of them."""
    for end, word in enumerate(typed[start:], start + 1):
        while name and not "".join(name).startswith(word):
            name = name[1:]
        if not name:
            return
        while word:
            word, name = word[len(name[0]) :], name[1:]
        yield end
