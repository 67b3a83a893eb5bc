"""Rules text, written from a card's effects, and the glossary that gathers it."""

from __future__ import annotations

from collections.abc import Mapping
from enum import StrEnum
from typing import Final, TypeAlias

from attrs import asdict, frozen

from .._model.cards import Ability, Active, Card, Hero, Item, Rune
from .._model.catalog import Catalog
from .._model.checks import frozen_map, require_type, shown, snake_case
from .._model.errors import N_, PackError, message_of
from .._model.values import NO_BONUS, Bonus, Stats, Target
from .._model.wording import Clause, Wording
from .._model.words import Effect, Expiry, Status, Word
from .grammar import Grammar, clauses_of, gathered, sentence
from .languages import Language, Messages, messages_for, translated
from .terms import STATS, TERMS

Describable: TypeAlias = Card | Active | Word | Stats | Bonus | Expiry | StrEnum | PackError

_CHOICES: Final = {
    Target.ENEMY: N_("Choose an enemy."),
    Target.ALLY: N_("Choose an ally."),
    Target.ANY: N_("Choose a hero."),
}


def describe(card: Describable, lang: Language = "en", *, catalog: Catalog | None = None) -> str:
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
        catalog: Where to find the names of other cards that this one mentions. A card that came
            from a catalog or a pack file knows them already.

    Raises:
        FormatError: The ``.po`` file cannot be read.
        PackError: The ``describe`` method of a pack's class failed.
    """
    if isinstance(card, PackError):
        return translated(message_of(card), lang)
    messages = messages_for(lang)
    if catalog is None:
        return _text_of(card, messages, {})
    require_type("catalog", catalog, Catalog)
    if catalog._cards.get(card_id := getattr(card, "id", "")) is not card:
        return _text_of(card, messages, catalog._cards)
    return catalog._remembered(
        (card_id, messages), lambda: _text_of(card, messages, catalog._cards)
    )


def _text_of(card: Describable, messages: Messages, cards: Mapping[str, Card]) -> str:
    own = {each.id: each for each in card.all_abilities} if isinstance(card, Hero) else {}
    text = Grammar(messages, {**cards, **own} if own else cards)
    try:
        return str(_describe(text, card))
    except PackError as error:
        if isinstance(card, Hero | Ability | Item | Rune):
            raise PackError(f"card {card.id!r}: {error}", card=card.id) from error.__cause__
        raise


def _describe(text: Grammar, card: Describable) -> str:
    match card:
        case Hero():
            return _hero(text, card)
        case Ability():
            return _ability(text, card)
        case Item():
            return _item(text, card)
        case Rune():
            return _use(text.but(card=card.id), card)
        case Active():
            return _use(text, card)
        case Effect():
            clause = text.about(text.say("the target")).part(card)
            return " ".join(map(sentence, Clause.of(clause).steps or [clause]))
        case Status():
            # It may be another hero's doing, as a taunt is.
            return sentence(text.but(owner=text.say("the card's hero")).status(card))
        case Word() if not isinstance(card, StrEnum):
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


def _stats(text: Wording, stats: Stats) -> str:
    return text.say(
        "Life {life}, attack {attack}, defense {defense}, magic attack {magic_attack}, "
        "magic defense {magic_defense}, mana {mana}.",
        **asdict(stats),
    )


def _hero(text: Grammar, hero: Hero) -> str:
    lines = [f"{text.term(hero.attribute)}. {_stats(text, hero.stats)}"]
    lines += [f"{text.plain_name(each.id)}: {_ability(text, each)}" for each in hero.abilities]
    name, rules = text.plain_name(hero.ultimate.id), _ability(text, hero.ultimate)
    lines.append(text.say("{name} (ultimate): {rules}", name=name, rules=rules))
    for spare in hero.spare:
        name, rules = text.plain_name(spare.id), _ability(text, spare)
        lines.append(text.say("{name} (spare): {rules}", name=name, rules=rules))
    return "\n".join(lines)


def _use(text: Wording, use: Ability | Active | Rune) -> str:
    assert use.target is not None
    chance = 6 if isinstance(use, Rune) else use.chance
    reached = text.about(use.target).but(rolled=chance < 6)
    reached = reached.with_role("chosen", reached.hero, reached.side)
    clauses = clauses_of(reached, use.effects)
    sentences = [sentence(clause) for clause in clauses]
    if chance < 6:
        sentences.insert(0, text.say("Works {roll}.", roll=text.roll(chance)))
    if use.target in _CHOICES and not any(reached.hero in clause for clause in clauses):
        sentences.insert(0, text.say(_CHOICES[use.target]))
    return " ".join(sentences)


def _passives(text: Wording, passives: tuple[Status, ...]) -> list[str]:
    rules = " ".join(sentence(clause) for clause in gathered(text, map(text.status, passives)))
    return [text.say("Passive. {rules}", rules=rules)] if passives else []


def _ability(text: Wording, ability: Ability) -> str:
    text, sentences = text.but(card=ability.id), []
    if ability.effects:
        if ability.cost:
            sentences.append(text.say("Costs {mana} mana.", mana=ability.cost))
        else:
            sentences.append(text.say("Costs no mana."))
        sentences.append(_use(text, ability))
    return " ".join(sentences + _passives(text, ability.passives))


def _item(text: Wording, item: Item) -> str:
    text = text.but(card=item.id)
    sentences = [text.say("Tier {tier}.", tier=item.tier)]
    if item.bonus != NO_BONUS:
        sentences.append(sentence(text.bonus(item.bonus)))
    sentences += _passives(text, item.passives)
    if item.active:
        sentences.append(text.say("Active. {rules}", rules=_use(text, item.active)))
    return " ".join(sentences)


@frozen
class CardText:
    """A card's name and rules text in one language."""

    name: str
    rules: str


@frozen
class Glossary:
    """The words for a catalog's cards and the game's terms, in one language.

    Attributes:
        lang: The language's code.
        cards: Each hero, ability, item and rune, by its id.
        labels: By the name of an enum in snake case, such as ``"damage_kind"``, the label of each
            of its words in JSON. ``"stat"`` has those of a hero's numbers, by their fields.
    """

    lang: str
    cards: Mapping[str, CardText]
    labels: Mapping[str, Mapping[str, str]]


def glossary(catalog: Catalog, lang: Language = "en") -> Glossary:
    """Gather every card's name and rules text, and the labels of the game's terms.

    Args:
        catalog: The cards.
        lang: As for :func:`describe`.
    """
    require_type("catalog", catalog, Catalog)
    text = Grammar(messages_for(lang), catalog._cards)
    cards = {
        card.id: CardText(str(text.plain_name(card.id)), describe(card, lang, catalog=catalog))
        for card in catalog._cards.values()
    }
    labels = {"stat": {field: text.say(english) for field, english in STATS.items()}}
    for kind, terms in TERMS.items():
        name = snake_case(kind.__name__)
        labels[name] = labels.get(name, {}) | {str(term): text.term(term) for term in terms}
    groups = {name: frozen_map(group) for name, group in labels.items()}
    return Glossary(text.lang, frozen_map(cards), frozen_map(groups))
