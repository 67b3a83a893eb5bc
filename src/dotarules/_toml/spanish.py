"""What a Spanish speaker may type for a key or a word, which a file has only in English."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection
from typing import Final

from .._model.limits import MAX_TEXT

_SPANISH: Final = {
    "abilities": "habilidades",
    "active": "activo activa",
    "agility": "agilidad",
    "all_allies": "aliados todos_los_aliados",
    "all_enemies": "enemigos todos_los_enemigos",
    "ally": "aliado",
    "among": "entre",
    "amount": "cantidad",
    "any": "cualquiera",
    "apply": "aplicar estado",
    "at_least": "al_menos minimo",
    "at_most": "como_maximo maximo",
    "attack": "ataque",
    "attacks": "ataca",
    "attribute": "atributo",
    "bearer": "portador",
    "burn_mana": "quemar_mana",
    "by_hand": "a_mano",
    "casts": "lanza",
    "chance": "probabilidad dado tirada",
    "chosen": "elegido objetivo",
    "compare": "comparar",
    "copies": "copias",
    "cost": "coste costo",
    "counters": "contadores",
    "damage": "dano danio",
    "deal": "infligir",
    "defeated": "derrotado",
    "defense": "defensa armadura",
    "die": "dado",
    "disarm": "desarmar desarmado",
    "disarmed": "desarmado",
    "dispel": "disipar purgar",
    "draw": "robar",
    "each_round": "cada_ronda",
    "effects": "efectos efecto",
    "enemy": "enemigo",
    "evasion": "esquivar esquiva",
    "everyone": "todos",
    "flavor": "frase ambiente",
    "for": "para",
    "gain": "ganar",
    "gain_mana": "ganar_mana",
    "has": "tiene",
    "heal": "curar cura curacion sanar",
    "heroes": "heroe",
    "hits": "acierta golpea",
    "if": "si",
    "image": "imagen dibujo foto",
    "intelligence": "inteligencia",
    "is_attacked": "es_atacado",
    "items": "objetos objeto",
    "kills": "mata",
    "kind": "tipo",
    "less": "menos",
    "life": "vida",
    "lifesteal": "robo_de_vida",
    "lose": "perder",
    "magic": "magico",
    "magic_attack": "ataque_magico",
    "magic_defense": "defensa_magica",
    "max_life": "vida_maxima",
    "missing_life": "vida_perdida vida_que_falta",
    "more": "mas",
    "name": "nombre",
    "not": "no",
    "of": "de",
    "only_if": "solo_si",
    "otherwise": "si_no sino",
    "passives": "pasivas pasivos pasiva",
    "patch": "parche",
    "percent": "porcentaje",
    "physical": "fisico",
    "poisoned": "envenenado",
    "pure": "puro",
    "repeat": "repetir",
    "rounds": "rondas turnos duracion",
    "runes": "runas runa",
    "self": "yo propio",
    "shield": "escudo",
    "silence": "silencio silenciar silenciado",
    "silenced": "silenciado",
    "stacks": "acumula acumulaciones",
    "strength": "fuerza",
    "stun": "aturdir aturdido aturdimiento",
    "stunned": "aturdido",
    "sum": "suma",
    "takes_damage": "recibe_dano",
    "target": "objetivo",
    "taunt": "provocar provocado",
    "then": "entonces",
    "tier": "nivel",
    "ultimate": "final definitiva",
    "until": "hasta",
    "when": "cuando",
    "while": "mientras",
}


def english_for(word: str, known: Collection[str]) -> str | None:
    """Give the known word that this is the Spanish for, with or without its accents."""
    plain = as_id(word)
    return next((x for x in known if plain in _SPANISH.get(x, "").split()), None)


def as_id(name: str) -> str:
    """Write a name as an id would have it: ``Guadaña de Vyse`` is ``guadana_de_vyse``."""
    plain = unicodedata.normalize("NFD", name[:MAX_TEXT].lower()).encode("ascii", "ignore").decode()
    return re.sub(r"[\s-]", "_", plain)
