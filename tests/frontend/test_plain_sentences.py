"""Cards that once read like programs, as a player would say them."""

import pytest

import dotarules as dr

KEYWORDS = """
keywords = [
  { id = "slow", name = "Slow", names.es = "Lentitud", statuses = [{ less = "attack", by = "x" }] },
  { id = "souls", name = "Souls", singular = "Soul", names.es = "Almas", singulars.es = "Alma" },
  { id = "channel", name = "Channel", names.es = "Canalizar", statuses = [
    { when = "runs_out", effects = ["these"] },
  ], effects = [{ apply = { channel = ["these"] }, until = "stunned" }] },
]
"""
#: A target or "passive", the words, and their text in English and in Spanish.
CASES = {
    "damage that waits": (
        "ally",
        '{ apply = "postpone" }',
        "For 1 round, the chosen ally's damage and healing wait, and are settled when this ends.",
        "Durante 1 Ronda, el Daño y la curación del aliado elegido quedan en espera, y se saldan "
        "cuando esto termina.",
    ),
    "a hero's past": (
        "self",
        '{ set = "life", to = "past_life" }',
        "This hero returns to the life that it had at the start of last round.",
        "Este Héroe vuelve a la Vida que tenía al inicio de la Ronda pasada.",
    ),
    "nobody else": (
        "enemy",
        '{ if = { compare = { the = 1, of = "other_enemies" }, at_most = 0 },'
        " then = [{ heal = 1 }] }",
        "If no other enemy is alive, the chosen enemy heals 1 life.",
        "Si ningún otro enemigo sigue en pie, el enemigo elegido recupera 1 de Vida.",
    ),
    "exactly one": (
        "passive",
        '{ while = { compare = "souls", at_least = 1, at_most = 1 }, statuses = ["invisible"] }',
        "While this hero has exactly 1 Soul, it is invisible.",
        "Mientras este Héroe tiene exactamente 1 Alma, es invisible.",
    ),
    "once for each": (
        "enemy",
        '{ repeat = { the = { spent = "souls" }, of = "self" }, effects = [{ heal = 1 }] }',
        "Once for each Soul that this hero spends, the chosen enemy heals 1 life.",
        "Una vez por cada Alma que este Héroe gasta, el enemigo elegido recupera 1 de Vida.",
    ),
    "a channel on a team": (
        "all_enemies",
        "{ channel = [{ heal = 1 }] }",
        "Channel: each enemy heals 1 life.",
        "Canalizar: cada enemigo recupera 1 de Vida.",
    ),
    "never its last": (
        "self",
        '{ lose = "life", amount = { cap = 5, at = { difference = "life", minus = 1 } } }',
        "This hero loses 5 life, but never its last.",
        "Este Héroe pierde 5 de Vida, pero nunca su último punto.",
    ),
    "keywords and a bonus": (
        "enemy",
        '{ apply = "silence" }, { apply = { slow = 2 } }, { apply = { modify.defense = -1 } }',
        "For 1 round, the chosen enemy is silenced and has Slow 2 and -1 defense.",
        "Durante 1 Ronda, el enemigo elegido sufre silencio y tiene Lentitud 2 y -1 de Defensa.",
    ),
    "a trap": (
        "self",
        '{ apply = { on_attacked = [{ heal = 1 }] }, rounds = 2, until = { it = "is_attacked" } }',
        "For 2 rounds, the next time this hero is attacked, the attacker heals 1 life.",
        "Durante 2 Rondas, la siguiente vez que este Héroe recibe un ataque, el atacante recupera "
        "1 de Vida.",
    ),
    "a rate": (
        "self",
        '{ heal = { percent = 300, of = "souls" } }',
        "This hero heals 3 life for each Soul that it has.",
        "Este Héroe recupera 3 de Vida por cada Alma que tiene.",
    ),
    "a passive that cools down": (
        "passive",
        '{ when = "attacks", only_if = { ready = "a" },'
        ' effects = [{ cool_down = "a" }, { heal = 1 }] }',
        "When this hero attacks (once every 2 rounds), it heals 1 life.",
        "Cuando este Héroe ataca (una vez cada 2 Rondas), recupera 1 de Vida.",
    ),
    "an end that must not run on": (
        "self",
        '{ apply = "invisible", until = { it = "attacks" } }, { heal = 1 }',
        "This hero is invisible for 1 round or until it attacks. This hero heals 1 life.",
        "Este Héroe es invisible durante 1 Ronda o hasta el momento en que ataca. Este Héroe "
        "recupera 1 de Vida.",
    ),
    "once, but for each bearer": (
        "all_enemies",
        '{ channel = [{ to = "self", once = true, effects = [{ heal = 1 }] }] }',
        "Channel: for each enemy, this hero heals 1 life.",
        "Canalizar: por cada enemigo, este Héroe recupera 1 de Vida.",
    ),
}


@pytest.mark.parametrize(("target", "words", "english", "spanish"), CASES.values(), ids=CASES)
def test_it_reads_like_a_card(tmp_path, target, words, english, spanish):
    use = f'target = "{target}", effects'
    item = '[[items]]\nid = "a"\nname = "A"\ntier = 1\n'
    item += f"passives = [{words}]" if target == "passive" else f"active = {{ {use} = [{words}] }}"
    (tmp_path / "mine.toml").write_text(KEYWORDS + item, encoding="utf-8")
    [card] = dr.load_catalog([], plugins={"mine": dr.read_pack(tmp_path)}).items.values()
    texts = [dr.describe(card, lang, reminders=False).split(". ", 2)[2] for lang in ("en", "es")]
    assert texts == [english, spanish]
