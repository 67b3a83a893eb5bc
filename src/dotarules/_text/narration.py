"""A sentence for each action, event and outcome."""

from collections.abc import Callable, Sequence

from .._cards.catalog import Catalog
from .._grammar.messages import Language, messages_for
from .._grammar.terms import N_
from .._model import actions as act
from .._model import events as ev
from .._model.checks import shown
from .._model.errors import NeedsRoll
from .._model.identity import Same
from .._model.interventions import Correction, Retraction
from .._model.refusals import Refusal
from .._model.roles import ActiveStatus
from .._model.values import EndReason, Flow, Outcome, RollPurpose, Slot
from ..effects._measures import counters_under, so_many
from ..rules import ROUND_PHASES, chance_succeeds, die_bonus
from .narrator import Narrator, checked_names, narrator
from .reasons import reason
from .standing import correction, counter_now, delay, status_now, terms_of

_MOST_REMEMBERED = 1024
_FACES = range(1, 7)
_ANY_PURPOSE = N_("for {card}")
_ANY_NUMBER = N_("a number of {hero}'s goes from {before} to {after}.")
_ALTERED = {
    Flow.DAMAGE_DEALT: N_("the damage that {hero} deals goes from {before} to {after}."),
    Flow.DAMAGE_TAKEN: N_("the damage that {hero} takes goes from {before} to {after}."),
    Flow.HEALING: N_("the healing that {hero} receives goes from {before} to {after}."),
}
_PURPOSES = {
    RollPurpose.ATTACK: N_("for {hero}'s attack"),
    RollPurpose.EVASION: N_("for {hero} to evade with {card}"),
    RollPurpose.CRITICAL: N_("for {hero}'s critical strike with {card}"),
}


def narrate(
    thing: object,
    lang: Language,
    catalog: Catalog,
    heroes: tuple[str, ...],
    players: Sequence[str] | None,
) -> str:
    names = None if players is None else checked_names(players)
    text = narrator(messages_for(lang), Same(catalog), heroes, names)
    # Each of a game's readers asks for the same events and actions, which never change.
    if known := text.told.get(id(thing)):
        return known[1]
    sentence = _tell(text, thing.action if type(thing) is act.Move else thing)
    if len(text.told) >= _MOST_REMEMBERED:
        text.told.clear()
    text.told[id(thing)] = thing, sentence
    return sentence


def _tell(text: Narrator, thing: object) -> str:
    subject = getattr(thing.action if type(thing) is Refusal else thing, "hero", None)
    if type(subject) is Slot:
        text = text.about_hero[subject]
    for teller in _TELLERS_OF.get(type(thing), _TELLERS):
        if sentence := teller(text, thing):
            return str(sentence)
    raise TypeError(f"cannot describe {shown(thing)}: cards and terms go to dotarules.describe")


def _standing(text: Narrator, thing: object) -> str | None:
    """Tell what is not a move or its outcome."""
    match thing:
        case Slot():
            return text.slot(thing)
        case Refusal():
            return reason(text, thing)
        case ActiveStatus():
            return status_now(text, thing)
        case (str(name), int(value) | str(value)):
            return counter_now(text, name, value)
        case ev.Corrected() | Correction():
            return correction(text, thing)
        case Retraction(action):
            return text.say("{player} takes back a choice.", player=text.player(action.player))
        case ev.ChoicesReopened(who):
            return text.say("{player} is choosing again.", player=text.player(who))
    return None


def _deed(text: Narrator, thing: object) -> str | None:
    """Tell an action, or the event that reports it."""
    say, card, player, slot = text.say, text.card, text.player, text.slot
    match thing:
        case act.Pick(who, hero):
            return say("{player} picks {card}.", player=player(who), card=card(hero))
        case act.Learn(_, ability) | ev.AbilityLearned(_, ability, None):
            return say("{hero} learns {card}.", card=card(ability))
        case act.Equip(_, item, None) | ev.ItemEquipped(_, item, None):
            return say("{hero} equips {card}.", card=card(item))
        case act.Equip(_, item, old) | ev.ItemEquipped(_, item, old):
            return say("{hero} equips {card} in place of {old}.", card=card(item), old=card(old))
        case act.PlayRune(who, rune, target) | ev.RunePlayed(who, rune, target):
            names = {"player": player(who), "card": card(rune)}
            if target is None:
                return say("{player} plays the rune {card}.", **names)
            return say("{player} plays the rune {card} on {target}.", target=slot(target), **names)
        case act.UseItem(_, item, target) | ev.ItemUsed(_, item, target):
            if target is None:
                return say("{hero} uses {card}.", card=card(item))
            return say("{hero} uses {card} on {target}.", card=card(item), target=slot(target))
        case act.Cast(_, ability, target) | ev.AbilityCast(_, ability, target):
            if target is None:
                return say("{hero} casts {card}.", card=card(ability))
            return say("{hero} casts {card} on {target}.", card=card(ability), target=slot(target))
        case act.Attack(by, victim) | ev.Attacked(victim, by, None):
            return say("{hero} attacks {target}.", hero=slot(by), target=slot(victim))
        case act.Pass(who) | ev.Passed(who):
            return say("{player} passes.", player=player(who))
        case act.Resign(who):
            return say("{player} resigns.", player=player(who))
    return None


def _course(text: Narrator, thing: object) -> str | None:
    """Tell how the game moves on."""
    say, card, player = text.say, text.card, text.player
    match thing:
        case ev.HeroRevealed(hero, card_id, life, mana):
            return say(
                "{player} fields {card}, with {life} life and {mana} mana.",
                player=player(hero.player),
                card=card(card_id),
                life=life,
                mana=mana,
            )
        case ev.RoundStarted(number, starter):
            return say("Round {round}: {player} starts.", round=number, player=player(starter))
        case ev.PhaseStarted(phase):
            if phase not in ROUND_PHASES:
                return f"{text.term(phase)}."
            step = ROUND_PHASES.index(phase) + 1
            return say("Step {step}: {phase}.", step=step, phase=text.term(phase))
        case ev.ChoicesSealed(who):
            return say("{player} has finished choosing.", player=player(who))
        case ev.RuneDrawn(who, None):
            return say("{player} draws a rune.", player=player(who))
        case ev.RuneDrawn(who, rune):
            return say("{player} draws the rune {card}.", player=player(who), card=card(rune))
        case ev.RuneDiscarded(who, None):
            return say("{player} discards a rune into their deck.", player=player(who))
        case ev.RuneDiscarded(who, rune):
            return say(
                "{player} discards the rune {card} into their deck.",
                player=player(who),
                card=card(rune),
            )
        case ev.DeckRefilled(who):
            return say("{player} shuffles the discards into a new deck.", player=player(who))
        case ev.ChainCut(cards):
            names = ", ".join(map(card, cards))
            return say("An endless chain of triggers is cut short: {cards}.", cards=names)
        case ev.GameEnded(outcome) | (Outcome() as outcome):
            return _outcome(text, outcome)
    return None


def _outcome(text: Narrator, outcome: Outcome) -> str:
    if outcome.winner is None:
        if outcome.reason is EndReason.ROUND_LIMIT:
            return text.say("The game is a draw: the last round has ended.")
        return text.say("The game is a draw: both teams have fallen.")
    names = {"winner": text.player(outcome.winner), "loser": text.player(1 - outcome.winner)}
    if outcome.reason is EndReason.RESIGNATION:
        return text.say("{winner} wins: {loser} has resigned.", **names)
    return text.say("{winner} wins: {loser} has no hero left.", **names)


def _die(text: Narrator, die: object) -> str | None:
    if not isinstance(die, ev.DieRolled | NeedsRoll):
        return None
    say, card = text.say, text.card(die.source)
    purpose = say(_PURPOSES.get(die.purpose, _ANY_PURPOSE), card=card)
    if die.purpose is RollPurpose.EFFECT and die.target is not None:
        purpose = say("for {card} on {target}", card=card, target=text.slot(die.target))
    names = {"player": text.player(die.player), "purpose": purpose}
    if isinstance(die, NeedsRoll):
        if die.chance is None:
            return say("{player} must roll a die {purpose}.", **names)
        roll = text.roll(die.chance)
        return say("{player} must roll a die {purpose}: it works {roll}.", roll=roll, **names)
    names["face"] = str(die.face)
    # Events are not checked when they are built, so a caller's own may hold any number.
    if die.face not in _FACES or die.chance not in (None, *_FACES):
        return say("{player} rolls a {face} {purpose}.", **names)
    if die.chance is not None:
        if chance_succeeds(die.chance, die.face):
            return say("{player} rolls a {face} {purpose}: success.", **names)
        return say("{player} rolls a {face} {purpose}: failure.", **names)
    if die.purpose is RollPurpose.ATTACK:
        return say("{player} rolls a {face} {purpose}: +{n}.", n=die_bonus(die.face), **names)
    return say("{player} rolls a {face} {purpose}.", **names)


def _caused(text: Narrator, source: str | None, sentence: str) -> str:
    if source is None:
        return sentence
    return text.say("{card}: {sentence}", card=text.card(source), sentence=sentence)


def _life(text: Narrator, event: object) -> str | None:
    """Tell what happens to a hero's life."""
    say = text.say
    match event:
        case ev.Damaged(_, _, source, kind, amount, absorbed, life):
            values = {"amount": amount, "damage": text.term(kind), "life": max(life, 0)}
            if absorbed:
                sentence = say(
                    "{hero} takes {amount} {damage} and has {life} life. "
                    "A shield absorbed {absorbed}.",
                    absorbed=absorbed,
                    **values,
                )
            else:
                sentence = say("{hero} takes {amount} {damage} and has {life} life.", **values)
        case ev.Evaded(_, _, source, None):
            sentence = say("{hero} evades the attack.")
        case ev.Evaded(_, _, source, hit):
            sentence = say("{hero} takes no damage from {card}.", card=text.card(hit))
        case ev.Healed(_, source, amount, life):
            life = max(life, 0)
            sentence = say("{hero} heals {amount} life and has {life}.", amount=amount, life=life)
        case ev.MaxLifeChanged(_, source, most, life):
            sentence = say("{hero} now has {life} life out of {most}.", life=life, most=most)
        case ev.Rescued(_, source, life):
            sentence = say("{hero} cheats death and has {life} life.", life=life)
        case ev.LifeChanged(_, source, amount, life) if amount < 0:
            life = max(life, 0)
            sentence = say("{hero} loses {amount} life and has {life}.", amount=-amount, life=life)
        case ev.LifeChanged(_, source, amount, life):
            life = max(life, 0)
            sentence = say("{hero} gains {amount} life and has {life}.", amount=amount, life=life)
        case ev.Altered(_, source, what, before, after):
            sentence = say(_ALTERED.get(what, _ANY_NUMBER), before=before, after=after)
        case ev.LifeCapped(_, life):
            return say("{hero} is back at the maximum of {life} life.", life=life)
        case ev.Defeated():
            return say("{hero} is defeated.")
        case _:
            return None
    return _caused(text, source, sentence)


def _change(text: Narrator, event: object) -> str | None:
    """Tell the other things that happen to a hero."""
    say, card = text.say, text.card
    match event:
        case ev.ManaChanged(_, source, amount, mana):
            if event.spent:
                return say("{hero} spends {amount} mana and has {mana}.", amount=-amount, mana=mana)
            if amount < 0:
                sentence = say(
                    "{hero} loses {amount} mana and has {mana}.", amount=-amount, mana=mana
                )
            else:
                sentence = say(
                    "{hero} gains {amount} mana and has {mana}.", amount=amount, mana=mana
                )
        case ev.StatusApplied(bearer, held):
            source = held.source
            if delayed := delay(text, held, bearer):
                return _caused(text, source, delayed)
            terms = terms_of(text, held) or say("for the rest of the game")
            sentence = say("{status} ({duration}).", status=text.held(held, bearer), duration=terms)
        case ev.StatusEnded(bearer, held, cause):
            source, status = cause or held.source, text.held(held, bearer)
            if source == held.source:
                sentence = say('"{status}" ends.', status=status)
            else:
                origin = card(held.source)
                sentence = say('"{status}" from {card} ends.', status=status, card=origin)
        case ev.AbilityLearned(_, ability, source):
            sentence = say("{hero} learns {card}.", card=card(ability))
        case ev.AbilityLost(_, ability, source):
            sentence = say("{hero} forgets {card}.", card=card(ability))
        case ev.CooldownReset(_, ready, source):
            sentence = say("{hero} has {card} ready again.", card=card(ready))
        case ev.ValueChanged(_, source, name, int() | None as value) if sort := counters_under(
            name
        ):
            sentence = say(
                "{hero} now has {something}.", something=so_many(text, value or 0, sort[1])
            )
        case ev.ValueChanged(_, source, _, int(value)):
            sentence = say("the count on {hero} is now {n}.", n=value)
        case ev.ValueChanged(_, source, _, None):
            sentence = say("the marker on {hero} is removed.")
        case ev.ValueChanged(_, source, _, str(value)):
            sentence = say("the marker on {hero} now shows {card}.", card=card(value))
        case ev.Fizzled(_, source):
            sentence = say("{hero} fails the roll, and nothing happens.")
        case _:
            return None
    return _caused(text, source, sentence)


def _answer(text: Narrator, event: object) -> str | None:
    """Tell what a card stops, and what it has a hero or the players do."""
    say, card = text.say, text.card
    match event:
        case ev.Resisted(bearer, held, source):
            status, origin = text.held(held, bearer), card(held.source)
            sentence = say('"{status}" from {card} does not land.', status=status, card=origin)
        case ev.Cancelled(_, cancelled, source):
            sentence = say("{hero} cancels {card}.", card=card(cancelled))
        case ev.Recast(_, ability, None, source):
            sentence = say("{hero} casts {card} for free.", card=card(ability))
        case ev.Recast(_, ability, Slot() as target, source):
            names = {"card": card(ability), "target": text.slot(target)}
            sentence = say("{hero} casts {card} on {target} for free.", **names)
        case ev.Attacked(victim, by, str(source)):
            sentence = say("{hero} attacks {target}.", hero=text.slot(by), target=text.slot(victim))
        case ev.CooldownStarted(_, cooling, source):
            sentence = say("{hero} puts {card} on cooldown.", card=card(cooling))
        case ev.ItemLost(_, item, source):
            sentence = say("{hero} loses {card}.", card=card(item))
        case ev.LeftToPlayers(_, source, effect):
            sentence = f"{text.part(effect)}."
        case _:
            return None
    return _caused(text, source, sentence)


_TELLERS = (_deed, _course, _die, _life, _change, _answer, _standing)
#: Where to look first for the most frequent events.
_TELLERS_OF: dict[type, Sequence[Callable[[Narrator, object], str | None]]] = {
    **dict.fromkeys([ev.PhaseStarted, ev.RoundStarted, ev.ChoicesSealed, ev.RuneDrawn], (_course,)),
    **dict.fromkeys([ev.DieRolled], (_die,)),
    **dict.fromkeys([ev.Damaged, ev.Healed, ev.MaxLifeChanged], (_life,)),
    **dict.fromkeys([ev.ManaChanged, ev.StatusApplied, ev.StatusEnded], (_change,)),
}
