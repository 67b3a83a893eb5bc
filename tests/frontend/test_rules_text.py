"""The text of cards and effects."""

import pytest
from attrs import frozen
from frontend.sampler import CATALOG, KNIGHT, POISON, PURE, Charge, T, public, spell, started
from golden.recording import catalog_of

import dotarules as dr
from dotarules import effects as fx

ENDS = [dr.Expiry(3, dr.Phase.ITEMS, after) for after in (False, True)]
HIT, MEND = fx.Damage(2, PURE), fx.Heal(1)


def test_every_built_in_has_a_sentence_in_each_language():
    named = catalog_of("named")
    cards = [*CATALOG.cards.values(), *catalog_of("cousins").cards.values(), *named.cards.values()]
    words = fx.walk([*cards, *named.keywords.values()])
    parts = [x for x in words if isinstance(x, fx.Effect | fx.Status)]
    parts += [card for card in cards if not isinstance(card, dr.Hero)]
    parts = [x for x in parts if getattr(x, "id", "") != "named:hook"]  # Its text is typed.
    assert {type(part) for part in parts} >= public(fx.Effect | fx.Status)
    parts += [fx.To(x, [HIT]) for x in fx.Who]
    for part in parts:
        english, spanish = dr.describe(part), dr.describe(part, "es")
        assert english != spanish
        for text in (english, spanish):
            assert not text[0].islower()
            assert text.endswith((".", ".)"))
            assert not any(slip in text for slip in ("{", "  ", "..", " de el ", " a el "))


@pytest.mark.parametrize("terms", [dr.Phase, dr.Attribute, dr.DamageKind, ENDS])
def test_every_term_has_a_name_of_its_own_in_each_language(terms):
    assert len({dr.describe(x, lang) for x in terms for lang in ("en", "es")}) == 2 * len(terms)


@pytest.mark.parametrize(
    ("effects", "english", "spanish"),
    [
        (
            [HIT, fx.Apply(fx.Stun(), 2)],
            "The chosen enemy takes 2 pure damage and is stunned for 2 rounds.",
            "El enemigo elegido recibe 2 de Daño Puro y sufre aturdimiento durante 2 Rondas.",
        ),
        (
            [fx.Apply(fx.Silence()), fx.Apply(fx.Disarm()), MEND],
            "For 1 round, the chosen enemy is silenced and cannot attack. "
            "The chosen enemy heals 1 life.",
            "Durante 1 Ronda, el enemigo elegido sufre silencio y no puede atacar. "
            "El enemigo elegido recupera 1 de Vida.",
        ),
        (
            [fx.Apply(fx.Silence()), fx.Apply(fx.Disarm(), 2)],
            "The chosen enemy is silenced for 1 round and cannot attack for 2 rounds.",
            "El enemigo elegido sufre silencio durante 1 Ronda y no puede atacar durante 2 Rondas.",
        ),
        (
            [fx.Apply(fx.Evasion(4), None)],
            "For the rest of the game, the chosen enemy evades attacks "
            "on a separate roll of 4 or less (does not stack).",
            "Durante el resto de la partida, el enemigo elegido esquiva los ataques "
            "con 4 o menos en una tirada aparte (no se acumula).",
        ),
        (
            [fx.Apply(fx.EachRound([HIT]))],
            "The chosen enemy takes 2 pure damage at the start of the next round.",
            "El enemigo elegido recibe 2 de Daño Puro al inicio de la próxima Ronda.",
        ),
        (
            [fx.IfLife(9, [HIT])],
            "If the chosen enemy has 9 life or less, it takes 2 pure damage.",
            "Si el enemigo elegido tiene 9 de Vida o menos, recibe 2 de Daño Puro.",
        ),
        (
            [fx.Damage(fx.Percent(70, fx.The(fx.Stat.ATTACK, fx.Who.SELF))), Charge(2)],
            "The chosen enemy takes magic damage equal to 70% of this hero's attack "
            "and gains 2 charges.",
            "El enemigo elegido recibe Daño Mágico igual al 70% del Ataque de este Héroe "
            "y gana 2 charges.",
        ),
    ],
)
def test_clauses_are_joined(effects, english, spanish):
    use = dr.Active(target=T.ENEMY, effects=effects)
    assert (dr.describe(use), dr.describe(use, "es")) == (english, spanish)


@pytest.mark.parametrize(
    ("part", "text"),
    [
        (
            fx.OnHit([fx.Chance(1, [HIT]), MEND]),
            "When this hero hits with an attack, (1) on a separate roll of 1, the victim takes "
            "2 pure damage; (2) the victim heals 1 life.",
        ),
        (
            fx.Chance(2, [fx.IfAlly([MEND])], [HIT]),
            "On a roll of 2 or less, (if the target is an ally, it heals 1 life); "
            "otherwise the target takes 2 pure damage.",
        ),
        (
            fx.OnHit([HIT, POISON]),
            "When this hero hits with an attack, the victim takes 2 pure damage and the victim "
            "takes 1 pure damage at the start of each of the next 2 rounds (does not stack).",
        ),
        (
            fx.OnKill([fx.Apply(fx.Evasion(1)), MEND]),
            "When this hero defeats an enemy, (1) for 1 round, this hero evades attacks "
            "on a separate roll of 1; (2) this hero heals 1 life.",
        ),
        (
            fx.Apply(fx.EachRound([HIT, MEND])),
            "At the start of the next round, the target takes 2 pure damage and heals 1 life.",
        ),
        (
            fx.To(fx.Who.ALL_ENEMIES, [fx.Chance(1, [HIT])]),
            "For each enemy, on a roll of 1, that hero takes 2 pure damage.",
        ),
    ],
)
def test_it_is_plain_how_far_a_condition_or_a_time_reaches(part, text):
    assert dr.describe(part) == text


def test_a_hero_has_a_line_for_its_stats_and_each_ability():
    lines = dr.describe(CATALOG.heroes["sampler:sage"], "es").splitlines()
    assert lines[:2] == [
        "Inteligencia. Vida 40, Ataque 6, Defensa 2, Ataque Mágico 1, Defensa Mágica 1, Maná 4.",
        "Rayo: Cuesta 6 de Maná. El enemigo elegido recibe 4 de Daño Mágico y pierde 6 de Maná.",
    ]
    assert lines[4].startswith("Storm (Habilidad Final): ")
    assert len(lines) == 5


def test_an_item_gives_its_tier_bonus_and_effects():
    assert dr.describe(CATALOG.items["sampler:belt"]) == (
        "Tier 2. +4 maximum life. Passive. When this hero takes damage (other than from a "
        "trigger), it gains 1 mana."
    )
    assert dr.describe(CATALOG.items["sampler:wand"]) == (
        "Tier 1. Active. Works on a roll of 4 or less. The chosen enemy takes 3 magic damage."
    )


@frozen
class Broken(fx.Status):
    tag = "mine:broken"
    template: str | None

    def describe(self, text):
        return self.template and text.say(self.template)


@pytest.mark.parametrize(("template", "cause"), [("{oops}", "KeyError"), (None, "return a str")])
def test_a_failing_describe_names_the_card_and_the_class(template, cause):
    ability = spell("curse", 0, T.ENEMY, fx.Chance(1, [fx.Apply(Broken(template))]))
    with pytest.raises(dr.PackError, match=rf"card 'curse'.*Broken \(mine:broken\).*{cause}"):
        dr.describe(ability)
    held = dr.ActiveStatus(Broken(template), "sampler:ring", 0, None)
    with pytest.raises(dr.PackError, match="Broken"):
        started().describe(dr.StatusApplied(KNIGHT, held))


def test_a_packs_text_cannot_act_on_a_terminal():
    assert dr.describe(Charge(1, "\x1b[2J\n")) == r"The target gains 1 \x1b[2J\n."


def test_the_wrong_describe_points_to_the_right_one():
    with pytest.raises(TypeError, match=r"go to Game\.describe"):
        dr.describe(dr.Pass(0))
    with pytest.raises(TypeError, match=r"go to dotarules\.describe"):
        started().describe(HIT)
