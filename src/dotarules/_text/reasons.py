"""A sentence for each refusal."""

from typing import assert_never

from .._cards.cards import Ability, Hero
from .._model.actions import Action, Attack, Cast, Equip, Learn, Pick, UseItem
from .._model.checks import shown
from .._model.refusals import Refusal, TargetFault
from .._model.refusals import RefusalCode as Code
from .narrator import Narrator


def reason(text: Narrator, refusal: Refusal) -> str:
    action, say = refusal.action, text.say
    target = getattr(action, "target", None)
    words: dict[str, object] = {
        "player": text.player(action.player),
        "card": text.card(refusal.card),
        "target": "" if target is None else text.slot(target),
        "needed": refusal.needed,
        "actual": refusal.actual,
    }
    match refusal.code:
        case Code.GAME_OVER:
            return say("The game is over.")
        case Code.NOT_YOUR_TURN:
            return say("{player} has nothing to decide right now.", **words)
        case Code.WRONG_PHASE:
            return say("That cannot be done in this step.")
        case Code.UNKNOWN_CARD:
            if isinstance(action, Learn) and isinstance(text._cards.get(action.ability), Ability):
                return say("{hero} cannot learn {card}: it is another hero's ability.", **words)
            if refusal.suggestion is None:
                return say("There is no card {card} for that action.", **words)
            meant = shown(refusal.suggestion)
            return say(
                "There is no card {card} for that action. Did you mean {id}?", id=meant, **words
            )
        case Code.HERO_DEFEATED:
            return say("{hero} has been defeated and cannot act.")
        case Code.ALREADY_ACTED:
            return _already_acted(text, action)
        case Code.DISABLED:
            return say("{hero} cannot do that because of {card}.", **words)
        case Code.ALREADY_LEARNED:
            return say("{hero} has already learned {card}.", **words)
        case Code.ULTIMATE_LOCKED:
            return say("{card} is an ultimate, and is learned in round {needed}.", **words)
        case Code.NOT_LEARNED:
            return say("{hero} has not learned {card}.", **words)
        case Code.NOT_EQUIPPED:
            return say("{hero} does not hold the item {card}.", **words)
        case Code.NOT_IN_HAND:
            return say("{player} does not hold the rune {card}.", **words)
        case Code.NOT_ACTIVATABLE:
            return say("{card} works by itself and cannot be activated.", **words)
        case Code.WRONG_TIER:
            if refusal.needed is None:
                return say("{hero} holds two tier 3 items and cannot equip another.")
            if refusal.needed != refusal.actual:
                return say(
                    "{hero} may equip a tier {needed} item, and {card} is tier {actual}.", **words
                )
            if refusal.card is None:
                return say("{hero} has an empty slot to fill, and cannot replace an item yet.")
            return say("{hero} must replace an item of its lowest tier, such as {card}.", **words)
        case Code.DUPLICATE_ITEM:
            return say("{hero} already holds {card}.", **words)
        case Code.ON_COOLDOWN:
            return say("{card} is cooling down until round {needed}.", **words)
        case Code.NOT_ENOUGH_MANA:
            return say("{hero} needs {needed} mana and has {actual}.", **words)
        case Code.BAD_TARGET:
            return _bad_target(text, refusal, words)
        case Code.ALREADY_TARGETED:
            return say("{target} has already been targeted this round.", **words)
        case Code.ALREADY_ATTACKED:
            return say(
                "{target} has already been attacked this round: choose an enemy that has not.",
                **words,
            )
        case Code.MUST_ACT:
            return say("{player} cannot pass: this step is mandatory.", **words)
        case _:
            assert_never(refusal.code)


def _already_acted(text: Narrator, action: Action) -> str:
    match action:
        case Pick(player, hero) if isinstance(card := text._cards.get(hero), Hero):
            return text.say(
                "{player} has already picked their {attribute} hero.",
                player=text.player(player),
                attribute=text.term(card.attribute),
            )
        case Learn():
            return text.say("{hero} has its ability for this round already.")
        case Equip():
            return text.say("{hero} has already chosen an item this round.")
        case UseItem(item=item):
            return text.say("{hero} has already used {card} this round.", card=text.card(item))
        case Cast():
            return text.say("{hero} has already cast an ability this round.")
    return text.say("{hero} has already attacked this round.")


def _bad_target(text: Narrator, refusal: Refusal, words: dict[str, object]) -> str:
    say, attacks = text.say, isinstance(refusal.action, Attack)
    match refusal.fault:
        case TargetFault.MISSING:
            return say("{card} needs a target.", **words)
        case TargetFault.UNWANTED:
            return say("{card} takes no target.", **words)
        case TargetFault.DEFEATED:
            return say("{target} has been defeated and cannot be chosen.", **words)
        case TargetFault.INVISIBLE:
            return say("{target} is invisible and cannot be chosen.", **words)
        case TargetFault.TAUNTED:
            return say("{hero} must attack the hero that taunted it with {card}.", **words)
        case TargetFault.WRONG_SIDE if attacks:
            return say("{hero} can attack only an enemy.")
        case TargetFault.WRONG_SIDE if _aims_at_own_side(refusal.action):
            return say("{card} needs an enemy, and {target} is an ally.", **words)
        case TargetFault.WRONG_SIDE:
            return say("{card} needs an ally, and {target} is an enemy.", **words)
    return say("That target cannot be chosen.")


def _aims_at_own_side(action: Action) -> bool:
    target = getattr(action, "target", None)
    return target is not None and target.player == action.player
