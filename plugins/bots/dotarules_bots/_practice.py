"""A practice game between average heroes, in which the bots try cards and statuses out."""

from collections.abc import Iterable, Sequence
from contextvars import ContextVar
from functools import lru_cache
from typing import Final, TypeAlias

import attrs

import dotarules as dr
from dotarules import effects as fx
from dotarules import rules

from ._catalogs import Whole, catalog_of

_PACK: Final = "dotarules-practice"
#: Every hero's usual spell, the same with a stun, the same on every enemy, and a small passive for
#: cards that stop those.
SPELL, STUNNING_SPELL, WIDE_SPELL, _PASSIVE = (
    f"{_PACK}:strength/{name}" for name in ("spell", "stunning_spell", "wide_spell", "passive")
)
#: With two items of the top tier, nobody is asked to equip.
_ITEMS: Final = (f"{_PACK}:giver", f"{_PACK}:blank")
_RUNE: Final = f"{_PACK}:pause"
_LEAST_LIFE, _MEAN_FACE = 20, 2
#: A round's mana pays for the usual spell.
SPELL_COST: Final = rules.MANA_PER_ROUND
#: The house rules that change what a card does. The others would only upset the routine.
_KEPT_RULES: Final = ("target_limit", "pure_adds_magic_attack", "attribute_bonus", "min_damage")
#: The largest number that a card may hold.
LARGEST: Final = 10**6

#: Heroes of the usual size all get one practice game. So a card is worth the same in any mix of
#: such packs, and in a loaded game, whose catalog has only its own six heroes.
_USUAL_STATS: Final = dr.Stats(
    life=70, attack=10, defense=2, magic_attack=1, magic_defense=2, mana=LARGEST
)
_USUAL_RANGES: Final = {
    "life": (55, 85),
    "attack": (4, 8),
    **dict.fromkeys(("defense", "magic_attack", "magic_defense"), (0, 4)),
}

SLOTS: Final = tuple([dr.Slot(player, one) for player in (0, 1) for one in dr.Attribute])
#: The hero opposite the first one, whose cards are tried.
RIVAL: Final = SLOTS[3]

#: Effects, each after the hero that it is for.
AimedEffects: TypeAlias = Sequence[tuple[dr.Slot, fx.Effect]]
_pending: Final[ContextVar[AimedEffects]] = ContextVar("pending")


@attrs.frozen
class _Give(fx.Effect):
    """Runs what :func:`give` was given, so that one catalog serves for statuses made in play."""

    tag = f"{_PACK}:give"

    def resolve(self, ctx: fx.Context, hero: dr.Slot) -> None:
        for slot, effect in _pending.get():
            ctx.run([effect], slot)

    def describe(self, text: fx.Wording) -> str:
        return text.say("{hero} runs the effects that are being tried")


class Practice:
    """Some cards, and three heroes that have the same ``stats``."""

    def __init__(
        self,
        stats: dr.Stats,
        house_rules: dr.HouseRules,
        offers: Iterable[Whole | dr.Keyword | type[fx.Word]],
    ) -> None:
        self.stats = stats
        self._rules = dr.HouseRules(**{name: getattr(house_rules, name) for name in _KEPT_RULES})
        self.catalog = catalog_of([*_own_offers(stats), *offers])

    def start(
        self,
        lives: Sequence[int],
        card: dr.Ability | dr.Item | dr.Rune | None = None,
        mana: int = 8,
    ) -> dr.Game:
        """Start at player 0's go in step 6, or 5 for a rune. Their first hero has the card."""
        heroes = [
            dr.HeroPosition(
                card=f"{_PACK}:{slot.attribute}",
                life=life,
                mana=3 * SPELL_COST,
                learned=(SPELL, STUNNING_SPELL, _PASSIVE, WIDE_SPELL),
                items=_ITEMS,
            )
            for slot, life in zip(SLOTS, lives, strict=True)
        ]
        first = attrs.evolve(heroes[0], mana=mana)
        if isinstance(card, dr.Ability):
            first = attrs.evolve(first, learned=(*first.learned, card.id))
        elif isinstance(card, dr.Item):
            first = attrs.evolve(first, items=(card.id,))
        is_rune = isinstance(card, dr.Rune)
        return dr.Game.from_position(
            self.catalog,
            [[first, *heroes[1:3]], heroes[3:]],
            starter=0,
            phase=dr.Phase.RUNE if is_rune else dr.Phase.ITEMS,
            round=rules.ULTIMATE_ROUND + 1,
            decks=([card.id if card and is_rune else _RUNE], []),
            seed=0,
            house_rules=self._rules,
            strict=False,
        )


def give(
    game: dr.Game, giver: dr.Slot, effects: AimedEffects, face: int = 1
) -> tuple[dr.Event, ...]:
    """In step 6, let a hero's card run any effects on any heroes."""
    if giver.player not in game.to_act:
        game.apply(dr.Pass(1 - giver.player))
    token = _pending.set(effects)
    try:
        return play(game, dr.UseItem(giver, _ITEMS[0]), face)
    finally:
        _pending.reset(token)


def play(game: dr.Game, action: dr.Action, face: int) -> tuple[dr.Event, ...]:
    """Apply an action with an average attack die, and every other die showing ``face``."""
    rolls = [_MEAN_FACE] if isinstance(action, dr.Attack) else []
    while True:
        try:
            return game.apply(action, rolls)
        except dr.NeedsRoll as die:
            rolls.append(_MEAN_FACE if die.purpose is dr.RollPurpose.ATTACK else face)


def play_routine(
    game: dr.Game, round: int, phase: dr.Phase, face: int, rivals_spell: str = SPELL
) -> list[tuple[dr.Action, tuple[dr.Event, ...]]]:
    """Play on to a step. Every hero casts at the one opposite and attacks it, if it can."""

    def routine(options: Sequence[dr.Action]) -> dr.Action:
        idle = options[0]
        for action in options:
            if type(action) is dr.Pass:
                idle = action
            elif type(action) is dr.Attack or type(action) is dr.Cast:
                spell = rivals_spell if action.hero is RIVAL else SPELL
                if getattr(action, "ability", spell) == spell and (
                    action.target is None or action.hero.attribute is action.target.attribute
                ):
                    return action
        return idle

    moves = []
    step = rules.ROUND_PHASES.index
    while game.outcome is None and (game.round, step(game.phase)) < (round, step(phase)):
        action = routine(game.legal_actions(game.to_act[0]))
        moves.append((action, play(game, action, face)))
    return moves


def faces_like(face: int, game: dr.Game) -> int:
    """Count the faces, from the one that a game was played with up, that would change nothing."""
    highest = 6
    for event in game.events(None):
        if type(event) is dr.DieRolled and event.purpose is not dr.RollPurpose.ATTACK:
            alike = face if event.chance is None else event.chance if face <= event.chance else 6
            highest = min(highest, alike)
    return highest - face + 1


def mean_stats(printed: Sequence[dr.Stats]) -> dr.Stats:
    """Give the stats of an average hero, as in the middle of a game."""

    def mean(name: str) -> int:
        total: int = sum([getattr(stats, name) for stats in printed])
        return round(total / len(printed))

    if all(low <= mean(name) <= high for name, (low, high) in _USUAL_RANGES.items()):
        return _USUAL_STATS
    life, defense = max(mean("life"), _LEAST_LIFE), mean("defense")
    life -= (life + 2) % 5 - 2  # Rounded, so that a small change to some heroes spoils no trial.
    # Items about double attack. A blow must tell, and a hero must last a few rounds.
    attack = min(max(2 * mean("attack") - 1, defense), defense + life // 8)
    return dr.Stats(
        life=life,
        attack=min(attack, LARGEST),
        defense=defense,
        magic_attack=mean("magic_attack"),
        magic_defense=mean("magic_defense"),
        mana=LARGEST,
    )


@lru_cache(maxsize=8)
def _own_offers(stats: dr.Stats) -> list[Whole | type[fx.Word]]:
    def spell(card: str, target: dr.Target, *effects: fx.Effect) -> dr.Ability:
        """Make a spell that is cast in every round, and does what a round's spells usually do."""
        damage = stats.life // 15 + stats.magic_defense - stats.magic_attack
        upkeep = fx.To(fx.Who.SELF, [fx.Heal(stats.life // 40 + 1), fx.Refresh(card)])
        return dr.Ability(
            id=card,
            name="Spell",
            cost=SPELL_COST,
            target=target,
            effects=[fx.Damage(min(max(damage, 1), LARGEST)), *effects, upkeep],
        )

    kit = [
        spell(SPELL, dr.Target.ENEMY),
        spell(STUNNING_SPELL, dr.Target.ENEMY, fx.Apply(fx.Stun())),
        dr.Ability(id=_PASSIVE, name="Passive", passives=[fx.Critical(6, 1)]),
    ]
    wide = spell(WIDE_SPELL, dr.Target.ALL_ENEMIES)
    heroes = [
        dr.Hero(
            id=f"{_PACK}:{one}",
            name="Hero",
            attribute=one,
            stats=stats,
            abilities=kit,
            ultimate=wide,
        )
        for one in dr.Attribute
    ]
    giver, blank = _ITEMS
    giving = dr.Active(target=dr.Target.SELF, effects=[_Give()])
    # A spell that is cancelled does not ready itself, and must not cost a second cast.
    readying = fx.EachRound([fx.Refresh(SPELL), fx.Refresh(STUNNING_SPELL)])
    return [
        *heroes,
        dr.Item(id=giver, name="Giver", tier=3, active=giving),
        dr.Item(id=blank, name="Blank", tier=3, passives=[readying]),
        # It is never played. Holding it makes the game stop in step 5.
        dr.Rune(id=_RUNE, name="Pause", target=dr.Target.ALLY, effects=[fx.Heal(0)]),
        _Give,
    ]
