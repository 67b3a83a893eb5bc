"""What effects and statuses are worth, without playing them.

Each value is the gain of the team of the hero that the effect or status is on.
"""

from collections.abc import Callable, Sequence
from math import fsum
from typing import Any, Final, NamedTuple

import dotarules as dr
from dotarules import effects as fx
from dotarules import rules

from .board import Board

_NO_MEMORY: Final = fx.Memory(0, {})
_FRIENDLY: Final = (fx.Who.ALL_ALLIES, fx.Who.OTHER_ALLIES, fx.Who.WEAKEST_ALLY)


class Source(NamedTuple):
    """Whose card acts. It is ``standing`` if it acts again and again, in positions yet to come."""

    card: str
    player: int
    owner: dr.HeroView | None
    magic_attack: int = 0
    standing: bool = False


def card_value(
    board: Board,
    card: dr.Ability | dr.Active | dr.Rune,
    chosen: dr.HeroView | None,
    source: Source,
) -> float:
    """Value a card's effects to its player. With nobody chosen for it, choose the best hero."""
    player, target = source.player, card.target
    if chosen is not None:
        return _to(player, board, card.effects, [chosen], source)
    if target is dr.Target.SELF and source.owner is not None:
        return effects_value(board, card.effects, source.owner, source)
    heroes: list[dr.HeroView] = []
    if target not in (dr.Target.ENEMY, dr.Target.ALL_ENEMIES):
        heroes += board.team(player).heroes
    if target not in (dr.Target.ALLY, dr.Target.ALL_ALLIES):
        heroes += board.team(1 - player).heroes
    if target in (dr.Target.ALL_ALLIES, dr.Target.ALL_ENEMIES):
        return _to(player, board, card.effects, heroes, source)
    return max([_to(player, board, card.effects, [hero], source) for hero in heroes], default=0.0)


def effects_value(
    board: Board, effects: Sequence[fx.Effect], hero: dr.HeroView, source: Source
) -> float:
    value = 0.0
    for effect in effects:
        value += _EFFECTS.get(type(effect), _unknown_effect)(board, effect, hero, source)
    return value


def status_value(
    board: Board, status: fx.Status, hero: dr.HeroView, source: Source, rounds: float
) -> float:
    """Value a status that lasts for some rounds."""
    if rounds <= 0:
        return 0.0
    if type(status) is fx.Shield:
        return min(status.amount, 1.4 * rounds * board.incoming(hero)) * board.weight(hero)
    if type(status) is fx.CheatDeath:
        doomed = hero.life <= (1.4 * board.incoming(hero) + 1) * rounds
        return board.worth(status.life) * (0.8 if doomed else 0.3 if rounds > 2 else 0.0)
    return rounds * _STATUSES.get(type(status), _other_status)(board, status, hero, source)


def held_value(board: Board, held: dr.ActiveStatus, hero: dr.HeroView) -> float:
    """Value what is left of a status that a hero has."""
    if type(held.status) is fx.CheatDeath and held.tally:
        return 0.0
    owner = None if held.by is None else board.hero(held.by)
    source = Source(held.source, held.player, owner, standing=True)
    value = status_value(board, held.status, hero, source, _rounds_left(board, held, hero))
    if type(held.status) is fx.Shield:
        return value * max(1 - held.tally / held.status.amount, 0)
    return value


def bonus_value(board: Board, bonus: dr.Bonus, hero: dr.HeroView) -> float:
    """Value one round of a bonus, less the life that it gives."""
    value = 0.0
    foes = board.foes(hero)
    attack = bonus.attack
    if bonus.strength or bonus.agility or bonus.intelligence:
        attack += rules.attribute_attack(hero.slot.attribute, bonus, house_rules=board.rules)
    if attack:
        value += board.blow(hero.attack + attack, foes.defense) * foes.weight - board.strike(hero)
    if bonus.defense:
        blow = board.blow(foes.attack, max(hero.defense + bonus.defense, 0))
        value += (board.incoming(hero) - board.exposure(hero) * blow) * board.weight(hero)
    if bonus.magic_attack:
        value += bonus.magic_attack * board.caster(hero.card).per_magic_attack
    if bonus.magic_defense:
        team = fsum([board.caster(foe.card).per_magic_defense for foe in foes.heroes])
        value += bonus.magic_defense * team / board.team(hero.slot.player).size
    return value


def harm(board: Board, hero: dr.HeroView, damage: float) -> float:
    """Value the loss of life after defense, as a positive number."""
    left = hero.life - damage
    if hero.statuses or left <= 0:
        for held in hero.statuses:
            if type(held.status) is fx.Shield:
                # Wearing a shield down is worth something too.
                left += 0.5 * min(damage, held.status.amount - held.tally)
        for held in hero.statuses + hero.passives if left <= 0 else ():
            if type(held.status) is fx.CheatDeath and not held.tally:
                left = min(1, hero.life / 2) if held.status.once else min(1, hero.life)
    return board.worth(hero.life) - board.worth(left)


def _rounds_left(board: Board, held: dr.ActiveStatus, hero: dr.HeroView) -> float:
    if held.end is None:
        return board.horizon(hero)
    through_attacks = held.end.phase is dr.Phase.ATTACKS and held.end.after
    return min(held.end.round - board.round + through_attacks, 5)


def _to(
    player: int,
    board: Board,
    effects: Sequence[fx.Effect],
    heroes: Sequence[dr.HeroView],
    source: Source,
) -> float:
    """Value effects on some heroes, to a player."""
    value = 0.0
    for hero in heroes:
        gain = effects_value(board, effects, hero, source)
        value += gain if hero.slot.player == player else -gain
    return value


def _damage(
    board: Board, amount: int, kind: dr.DamageKind, hero: dr.HeroView, source: Source
) -> float:
    if kind is dr.DamageKind.PURE:
        damage = rules.pure_damage(source.magic_attack, amount, house_rules=board.rules)
    elif kind is dr.DamageKind.PHYSICAL:
        damage = rules.after_defense(amount, hero.defense, house_rules=board.rules)
    else:
        for held in hero.statuses + hero.passives:
            if type(held.status) is fx.MagicImmunity:
                return 0.0
        force = amount + source.magic_attack
        damage = rules.after_defense(force, hero.magic_defense, house_rules=board.rules)
    if source.standing:
        return -min(damage, hero.life) * board.weight(hero)
    return -harm(board, hero, damage)


def _scaled_damage(
    board: Board, effect: fx.ScaledDamage, hero: dr.HeroView, source: Source
) -> float:
    owner = source.owner or hero
    measures = {
        fx.Measure.LIFE: hero.life,
        fx.Measure.MISSING_LIFE: hero.max_life - hero.life,
        fx.Measure.MANA: hero.mana,
        fx.Measure.OWN_ATTACK: owner.attack,
        fx.Measure.OWN_MANA: owner.mana,
    }
    amount = min(measures.get(effect.of, hero.life) * effect.percent // 100, 10**12)
    return _damage(board, amount, effect.kind, hero, source)


def _heal(board: Board, effect: fx.Heal, hero: dr.HeroView, source: Source) -> float:
    missing = hero.max_life - hero.life
    if source.standing:
        return min(effect.amount, missing + board.incoming(hero)) * board.weight(hero)
    return board.worth(hero.life + min(effect.amount, missing)) - board.worth(hero.life)


def _apply(board: Board, effect: fx.Apply, hero: dr.HeroView, source: Source) -> float:
    status = effect.status
    # A standing source renews its status, which does not stack (rule 9.2).
    rounds = 1.0
    if not source.standing:
        if effect.rounds != 1:
            rounds = min(effect.rounds or 5, board.horizon(hero))
        for held in hero.statuses:
            if held.status == status and (held.source == source.card or status.blocks()):
                rounds -= _rounds_left(board, held, hero)
        source = Source(source.card, source.player, source.owner, 0, True)
    return status_value(board, status, hero, source, rounds)


def _dispel(board: Board, effect: fx.Dispel, hero: dr.HeroView, source: Source) -> float:
    if source.standing:
        return 0.1 * _unknown_value(board, hero, source)
    ending = [held for held in hero.statuses if held.player != source.player]
    return -fsum([held_value(board, held, hero) for held in ending])


def _refresh(board: Board, effect: fx.Refresh, hero: dr.HeroView, source: Source) -> float:
    cooling = hero.learned if effect.card is None else (effect.card,)
    helps = source.standing or any(card in hero.cooldowns for card in cooling)
    return board.nominal() * helps


def _either(
    board: Board,
    effect: fx.Chance | fx.IfLife | fx.IfAlly | fx.IfStatus,
    hero: dr.HeroView,
    source: Source,
) -> float:
    if isinstance(effect, fx.Chance):
        chance = effect.chance / 6
    elif isinstance(effect, fx.IfAlly):
        chance = hero.slot.player == source.player
    else:
        if isinstance(effect, fx.IfLife):
            chance = hero.life <= effect.at_most
        else:
            chance = any(held.status == effect.status for held in hero.statuses)
        if source.standing:
            chance = 0.3 + 0.6 * chance
    value = chance * effects_value(board, effect.then, hero, source) if chance else 0.0
    if effect.otherwise:
        value += (1 - chance) * effects_value(board, effect.otherwise, hero, source)
    return value


def _redirect(board: Board, effect: fx.To, hero: dr.HeroView, source: Source) -> float:
    who = effect.who
    heroes = board.team(source.player if who in _FRIENDLY else 1 - source.player).heroes
    if who is fx.Who.SELF:
        heroes = [source.owner] if source.owner is not None and source.owner.alive else []
    elif who in (fx.Who.OTHER_ALLIES, fx.Who.OTHER_ENEMIES):
        heroes = [other for other in heroes if other is not hero]
    elif who in (fx.Who.WEAKEST_ALLY, fx.Who.WEAKEST_ENEMY):
        heroes = sorted(heroes, key=lambda other: other.life)[:1]
    return _to(hero.slot.player, board, effect.effects, heroes, source)


def _unknown_value(
    board: Board, hero: dr.HeroView, source: Source, size: float | None = None
) -> float:
    """Trust that a card is meant to help its player."""
    size = size or board.nominal()
    return size if hero.slot.player == source.player else -size


def _unknown_effect(board: Board, effect: fx.Effect, hero: dr.HeroView, source: Source) -> float:
    board.guessed = True
    return _unknown_value(board, hero, source)


_EFFECTS: Final[dict[type, Callable[[Board, Any, dr.HeroView, Source], float]]] = {
    fx.Damage: lambda board, it, hero, source: _damage(board, it.amount, it.kind, hero, source),
    fx.ScaledDamage: _scaled_damage,
    fx.Heal: _heal,
    fx.GainMana: lambda board, it, hero, _: board.mana_change(hero, it.amount),
    fx.BurnMana: lambda board, it, hero, _: board.mana_change(hero, -it.amount),
    fx.Apply: _apply,
    fx.Dispel: _dispel,
    fx.Refresh: _refresh,
    fx.Teach: lambda board, it, hero, _: 3 * board.nominal() * (it.ability not in hero.learned),
    fx.Forget: lambda board, it, hero, _: -2 * board.nominal() * (it.ability in hero.learned),
    fx.Chance: _either,
    fx.IfLife: _either,
    fx.IfAlly: _either,
    fx.IfStatus: _either,
    fx.To: _redirect,
}


def _blocked(board: Board, block: fx.Block, hero: dr.HeroView) -> float:
    if block is fx.Block.ATTACKS:
        return -board.strike(hero)
    if block is fx.Block.CASTS:
        # The mana is kept, so a cast is more often put off than lost.
        caster = board.caster(hero.card)
        return -0.4 * caster.mana_price * min(hero.mana, caster.reserve) * caster.casts
    if block is fx.Block.ITEMS:
        actives = [item for item in hero.items if board.catalog.items[item].active is not None]
        return -0.3 * board.nominal() * len(actives)
    if block is fx.Block.BEING_CHOSEN:
        # What would have hit the hero hits its allies, if it has any.
        team = board.team(hero.slot.player)
        spared = board.weight(hero) - (0.85 * team.weight if team.size > 1 else 0)
        return 1.5 * board.incoming(hero) * spared
    return -0.1 * board.strike(hero)


def _other_status(board: Board, status: fx.Status, hero: dr.HeroView, source: Source) -> float:
    """Value any class, a stranger's too, by the questions that every status answers."""
    value = 0.0
    for block in fx.Block if (blocks := status.blocks()) else ():
        if block in blocks:
            value += _blocked(board, block, hero)
    if _overrides(status, "adds"):
        value += bonus_value(board, status.adds(_NO_MEMORY), hero)
    if value or blocks:
        return value
    size = None
    if _overrides(status, "evade", "take", "absorb"):
        size = 0.6 * board.incoming(hero) * board.weight(hero)
    elif _overrides(status, "deal"):
        size = 0.4 * board.strike(hero)
    return _unknown_value(board, hero, source, size)


def _overrides(status: fx.Status, *methods: str) -> bool:
    return any(getattr(type(status), name) is not getattr(fx.Status, name) for name in methods)


def _modify(board: Board, status: fx.Modify, hero: dr.HeroView, source: Source) -> float:
    value = bonus_value(board, status.bonus, hero)
    if status.bonus.life:
        value += status.bonus.life * board.weight(hero) / board.horizon(hero)
    if value > 0 and status.bonus.attack > 0:
        for held in hero.statuses:
            if fx.Block.ATTACKS in held.status.blocks():
                return 0.2 * value
    return value


def _aura(board: Board, status: fx.Aura, hero: dr.HeroView, source: Source) -> float:
    friendly = status.target is dr.Target.ALL_ALLIES
    team = board.team(hero.slot.player) if friendly else board.foes(hero)
    value = fsum([status_value(board, status.status, one, source, 1) for one in team.heroes])
    return value if friendly else -value


def _magic_immunity(board: Board, status: fx.Status, hero: dr.HeroView, source: Source) -> float:
    magic = fsum([board.caster(foe.card).magic_damage for foe in board.foes(hero).heroes])
    return magic / board.team(hero.slot.player).size * board.weight(hero)


def _on_a_foe(
    board: Board, status: fx.OnHit | fx.OnAttacked, hero: dr.HeroView, source: Source
) -> float:
    times = 1 if isinstance(status, fx.OnHit) else board.exposure(hero)
    foes = sorted(board.foes(hero).heroes, key=lambda foe: foe.life)
    middling = foes[len(foes) // 2 :][:1]
    return times * _to(hero.slot.player, board, status.effects, middling, source)


def _on_the_bearer(
    times: Callable[[Board, dr.HeroView], float],
) -> Callable[[Board, Any, dr.HeroView, Source], float]:
    return lambda board, it, hero, source: (
        times(board, hero) * effects_value(board, it.effects, hero, source)
    )


#: The value of one round of each status.
_STATUSES: Final[dict[type, Callable[[Board, Any, dr.HeroView, Source], float]]] = {
    fx.Modify: _modify,
    fx.Aura: _aura,
    fx.MagicImmunity: _magic_immunity,
    fx.Evasion: lambda board, it, hero, _: (
        it.chance / 6 * board.incoming(hero) * board.weight(hero)
    ),
    fx.Critical: lambda board, it, hero, _: it.chance / 6 * it.extra * board.foes(hero).weight,
    fx.Lifesteal: lambda board, it, hero, _: it.percent / 120 * board.strike(hero),
    fx.Cleave: lambda board, it, hero, _: (
        it.percent / 120 * board.strike(hero) * (board.foes(hero).size - 1)
    ),
    fx.Reflect: lambda board, it, hero, _: (
        it.percent / 100 * board.incoming(hero) * board.foes(hero).weight
    ),
    fx.OnHit: _on_a_foe,
    fx.OnAttacked: _on_a_foe,
    fx.EachRound: _on_the_bearer(lambda board, hero: 1),
    fx.OnDamaged: _on_the_bearer(lambda board, hero: 1.4 * board.exposure(hero)),
    fx.OnCast: _on_the_bearer(lambda board, hero: board.caster(hero.card).casts),
    fx.OnKill: _on_the_bearer(lambda board, hero: 0.1),
}
