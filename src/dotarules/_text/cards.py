"""Rules text, written from a card's effects."""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Mapping
from enum import StrEnum
from functools import lru_cache
from typing import Final, TypeAlias, cast

from .._cards.cards import Ability, Active, Card, Hero, Item, Rune
from .._cards.catalog import Catalog
from .._cards.mistakes import describe_error
from .._grammar.clauses import steps_of
from .._grammar.joining import clauses_of, gathered
from .._grammar.messages import Language, Messages, messages_for
from .._grammar.terms import N_, TERMS
from .._grammar.wording import Wording
from .._model.checks import require_type, shown
from .._model.errors import PackError
from .._model.identity import Same
from .._model.queries import Amount, Condition, Selector
from .._model.roles import Effect, Expiry, Status, Word
from .._model.values import NO_BONUS, Bonus, Stats, Target

Describable: TypeAlias = Card | Active | Word | Stats | Bonus | Expiry | StrEnum | PackError

_CHOICES: Final = {
    Target.ENEMY: N_("Choose an enemy."),
    Target.ALLY: N_("Choose an ally."),
    Target.ANY: N_("Choose a hero."),
}


def describe(
    card: Describable | PackError, lang: Language = "en", *, catalog: Catalog | None = None
) -> str:
    """Write the rules text of a card, an effect or a status, or the name of a game term.

    A hero's text has one line for its stats and one for each ability. No card's text includes
    its own name: see :meth:`Hero.name_in`.

    Args:
        card: A card, :class:`Active`, effect, status, :class:`Stats`, :class:`Bonus`,
            :class:`Expiry`, or a member of :class:`Phase`, :class:`Attribute`, :class:`DamageKind`,
            :class:`Target`, :class:`RollPurpose`, :class:`EndReason` or
            :class:`~dotarules.effects.Block`. Or a :class:`PackError`, to get its message in
            English or Spanish.
        lang: ``"en"``, ``"es"``, a regional code such as ``"es-MX"``, or the path of a gettext
            ``.po`` file for another language.
        catalog: Where to find the names of other cards that this one mentions. Without it, they
            are made up from their ids.

    Raises:
        FormatError: The ``.po`` file cannot be read.
        PackError: The ``describe`` method of a pack's class failed.
    """
    if isinstance(card, PackError):
        return describe_error(card, lang)
    if catalog is not None:
        require_type("catalog", catalog, Catalog)
    return _remembered(Same(card), messages_for(lang), catalog and Same(catalog))


@lru_cache(maxsize=4096)
def _remembered(key: Same[Describable], messages: Messages, catalog: Same[Catalog] | None) -> str:
    card = key.value
    cards: Mapping[str, Card] = {} if catalog is None else catalog.value.cards
    if isinstance(card, Hero):
        own: dict[str, Card] = {each.id: each for each in card.all_abilities}
        cards = ChainMap(own, cast("dict[str, Card]", cards))
    text = Wording(messages, cards)
    try:
        return str(_describe(text, card))
    except PackError as error:
        if isinstance(card, Hero | Ability | Item | Rune):
            raise PackError(f"card {card.id!r}: {error}", card=card.id) from error.__cause__
        raise


def _describe(text: Wording, card: Describable) -> str:
    match card:
        case Hero():
            return _hero(text, card)
        case Ability():
            return _ability(text, card)
        case Item():
            return _item(text, card)
        case Rune():
            return _use(text._but(_card=card.id), card)
        case Active():
            return _use(text, card)
        case Effect():
            clause = text.about(text.say("the target")).part(card)
            return " ".join(map(_sentence, steps_of(clause)))
        case Status():
            # It may be another hero's doing, as a taunt is.
            return _sentence(text._but(owner=text.say("the card's hero")).status(card))
        case Amount() | Condition() | Selector():
            return str(text.about(text.say("the target")).part(card))
        case Stats():
            return _stats(text, card)
        case Bonus():
            return text.bonus(card)
        case Expiry():
            return until(text, card)
        case StrEnum() if type(card) in TERMS:
            return text.term(card)
    raise TypeError(f"cannot describe {shown(card)}: actions and events go to Game.describe")


def until(text: Wording, end: Expiry) -> str:
    phase = text.term(end.phase)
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
    lines = [f"{text.term(hero.attribute)}. {_stats(text, hero.stats)}"]
    lines += [f"{text._name(each.id)}: {_ability(text, each)}" for each in hero.abilities]
    name, rules = text._name(hero.ultimate.id), _ability(text, hero.ultimate)
    lines.append(text.say("{name} (ultimate): {rules}", name=name, rules=rules))
    for spare in hero.spare:
        name, rules = text._name(spare.id), _ability(text, spare)
        lines.append(text.say("{name} (spare): {rules}", name=name, rules=rules))
    return "\n".join(lines)


def _use(text: Wording, use: Ability | Active | Rune) -> str:
    assert use.target is not None
    chance = 6 if isinstance(use, Rune) else use.chance
    reached = text.about(use.target)._but(_rolled=chance < 6)
    reached = reached._with_role("chosen", reached.hero, reached.side)
    clauses = clauses_of(reached, use.effects)
    sentences = [_sentence(clause) for clause in clauses]
    if chance < 6:
        sentences.insert(0, text.say("Works {roll}.", roll=text.roll(chance)))
    if use.target in _CHOICES and not any(reached.hero in clause for clause in clauses):
        sentences.insert(0, text.say(_CHOICES[use.target]))
    return " ".join(sentences)


def _passives(text: Wording, passives: tuple[Status, ...]) -> list[str]:
    rules = " ".join(_sentence(clause) for clause in gathered(text, map(text.status, passives)))
    return [text.say("Passive. {rules}", rules=rules)] if passives else []


def _ability(text: Wording, ability: Ability) -> str:
    text, sentences = text._but(_card=ability.id), []
    if ability.effects:
        if ability.cost:
            sentences.append(text.say("Costs {mana} mana.", mana=ability.cost))
        else:
            sentences.append(text.say("Costs no mana."))
        sentences.append(_use(text, ability))
    return " ".join(sentences + _passives(text, ability.passives))


def _item(text: Wording, item: Item) -> str:
    text = text._but(_card=item.id)
    sentences = [text.say("Tier {tier}.", tier=item.tier)]
    if item.bonus != NO_BONUS:
        sentences.append(_sentence(text.bonus(item.bonus)))
    sentences += _passives(text, item.passives)
    if item.active:
        sentences.append(text.say("Active. {rules}", rules=_use(text, item.active)))
    return " ".join(sentences)
