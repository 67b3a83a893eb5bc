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
    "any": "cualquiera",
    "apply": "aplicar estado",
    "attack": "ataque",
    "attribute": "atributo",
    "by_hand": "a_mano",
    "chance": "probabilidad dado tirada",
    "copies": "copias",
    "cost": "coste costo",
    "damage": "dano danio",
    "defense": "defensa armadura",
    "disarm": "desarmar desarmado",
    "dispel": "disipar purgar",
    "effects": "efectos efecto",
    "enemy": "enemigo",
    "evasion": "esquivar esquiva",
    "flavor": "frase ambiente",
    "heal": "curar cura curacion sanar",
    "heroes": "heroe",
    "image": "imagen dibujo foto",
    "intelligence": "inteligencia",
    "items": "objetos objeto",
    "kind": "tipo",
    "life": "vida",
    "lifesteal": "robo_de_vida",
    "magic": "magico",
    "magic_attack": "ataque_magico",
    "magic_defense": "defensa_magica",
    "name": "nombre",
    "passives": "pasivas pasivos pasiva",
    "patch": "parche",
    "physical": "fisico",
    "pure": "puro",
    "rounds": "rondas turnos duracion",
    "runes": "runas runa",
    "self": "yo propio",
    "shield": "escudo",
    "silence": "silencio silenciar silenciado",
    "strength": "fuerza",
    "stun": "aturdir aturdido aturdimiento",
    "target": "objetivo",
    "taunt": "provocar provocado",
    "tier": "nivel",
    "ultimate": "final definitiva",
}


def english_for(word: str, known: Collection[str]) -> str | None:
    """Give the known word that this is the Spanish for, with or without its accents."""
    plain = as_id(word)
    return next((x for x in known if plain in _SPANISH.get(x, "").split()), None)


def as_id(name: str) -> str:
    """Write a name as an id would have it: ``Guadaña de Vyse`` is ``guadana_de_vyse``."""
    plain = unicodedata.normalize("NFD", name[:MAX_TEXT].lower()).encode("ascii", "ignore").decode()
    return re.sub(r"[\s-]", "_", plain)
