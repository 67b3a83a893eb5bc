"""A practice game between average heroes, in which the bots try cards and statuses out."""

import re
from collections.abc import Iterable, Sequence
from contextvars import ContextVar
from types import SimpleNamespace
from typing import Any, Final, TypeAlias

import attrs

import dotarules as dr
from dotarules import effects as fx
from dotarules import rules
from dotarules.testing import Placed, Scenario

_PACK: Final = "dotarules-practice"
#: Every hero's usual spell, the same with a stun, the same on every enemy, and a small passive for
#: cards that stop those.
SPELL, STUNNING_SPELL, WIDE_SPELL, _PASSIVE = (
    f"{_PACK}:strength/{name}" for name in ("spell", "stunning_spell", "wide_spell", "passive")
)
#: With two items of the top tier, nobody is asked to equip.
_ITEMS: Final = (f"{_PACK}:giver", f"{_PACK}:blank")
_RUNE: Final = f"{_PACK}:pause"
_LEAST_LIFE: Final = 20
#: The largest number that a card may hold.
LARGEST: Final = 10**6

SLOTS: Final = Scenario.allies + Scenario.enemies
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
    """A catalog's cards, and three heroes that have the mean of its heroes' stats.

    Attributes:
        stats: Those heroes' stats, as in the middle of a game.
    """

    def __init__(self, catalog: dr.Catalog, house_rules: dr.HouseRules) -> None:
        self.stats = _mean_stats([hero.stats for hero in catalog.heroes.values()])
        self._rules = attrs.evolve(house_rules, alternation="step", max_rounds=100)
        # The catalog's own cards come too, since a status may name one.
        offers: dict[str, list[object]] = {_PACK: _own_offers(self.stats)}
        for card in (*catalog.heroes.values(), *catalog.items.values(), *catalog.runes.values()):
            offers.setdefault(card.id.partition(":")[0], []).append(_with_local_ids(card))
        for tag, kind in catalog.effects.items():
            offers.setdefault(tag.partition(":")[0], []).append(kind)
        self._catalog = dr.load_catalog([], plugins={k: _plugin(v) for k, v in offers.items()})

    def start(
        self, lives: Sequence[int], card: dr.Ability | dr.Item | None = None, mana: int = 8
    ) -> dr.Game:
        """Start at player 0's go in step 6. Their first hero also has ``card``, and ``mana``."""
        heroes = [
            Placed(
                f"{_PACK}:{slot.attribute}",
                life=life,
                mana=3 * rules.MANA_PER_ROUND,
                learned=[SPELL, STUNNING_SPELL, _PASSIVE, WIDE_SPELL],
                items=_ITEMS,
            )
            for slot, life in zip(SLOTS, lives, strict=True)
        ]
        first = attrs.evolve(heroes[0], mana=mana)
        if isinstance(card, dr.Ability):
            first = attrs.evolve(first, learned=[*first.learned, card.id])
        elif card is not None:
            first = attrs.evolve(first, items=[card.id])
        return Scenario(
            self._catalog,
            [first, *heroes[1:3]],
            heroes[3:],
            phase=dr.Phase.ITEMS,
            round=rules.ULTIMATE_ROUND + 1,
            decks=([_RUNE], []),
            house_rules=self._rules,
        ).game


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
    rolls: list[int] = []
    while True:
        try:
            return game.apply(action, rolls)
        except dr.NeedsRoll as die:
            rolls.append(2 if die.purpose is dr.RollPurpose.ATTACK else face)


def play_routine(
    game: dr.Game, round: int, phase: dr.Phase, face: int, rivals_spell: str = SPELL
) -> list[tuple[dr.Action, tuple[dr.Event, ...]]]:
    """Play on to a step. Every hero casts at the one opposite and attacks it, if it can."""

    def is_routine(action: dr.Action) -> bool:
        if not isinstance(action, dr.Cast | dr.Attack):
            return False
        spell = rivals_spell if action.hero == RIVAL else SPELL
        opposite = action.target is None or action.hero.attribute is action.target.attribute
        return opposite and (isinstance(action, dr.Attack) or action.ability == spell)

    moves = []
    step = rules.ROUND_PHASES.index
    while game.outcome is None and (game.round, step(game.phase)) < (round, step(phase)):
        options = game.legal_actions(game.to_act[0])
        idle = next((action for action in options if isinstance(action, dr.Pass)), options[0])
        action = next(filter(is_routine, options), idle)
        moves.append((action, play(game, action, face)))
    return moves


def is_luck(event: dr.Event) -> bool:
    """Tell whether an event is a die whose face :func:`play` was given."""
    return isinstance(event, dr.DieRolled) and event.purpose is not dr.RollPurpose.ATTACK


def _mean_stats(printed: Sequence[dr.Stats]) -> dr.Stats:
    def mean(name: str) -> int:
        total: int = sum([getattr(stats, name) for stats in printed])
        return round(total / len(printed))

    life, defense = max(mean("life"), _LEAST_LIFE), mean("defense")
    # Items add about two fifths to attack. A blow must tell, and a hero must last a few rounds.
    attack = min(max(mean("attack") * 7 // 5 - 1, defense), defense + life // 8)
    return dr.Stats(
        life=life,
        attack=min(attack, LARGEST),
        defense=defense,
        magic_attack=mean("magic_attack"),
        magic_defense=mean("magic_defense"),
        mana=LARGEST,
    )


def _own_offers(stats: dr.Stats) -> list[object]:
    def spell(card: str, target: dr.Target, *effects: fx.Effect) -> dr.Ability:
        """Make a spell that is cast in every round, and does what a round's spells usually do."""
        damage = stats.life // 15 + stats.magic_defense - stats.magic_attack
        upkeep = fx.To(fx.Who.SELF, [fx.Heal(stats.life // 40 + 1), fx.Refresh(card)])
        return dr.Ability(
            id=_local(card),
            name="Spell",
            cost=rules.MANA_PER_ROUND,
            target=target,
            effects=[fx.Damage(min(max(damage, 1), LARGEST)), *effects, upkeep],
        )

    kit = [
        spell(SPELL, dr.Target.ENEMY),
        spell(STUNNING_SPELL, dr.Target.ENEMY, fx.Apply(fx.Stun())),
        dr.Ability(id=_local(_PASSIVE), name="Passive", passives=[fx.Critical(6, 1)]),
    ]
    wide = spell(WIDE_SPELL, dr.Target.ALL_ENEMIES)
    heroes = [
        dr.Hero(id=one.value, name="Hero", attribute=one, stats=stats, abilities=kit, ultimate=wide)
        for one in dr.Attribute
    ]
    giver, blank = map(_local, _ITEMS)
    giving = dr.Active(target=dr.Target.SELF, effects=[_Give()])
    # A spell that is cancelled does not ready itself, and must not cost a second cast.
    readying = fx.EachRound([fx.Refresh(SPELL), fx.Refresh(STUNNING_SPELL)])
    return [
        *heroes,
        dr.Item(id=giver, name="Giver", tier=3, active=giving),
        dr.Item(id=blank, name="Blank", tier=3, passives=[readying]),
        # It is never played. Holding it makes the game stop in step 5.
        dr.Rune(id=_local(_RUNE), name="Pause", target=dr.Target.ALLY, effects=[fx.Heal(0)]),
        _Give,
    ]


def _local(card: str) -> str:
    return re.split("[:/]", card)[-1]


def _with_local_ids(value: Any) -> Any:
    """Give a card as its pack offered it."""
    if isinstance(value, tuple):
        return tuple(map(_with_local_ids, value))
    if isinstance(value, dr.Hero):
        fields = attrs.asdict(value, recurse=False).items()
        value = attrs.evolve(value, **{name: _with_local_ids(field) for name, field in fields})
    return attrs.evolve(value, id=_local(value.id)) if isinstance(value, dr.Card) else value


def _plugin(offers: Iterable[object]) -> object:
    def hook(kind: type) -> object:
        return dr.hookimpl(lambda: [offer for offer in offers if isinstance(offer, kind)])

    return SimpleNamespace(
        dotarules_heroes=hook(dr.Hero),
        dotarules_items=hook(dr.Item),
        dotarules_runes=hook(dr.Rune),
        dotarules_effects=hook(type),
    )
