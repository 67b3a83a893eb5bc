"""The sentences for actions, events and refusals.

Where there are several, the first whose blanks can all be filled is told. Most blanks are the
fields of what is told, and ``narration`` works out the rest.
"""

from typing import Final

from .._model import actions as act
from .._model import events as ev
from .._model.actions import RefusalCode as Code
from .._model.actions import TargetFault as Fault
from .._model.errors import N_, NeedsRoll
from .._model.values import EndReason, Phase, RollPurpose
from .._model.words import Stat

_LEARNS: Final = [N_("{hero} learns {card}.")]
_EQUIPS: Final = [N_("{hero} equips {card} in place of {old}."), N_("{hero} equips {card}.")]
_PLAYS: Final = [
    N_("{player} plays the rune {card} on {target}."),
    N_("{player} plays the rune {card}."),
]
_USES: Final = [N_("{hero} uses {card} on {target}."), N_("{hero} uses {card}.")]
_CASTS: Final = [N_("{hero} casts {card} on {target}."), N_("{hero} casts {card}.")]
_ATTACKS: Final = [N_("{hero} attacks {target}.")]
_PASSES: Final = [N_("{player} passes.")]

SENTENCES: Final[dict[type, list[str]]] = {
    act.Pick: [N_("{player} picks {card}.")],
    act.Learn: _LEARNS,
    act.Equip: _EQUIPS,
    act.PlayRune: _PLAYS,
    act.UseItem: _USES,
    act.Cast: _CASTS,
    act.Attack: _ATTACKS,
    act.Pass: _PASSES,
    act.Resign: [N_("{player} resigns.")],
    act.Retraction: [N_("{player} takes back a choice.")],
    ev.AbilityLearned: _LEARNS,
    ev.ItemEquipped: _EQUIPS,
    ev.RunePlayed: _PLAYS,
    ev.ItemUsed: _USES,
    ev.AbilityCast: _CASTS,
    ev.Attacked: _ATTACKS,
    ev.Passed: _PASSES,
    ev.Skipped: [N_("{skipped}: {reasons}."), "{skipped}."],
    ev.HeroRevealed: [N_("{player} fields {card}, with {life} life and {mana} mana.")],
    ev.RoundStarted: [N_("Round {round}: {player} starts.")],
    ev.PhaseStarted: [N_("Step {step}: {phase}."), "{phase}."],
    ev.ChoicesSealed: [N_("{player} has finished choosing.")],
    ev.ChoicesReopened: [N_("{player} is choosing again.")],
    ev.RuneDrawn: [N_("{player} draws the rune {card}."), N_("{player} draws a rune.")],
    ev.RuneDiscarded: [
        N_("{player} discards the rune {card} into their deck."),
        N_("{player} discards a rune into their deck."),
    ],
    ev.DeckRefilled: [N_("{player} shuffles the discards into a new deck.")],
    ev.ChainCut: [N_("An endless chain of triggers is cut short: {cards}.")],
    NeedsRoll: [
        N_("{player} must roll a die {purpose}: it works {roll}."),
        N_("{player} must roll a die {purpose}."),
    ],
    ev.DieRolled: [
        N_("{player} rolls a {face} {purpose}: {result}."),
        N_("{player} rolls a {face} {purpose}."),
    ],
    ev.Damaged: [
        N_("{hero} takes {amount} {damage} and has {life} life. A shield absorbed {absorbed}."),
        N_("{hero} takes {amount} {damage} and has {life} life."),
    ],
    ev.Evaded: [N_("{hero} takes no damage from {card}."), N_("{hero} evades the attack.")],
    ev.Healed: [N_("{hero} heals {amount} life and has {life}.")],
    ev.LifeChanged: [
        N_("{hero} loses {lost} life and has {life}."),
        N_("{hero} gains {amount} life and has {life}."),
    ],
    ev.MaxLifeChanged: [N_("{hero} now has {life} life out of {max_life}.")],
    ev.LifeCapped: [N_("{hero} is back at the maximum of {life} life.")],
    ev.Rescued: [N_("{hero} cheats death and has {life} life.")],
    ev.Defeated: [N_("{hero} is defeated.")],
    ev.ManaChanged: [
        N_("{hero} spends {spent} mana and has {mana}."),
        N_("{hero} loses {lost} mana and has {mana}."),
        N_("{hero} gains {amount} mana and has {mana}."),
    ],
    ev.StatusApplied: ["{delay}", N_("{status} ({duration}).")],
    ev.StatusEnded: [N_('"{status}" from {card} ends.'), N_('"{status}" ends.')],
    ev.Resisted: [N_('"{status}" from {card} does not land.'), N_('"{status}" does not land.')],
    ev.AbilityLost: [N_("{hero} forgets {card}.")],
    ev.CooldownReset: [N_("{hero} has {card} ready again.")],
    ev.CooldownStarted: [N_("{hero} puts {card} on cooldown.")],
    ev.ItemLost: [N_("{hero} loses {card}.")],
    ev.ValueChanged: [
        N_("{hero} now has {something}."),
        N_("the marker on {hero} now shows {card}."),
        N_("the count on {hero} is now {value}."),
        N_("the marker on {hero} is removed."),
    ],
    ev.Fizzled: [N_("{hero} fails the roll, and nothing happens.")],
    ev.Cancelled: [N_("{hero} cancels {card}.")],
    ev.Recast: [
        N_("{hero} casts {card} on {target} for free."),
        N_("{hero} casts {card} for free."),
    ],
    ev.LeftToPlayers: ["{effect}."],
    ev.Altered: [N_("a number of {hero}'s goes from {before} to {after}.")],
}
ALTERED: Final = {
    Stat.DAMAGE_DEALT: [N_("the damage that {hero} deals goes from {before} to {after}.")],
    Stat.DAMAGE_TAKEN: [N_("the damage that {hero} takes goes from {before} to {after}.")],
    Stat.HEALING: [N_("the healing that {hero} receives goes from {before} to {after}.")],
}
PURPOSES: Final = {
    RollPurpose.ATTACK: [N_("for {hero}'s attack")],
    RollPurpose.ACTIVATION: [N_("for {card}")],
    RollPurpose.EVASION: [N_("for {hero} to evade with {card}")],
    RollPurpose.CRITICAL: [N_("for {hero}'s critical strike with {card}")],
    RollPurpose.EFFECT: [N_("for {card} on {target}"), N_("for {card}")],
}
OUTCOMES: Final = {
    EndReason.DEFEAT: [N_("{winner} wins: {loser} has no hero left.")],
    EndReason.RESIGNATION: [N_("{winner} wins: {loser} has resigned.")],
    EndReason.MUTUAL_DEFEAT: [N_("The game is a draw: both teams have fallen.")],
    EndReason.ROUND_LIMIT: [N_("The game is a draw: the last round has ended.")],
    EndReason.REFEREE: [
        N_("{winner} wins by the referee's decision ({note})."),
        N_("{winner} wins by the referee's decision."),
        N_("The referee declares a draw ({note})."),
        N_("The referee declares a draw."),
    ],
}
#: By the step that a player skips, and by each reason for it.
SKIPS: Final = {
    Phase.EQUIP: N_("{player} has no item to equip"),
    Phase.RUNE: N_("{player} has no rune to play"),
    Phase.ITEMS: N_("{player} has no item to use"),
    Phase.ABILITIES: N_("{player} has no ability to cast"),
    Phase.ATTACKS: N_("{player} cannot attack"),
    Code.DISABLED: N_("a status forbids it"),
    Code.ON_COOLDOWN: N_("cards are cooling down"),
    Code.NOT_ENOUGH_MANA: N_("there is not enough mana"),
    Code.BAD_TARGET: N_("there is no target left"),
}
#: By the code and the class of action, by the fault of the target, or else by the code.
REASONS: Final[dict[object, list[str]]] = {
    Code.GAME_OVER: [N_("The game is over.")],
    Code.NOT_YOUR_TURN: [N_("{player} has nothing to decide right now.")],
    Code.WRONG_PHASE: [N_("That cannot be done in this step.")],
    Code.UNKNOWN_CARD: [
        N_("{hero} cannot learn {foreign}: it is another hero's ability."),
        N_("There is no card {card} for that action. Did you mean {id}?"),
        N_("There is no card {card} for that action."),
    ],
    Code.HERO_DEFEATED: [N_("{hero} has been defeated and cannot act.")],
    (Code.ALREADY_ACTED, act.Pick): [N_("{player} has already picked their {attribute} hero.")],
    (Code.ALREADY_ACTED, act.Learn): [N_("{hero} has its ability for this round already.")],
    (Code.ALREADY_ACTED, act.Equip): [N_("{hero} has already chosen an item this round.")],
    (Code.ALREADY_ACTED, act.UseItem): [N_("{hero} has already used {card} this round.")],
    (Code.ALREADY_ACTED, act.Cast): [N_("{hero} has already cast an ability this round.")],
    Code.ALREADY_ACTED: [N_("{hero} has already attacked this round.")],
    Code.DISABLED: [N_("{hero} cannot do that because of {card}.")],
    Code.ALREADY_LEARNED: [N_("{hero} has already learned {card}.")],
    Code.ULTIMATE_LOCKED: [N_("{card} is an ultimate, and is learned in round {needed}.")],
    Code.NOT_LEARNED: [N_("{hero} has not learned {card}.")],
    Code.NOT_EQUIPPED: [N_("{hero} does not hold the item {card}.")],
    Code.NOT_IN_HAND: [N_("{player} does not hold the rune {card}.")],
    Code.NOT_ACTIVATABLE: [N_("{card} works by itself and cannot be activated.")],
    Code.WRONG_TIER: [
        N_("{hero} must replace an item of its lowest tier, such as {lowest}."),
        N_("{hero} may equip a tier {needed} item, and {card} is tier {other_tier}."),
        N_("{hero} must fill an empty slot with a tier {needed} item before it replaces one."),
        N_("{hero} holds only tier 3 items and cannot equip another."),
    ],
    Code.DUPLICATE_ITEM: [N_("{hero} already holds {card}.")],
    Code.ON_COOLDOWN: [N_("{card} is cooling down until round {needed}.")],
    Code.NOT_ENOUGH_MANA: [N_("{hero} needs {needed} mana and has {actual}.")],
    Code.BAD_MODE: [N_("{card} needs one of its modes: {modes}."), N_("{card} has no modes.")],
    Code.BAD_TARGET: [N_("That target cannot be chosen.")],
    Fault.MISSING: [N_("{card} needs a target.")],
    Fault.UNWANTED: [N_("{card} takes no target.")],
    Fault.DEFEATED: [N_("{target} has been defeated and cannot be chosen.")],
    Fault.INVISIBLE: [N_("{target} is invisible and cannot be chosen.")],
    Fault.OUT_OF_REACH: [N_("{target} is out of reach for now.")],
    Fault.ITSELF: [N_("{card} needs another ally than {hero}.")],
    Fault.TAUNTED: [N_("{hero} must attack the hero that taunted it with {card}.")],
    Fault.WRONG_SIDE: [
        N_("{card} needs an enemy, and {ally} is an ally."),
        N_("{card} needs an ally, and {target} is an enemy."),
        N_("{hero} can attack only an enemy."),
    ],
    Code.ALREADY_TARGETED: [N_("{target} has already been targeted this round.")],
    Code.ALREADY_ATTACKED: [
        N_("{target} has already been attacked this round: choose an enemy that has not.")
    ],
    Code.MUST_ACT: [N_("{player} cannot pass: this step is mandatory.")],
}
