"""Rules text, written from a card's effects, and the glossary that gathers it."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from functools import partial
from typing import Final, TypeAlias

from attrs import asdict, frozen

from .._model.cards import Ability, Active, Card, Hero, Item, Keyword, Mode, Rune, Use, modes_of
from .._model.catalog import Catalog
from .._model.checks import EMPTY, frozen_map, require_type, shown, snake_case
from .._model.errors import N_, DotaRulesError, PackError, message_of
from .._model.house_rules import STANDARD_RULES, HouseRules
from .._model.terms import STATS, TERMS
from .._model.values import NO_BONUS, Bonus, Stats, Target
from .._model.walking import typed_words
from .._model.wording import Clause, Wording, clauses_of, gathered, sentence
from .._model.words import Effect, Expiry, Status, Word
from ..effects import KeywordEffect, KeywordStatus, X
from .languages import Language, messages_for, translated

Describable: TypeAlias = (
    Card
    | Keyword
    | Active
    | Mode
    | Word
    | Stats
    | Bonus
    | Expiry
    | StrEnum
    | HouseRules
    | DotaRulesError
)

_CHOICES: Final = {
    Target.ENEMY: N_("Choose an enemy."),
    Target.ALLY: N_("Choose an ally."),
    Target.OTHER_ALLY: N_("Choose another ally."),
    Target.ANY: N_("Choose a hero."),
}
_VARIANTS: Final = {
    "alternation": N_("The players take turns with single actions."),
    "target_limit": N_("Only the opponent's cards mark a hero."),
    "printed_mana": N_("Heroes start with no mana, and hold at most their printed mana."),
    "pure_adds_magic_attack": N_("Pure damage adds no magic attack."),
    "attribute_bonus": N_("Points of any attribute add to attack."),
    "failed_roll_cools_down": N_("A card that fails its roll still cools down."),
    "min_damage": N_("Least damage: {n}."),
    "max_rounds": N_("The game is a draw after round {n}."),
    "mana_per_round": N_("Mana a round: {n}."),
    "cooldown": N_("Rounds until a used card is ready: {n}."),
    "item_slots": N_("Item slots: {n}."),
    "hand_size": N_("Runes in a hand: {n}."),
    "ultimate_round": N_("Ultimates are learned in round {n}."),
}


def describe(
    card: Describable,
    lang: Language = "en",
    *,
    catalog: Catalog | None = None,
    reminders: bool = True,
    house_rules: HouseRules = STANDARD_RULES,
) -> str:
    """Write the rules text of a card, an effect or a status, or the name of a game term.

    A hero's text has one line for its stats and one for each ability. No card's text includes
    its own name: see :meth:`Hero.name_in`.

    Args:
        card: A card, :class:`Keyword`, :class:`Active`, :class:`Mode`, effect, status,
            :class:`Stats`, :class:`Bonus`, :class:`Expiry`, or a member of :class:`Phase`,
            :class:`Attribute`, :class:`DamageKind`, :class:`Target`, :class:`RollPurpose`,
            :class:`EndReason` or :class:`~dotarules.effects.Block`. Or :class:`HouseRules`, to be
            told how they differ from the standard ones. Or an error about a pack or
            a save, to get its message in English or Spanish.
        lang: ``"en"``, ``"es"``, a regional code such as ``"es-MX"``, or the path of a gettext
            ``.po`` file for another language.
        catalog: Where to find the names of other cards that this one mentions. A card that came
            from a catalog or a pack file knows them already.
        reminders: Whether to end a card's text with the meaning of each keyword in it, in
            brackets. A hero has a line for each.
        house_rules: The rules that the text must be true under.

    Raises:
        FormatError: The ``.po`` file cannot be read.
        PackError: The ``describe`` method of a pack's class failed.
    """
    if isinstance(card, DotaRulesError):
        return translated(message_of(card), lang)
    messages = messages_for(lang)
    require_type("house_rules", house_rules, HouseRules)
    if catalog is not None:
        require_type("catalog", catalog, Catalog)
    cards = {} if catalog is None else catalog._named

    written: dict[object, str] = {}
    if isinstance(card, Card | Keyword) and (not cards or cards.get(card.id) is card):
        written = card._written
    if (key := (messages, reminders, house_rules, not cards)) not in written:
        text = Wording(messages, cards).but(house_rules=house_rules)
        written[key] = _text_of(card, text, reminders)
    return written[key]


def _text_of(card: Describable, text: Wording, reminders: bool) -> str:
    if isinstance(card, Hero):
        text = text.but(cards={**text.cards, **{each.id: each for each in card.all_abilities}})
    try:
        parts = [str(_describe(text, card)), *(_reminders(text, card) if reminders else ())]
        return ("\n" if isinstance(card, Hero) else " ").join(parts)
    except PackError as error:
        if isinstance(card, Card | Keyword):
            raise PackError(f"card {card.id!r}: {error}", card=card.id) from error.__cause__
        raise


def _reminders(text: Wording, card: Describable) -> list[str]:
    """Explain each keyword that a card uses, and each that those explanations use in turn."""
    found: dict[str, Keyword] = {}
    worded = [card] if isinstance(card, Card | Keyword) else []
    for each in worded:
        is_typed = isinstance(each, Keyword) and each.text_in(text.messages.tag)
        for word in [] if is_typed else typed_words(each):
            is_use = isinstance(word, KeywordEffect | KeywordStatus)
            keyword = is_use and text._card_named(getattr(word, "keyword", ""))
            if keyword and keyword is not card and keyword.id not in found:
                worded.append(found.setdefault(keyword.id, keyword))
    return [
        text.say("({keyword}: {rules})", keyword=_title(text, x), rules=_keyword(text, x))
        for x in found.values()
    ]


def _title(text: Wording, keyword: Keyword) -> str:
    return KeywordStatus(keyword.id, X() if X() in typed_words(keyword) else None).label(
        text.but(cards={keyword.id: keyword})
    )


def _keyword(text: Wording, keyword: Keyword) -> str:
    if typed := keyword.text_in(text.messages.tag):
        return typed
    reached = text.about(text.say("that hero")).but(owner=text.say("the card's hero"))
    sentences = [sentence(clause) for clause in clauses_of(reached, keyword.effects)]
    if keyword.statuses:
        bearer = reached.about(text.say("the bearer")).as_bearer().but(repeats=True, rolled=True)
        sentences.append(sentence(bearer.statuses(keyword.statuses)))
    return " ".join(sentences) or text.say("A counter.")


def _describe(text: Wording, card: Describable) -> str:
    match card:
        case Hero():
            return _hero(text, card)
        case Ability():
            return _ability(text, card)
        case Item():
            return _item(text, card)
        case Keyword():
            return _keyword(text, card)
        case Rune():
            return card.text_in(text.messages.tag) or _use(text.but(card=card.id), card)
        case Active() | Mode():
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
        case HouseRules():
            return variant(text, card)
        case Bonus():
            return text.bonus(card)
        case Expiry():
            return until(text, card)
        case StrEnum() if type(card) in TERMS:
            return text.term(card)
    raise TypeError(f"cannot describe {shown(card)}: actions and events go to Game.describe")


def until(text: Wording, end: Expiry) -> str:
    words = {"phase": text.term(end.phase), "round": end.round}
    if end.after:
        return text.say("until the {phase} step ends in round {round}", **words)
    return text.say("until the {phase} step begins in round {round}", **words)


def variant(text: Wording, rules: HouseRules) -> str:
    sentences = [
        text.say(template, n=getattr(rules, name))
        for name, template in _VARIANTS.items()
        if getattr(rules, name) != getattr(STANDARD_RULES, name)
    ]
    if rules.passives:
        own = text.but(house_rules=rules)
        passives = " ".join(sentence(own.status(status)) for status in rules.passives)
        sentences.append(text.say("On every hero: {rules}", rules=passives))
    return " ".join(sentences)


def _stats(text: Wording, stats: Stats) -> str:
    return text.say(
        "Life {life}, attack {attack}, defense {defense}, magic attack {magic_attack}, "
        "magic defense {magic_defense}, mana {mana}.",
        **asdict(stats),
    )


def _hero(text: Wording, hero: Hero) -> str:
    lines = [f"{text.term(hero.attribute)}. {_stats(text, hero.stats)}"]
    lines += [f"{text._plain_name(each.id)}: {_ability(text, each)}" for each in hero.abilities]
    name, rules = text._plain_name(hero.ultimate.id), _ability(text, hero.ultimate)
    lines.append(text.say("{name} (ultimate): {rules}", name=name, rules=rules))
    for spare in hero.spare:
        name, rules = text._plain_name(spare.id), _ability(text, spare)
        lines.append(text.say("{name} (spare): {rules}", name=name, rules=rules))
    return "\n".join(lines)


def _use(text: Wording, use: Use, is_rolled: bool = False) -> str:
    chance = getattr(use, "chance", 6)
    sentences = [text.say("Works {roll}.", roll=text.roll(chance))] if chance < 6 else []
    if use.target is None:
        sentences.append(text.say("Choose one."))
        for mode in getattr(use, "modes", ()):
            name, rules = text.typed(mode.name, mode.names), _use(text, mode, chance < 6)
            sentences.append(text.say("{name}: {rules}", name=name, rules=rules))
        return " ".join(sentences)
    reached = text.about(use.target).but(rolled=is_rolled or chance < 6)
    reached = reached.with_role("chosen", reached.hero, reached.side)
    clauses = clauses_of(reached, use.effects)
    is_told = use.target is not Target.OTHER_ALLY and any(reached.hero in x for x in clauses)
    if use.target in _CHOICES and not is_told:
        sentences.insert(0, text.say(_CHOICES[use.target]))
    return " ".join([*sentences, *map(sentence, clauses)])


def _passives(text: Wording, passives: tuple[Status, ...]) -> list[str]:
    rules = " ".join(sentence(clause) for clause in gathered(text, map(text.status, passives)))
    return [text.say("Passive. {rules}", rules=rules)] if passives else []


def _ability(text: Wording, ability: Ability) -> str:
    text, sentences = text.but(card=ability.id), []
    if ability.uses and ability.cost:
        sentences.append(text.say("Costs {mana} mana.", mana=ability.cost))
    elif ability.uses:
        sentences.append(text.say("Costs no mana."))
    if typed := ability.text_in(text.messages.tag):
        sentences.append(typed if ability.uses else text.say("Passive. {rules}", rules=typed))
        return " ".join(sentences)
    sentences += [_use(text, ability)] if ability.uses else []
    return " ".join(sentences + _passives(text, ability.passives))


def _item(text: Wording, item: Item) -> str:
    text = text.but(card=item.id)
    sentences = [text.say("Tier {tier}.", tier=item.tier)]
    if item.bonus != NO_BONUS:
        sentences.append(sentence(text.bonus(item.bonus)))
    if typed := item.text_in(text.messages.tag):
        return " ".join([*sentences, typed])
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
        keywords: Each keyword and named counter by its id, with its reminder.
        modes: By the id of each card that has modes, the name and the text of each.
    """

    lang: str
    cards: Mapping[str, CardText]
    labels: Mapping[str, Mapping[str, str]]
    keywords: Mapping[str, CardText] = EMPTY
    modes: Mapping[str, Mapping[str, CardText]] = EMPTY


def glossary(
    catalog: Catalog, lang: Language = "en", *, house_rules: HouseRules = STANDARD_RULES
) -> Glossary:
    """Gather every card's name and rules text, and the labels of the game's terms.

    Args:
        catalog: The cards.
        lang: As for :func:`describe`.
        house_rules: Likewise.
    """
    require_type("catalog", catalog, Catalog)
    text = Wording(messages_for(lang), catalog._named)

    def told(cards: Iterable[Card | Keyword | Mode]) -> Mapping[str, CardText]:
        rules = partial(describe, lang=lang, catalog=catalog, house_rules=house_rules)
        return frozen_map({x.id: CardText(x.name_in(text.messages.tag), rules(x)) for x in cards})

    modes = {card: told(listed) for card, x in catalog._cards.items() if (listed := modes_of(x))}
    labels = {"stat": {field: text.say(english) for field, english in STATS.items()}}
    for kind, terms in TERMS.items():
        name = snake_case(kind.__name__)
        labels[name] = labels.get(name, {}) | {str(term): text.term(term) for term in terms}
    groups = {name: frozen_map(group) for name, group in labels.items()}
    cards, keywords = told(catalog._cards.values()), told(catalog._keywords.values())
    return Glossary(text.lang, cards, frozen_map(groups), keywords, frozen_map(modes))
