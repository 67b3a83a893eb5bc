"""Rules text, written from a card's effects."""

from __future__ import annotations

from typing import TypeAlias

from .._cards.cards import Ability, Active, Card, Hero, Item, Rune
from .._grammar.messages import Language, messages_for
from .._grammar.wording import Wording
from .._model.checks import shown
from .._model.errors import PackError
from .._model.roles import Effect, Expiry, Status
from .._model.values import NO_BONUS, Attribute, Bonus, DamageKind, Phase, Stats

Describable: TypeAlias = (
    Card | Active | Effect | Status | Stats | Bonus | Expiry | Phase | Attribute | DamageKind
)


def describe(card: Describable, lang: Language = "en") -> str:
    """Write the rules text of a card, an effect or a status, or the name of a game term.

    A hero's text has one line for its stats and one for each ability. No card's text includes
    its own name: see :meth:`Hero.name_in`.

    Args:
        card: A card, :class:`Active`, effect, status, :class:`Stats`, :class:`Bonus`,
            :class:`Expiry`, :class:`Phase`, :class:`Attribute` or :class:`DamageKind`.
        lang: ``"en"``, ``"es"``, or the path of a gettext ``.po`` file for another language.

    Raises:
        FormatError: The ``.po`` file cannot be read.
        PackError: The ``describe`` method of a pack's class failed.
    """
    own = (*card.abilities, card.ultimate) if isinstance(card, Hero) else ()
    text = Wording(messages_for(lang), {ability.id: ability for ability in own})
    try:
        return _describe(text, card)
    except PackError as error:
        if isinstance(card, Hero | Ability | Item | Rune):
            raise PackError(f"card {card.id!r}: {error}") from error.__cause__
        raise


def _describe(text: Wording, card: Describable) -> str:
    match card:
        case Hero():
            return _hero(text, card)
        case Ability():
            return _ability(text, card)
        case Item():
            return _item(text, card)
        case Rune() | Active():
            return _use(text, card)
        case Effect():
            return _sentence(text._on(text.say("the target"))._clause(card))
        case Status():
            return _sentence(text.status(card))
        case Stats():
            return _stats(text, card)
        case Bonus():
            return text.bonus(card)
        case Expiry():
            return until(text, card)
        case Phase() | Attribute() | DamageKind():
            return text._term(card)
    raise TypeError(f"cannot describe {shown(card)}: actions and events go to Game.describe")


def until(text: Wording, end: Expiry) -> str:
    phase = text._term(end.phase)
    if end.after:
        return text.say(
            "until the {phase} step ends in round {round}", phase=phase, round=end.round
        )
    return text.say("until the {phase} step begins in round {round}", phase=phase, round=end.round)


def _sentence(clause: str) -> str:
    return f"{clause[:1].upper()}{clause[1:]}."


def _stats(text: Wording, stats: Stats) -> str:
    return text.say(
        "Life {life}, attack {attack}, defense {defense}, magic attack {magic_attack}, "
        "magic defense {magic_defense}, mana {mana}.",
        life=stats.life,
        attack=stats.attack,
        defense=stats.defense,
        magic_attack=stats.magic_attack,
        magic_defense=stats.magic_defense,
        mana=stats.mana,
    )


def _hero(text: Wording, hero: Hero) -> str:
    lines = [f"{text._term(hero.attribute)}. {_stats(text, hero.stats)}"]
    lines += [f"{each.name_in(text.lang)}: {_ability(text, each)}" for each in hero.abilities]
    name, rules = hero.ultimate.name_in(text.lang), _ability(text, hero.ultimate)
    return "\n".join([*lines, text.say("{name} (ultimate): {rules}", name=name, rules=rules)])


def _use(text: Wording, use: Ability | Active | Rune) -> str:
    assert use.target is not None
    sentences = [_sentence(clause) for clause in text._about(use.target)._clauses(use.effects)]
    if not isinstance(use, Rune) and use.chance < 6:
        sentences.insert(0, text.say("Works {roll}.", roll=text._on_roll(use.chance)))
    return " ".join(sentences)


def _passives(text: Wording, passives: tuple[Status, ...]) -> list[str]:
    rules = " ".join(_sentence(text.status(status)) for status in passives)
    return [text.say("Passive. {rules}", rules=rules)] if passives else []


def _ability(text: Wording, ability: Ability) -> str:
    sentences = []
    if ability.effects:
        if ability.cost:
            sentences.append(text.say("Costs {mana} mana.", mana=ability.cost))
        sentences.append(_use(text, ability))
    return " ".join(sentences + _passives(text, ability.passives))


def _item(text: Wording, item: Item) -> str:
    sentences = [text.say("Tier {tier}.", tier=item.tier)]
    if item.bonus != NO_BONUS:
        sentences.append(_sentence(text.bonus(item.bonus)))
    sentences += _passives(text, item.passives)
    if item.active:
        sentences.append(text.say("Active. {rules}", rules=_use(text, item.active)))
    return " ".join(sentences)
