"""Text that a player could misread, and the grammar that packs share with the built-in words."""

import pytest
from attrs import frozen
from frontend.sampler import CATALOG, T

import dotarules as dr
from dotarules import effects as fx

HIT, BURN = fx.Damage(9), fx.BurnMana(2)
WEAKEN = fx.Modify(dr.Bonus(attack=-2))


def on(target, *effects):
    return dr.Active(target=target, effects=effects)


def passive(status):
    return dr.Ability(id="card", name="Card", passives=[status])


TEXTS = {
    "a taunt": (
        fx.Taunt(),
        "This hero must attack the hero that taunted it.",
        "Este Héroe debe atacar al Héroe que le lanzó la provocación.",
    ),
    "an aura on an enemy": (
        on(T.ENEMY, fx.Apply(fx.Aura(WEAKEN))),
        "For 1 round, while the chosen enemy lives, each hero on its side has -2 attack.",
        "Durante 1 Ronda, mientras el enemigo elegido siga en pie, cada Héroe de su bando tiene "
        "-2 de Ataque.",
    ),
    "a roll within a roll": (
        on(T.ENEMY, fx.Chance(3, [fx.Chance(2, [HIT]), BURN])),
        "On a roll of 3 or less, (1) on a separate roll of 2 or less, the chosen enemy takes "
        "9 magic damage; (2) the chosen enemy loses 2 mana.",
        "Con 3 o menos en el dado, (1) con 2 o menos en una tirada aparte, el enemigo elegido "
        "recibe 9 de Daño Mágico; (2) el enemigo elegido pierde 2 de Maná.",
    ),
    "a test for a status": (
        fx.If(fx.Bears(fx.Silence()), [BURN]),
        "If the target is silenced (not counting auras and passives), it loses 2 mana.",
        "Si el objetivo sufre silencio (sin contar auras ni efectos pasivos), pierde 2 de Maná.",
    ),
    "a test for a poison": (
        fx.If(fx.Bears(fx.EachRound([HIT])), [BURN]),
        'If the target has the status "each round, the bearer takes 9 magic damage" '
        "(not counting auras and passives), it loses 2 mana.",
        "Si el objetivo tiene el estado «en cada Ronda, el portador recibe 9 de Daño Mágico» "
        "(sin contar auras ni efectos pasivos), pierde 2 de Maná.",
    ),
    "a poison that poisons": (
        fx.Apply(fx.EachRound([fx.Apply(fx.EachRound([BURN]))])),
        "At the start of the next round, the target loses 2 mana at the start of the round "
        "after that.",
        "Al inicio de la próxima Ronda, el objetivo pierde 2 de Maná al inicio de la Ronda "
        "siguiente.",
    ),
    "a shield from an aura": (
        passive(fx.Aura(fx.Shield(3))),
        "Passive. Each ally is behind one shared shield that absorbs 3 damage in all.",
        "Efecto pasivo. Cada aliado está tras un único escudo compartido que absorbe 3 de daño "
        "en total.",
    ),
    "a rescue from an aura": (
        passive(fx.Aura(fx.CheatDeath(5))),
        "Passive. Each ally shares a single rescue: the first to be defeated survives with 5 life.",
        "Efecto pasivo. Cada aliado comparte un único rescate: el primero en caer sobrevive con "
        "5 de Vida.",
    ),
    "shields that an aura hands out": (
        passive(fx.Aura(fx.OnCast([fx.Apply(fx.Shield(3))]))),
        "Passive. When an ally casts an ability, for 1 round, it has a shield that absorbs "
        "3 damage.",
        "Efecto pasivo. Cuando un aliado lanza una Habilidad, durante 1 Ronda, tiene un escudo "
        "que absorbe 3 de daño.",
    ),
    "a status that every hit applies": (
        fx.OnHit([fx.Apply(WEAKEN, rounds=None)]),
        "When this hero hits with an attack, the victim has -2 attack for the rest of the game "
        "(does not stack).",
        "Cuando este Héroe acierta un ataque, la víctima tiene -2 de Ataque durante el resto de "
        "la partida (no se acumula).",
    ),
    "a dispel on an enemy": (
        on(T.ENEMY, fx.Dispel()),
        "The chosen enemy loses every status that its own side gave it.",
        "El enemigo elegido pierde los estados que le puso su propio bando.",
    ),
    "a dispel on the bearer": (
        passive(fx.OnAttacked([fx.To(fx.Who.SELF, [fx.Dispel()])])),
        "Passive. When this hero is attacked, it loses every status that its enemies gave it.",
        "Efecto pasivo. Cuando este Héroe recibe un ataque, pierde los estados que le pusieron "
        "sus enemigos.",
    ),
    "damage that answers damage": (
        fx.OnDamaged([HIT]),
        "When this hero takes damage (other than from a trigger), it takes 9 magic damage.",
        "Cuando este Héroe recibe daño (salvo el de una reacción), recibe 9 de Daño Mágico.",
    ),
    "a single rescue": (
        fx.CheatDeath(20),
        "This hero survives its next defeat with 20 life (once only).",
        "Este Héroe sobrevive a su próxima derrota con 20 de Vida (solo una vez).",
    ),
    "a free ability": (
        dr.Ability(id="rot", name="Rot", target=T.SELF, effects=[BURN]),
        "Costs no mana. This hero loses 2 mana.",
        "No cuesta Maná. Este Héroe pierde 2 de Maná.",
    ),
    "a die beside the attack's": (
        fx.Critical(3, 4),
        "This hero adds 4 damage to its attack on a separate roll of 3 or less.",
        "Este Héroe suma 4 de daño a su ataque con 3 o menos en una tirada aparte.",
    ),
    "a card that names itself": (
        dr.Item(id="p:orb_2", name="Orb", tier=1, active=on(T.SELF, fx.Refresh("p:orb_2"))),
        "Tier 1. Active. This card is ready again.",
        "Nivel 1. Efecto activo. Esta carta vuelve a estar disponible.",
    ),
    "a choice that nothing mentions": (
        on(T.ENEMY, fx.To(fx.Who.OTHER_ENEMIES, [BURN])),
        "Choose an enemy. Each other enemy loses 2 mana.",
        "Elige a un enemigo. Cada uno de los demás enemigos pierde 2 de Maná.",
    ),
    "the hero that a search found": (
        fx.To(fx.Who.WEAKEST_ALLY, [fx.Heal(1), fx.To(fx.Who.OTHER_ALLIES, [BURN])]),
        "The ally with the least life heals 1 life and each ally other than that hero loses "
        "2 mana.",
        "El aliado con menos Vida recupera 1 de Vida y cada aliado que no sea ese Héroe pierde "
        "2 de Maná.",
    ),
}


@pytest.mark.parametrize("case", TEXTS)
def test_it_is_plain_on_first_reading(case):
    thing, english, spanish = TEXTS[case]
    assert (dr.describe(thing), dr.describe(thing, "es")) == (english, spanish)


def test_a_catalog_gives_the_names_of_other_cards():
    lesson = dr.Rune(id="r", name="R", target=T.ALLY, effects=[fx.Teach("sampler:sage/bolt")])
    assert dr.describe(lesson, "es") == "El aliado elegido aprende Bolt (Sage)."
    assert dr.describe(lesson, "es", catalog=CATALOG) == "El aliado elegido aprende Rayo (Sabia)."
    with pytest.raises(TypeError, match="catalog"):
        dr.describe(lesson, catalog=["base"])


def written(write, lang):
    @frozen
    class Word(fx.Effect):
        def resolve(self, ctx, hero):
            raise NotImplementedError

        def describe(self, text):
            return write(text)

    return dr.describe(Word(), lang)


def charges(text, n):
    return text.plural("{n} charge", "{n} charges", n, {"es": ["{n} carga", "{n} cargas"]})


@pytest.mark.parametrize(
    ("write", "english", "spanish"),
    [
        (
            lambda text: text.join([charges(text, n) for n in (0, 1, 2)], "or"),
            "0 charges, 1 charge or 2 charges.",
            "0 cargas, 1 carga o 2 cargas.",
        ),
        (
            lambda text: text.join([text.term(each) for each in dr.Attribute]),
            "Strength, Agility and Intelligence.",
            "Fuerza, Agilidad e Inteligencia.",
        ),
        (
            lambda text: text.join([text.percent(5), text.term(dr.Phase.ITEMS)], "or"),
            "5% or Items.",
            "5% u Objetos.",
        ),
        (
            lambda text: text.say(
                "from {hero} to {other}",
                {"es": "de {hero} a {other}"},
                other=text.about(fx.Who.WEAKEST_ALLY).hero,
            ),
            "From the target to the ally with the least life.",
            "Del objetivo al aliado con menos Vida.",
        ),
        (
            lambda text: text.say("{how} {hero}", how=text.say("like", {"es": "igual a"})),
            "Like the target.",
            "Igual al objetivo.",
        ),
        (
            lambda text: text.say("to {x}", {"es": "a {x}"}, x=text.name("p:el_cid")),
            "To El Cid.",
            "A El Cid.",
        ),
        (
            lambda text: text.branch(
                text.say("if {hero} is wet", {"es": "si {hero} gotea"}), [BURN], [fx.Heal(1)]
            ),
            "If the target is wet, it loses 2 mana; otherwise the target heals 1 life.",
            "Si el objetivo gotea, pierde 2 de Maná; si no, el objetivo recupera 1 de Vida.",
        ),
        (
            lambda text: text.lasting(
                text.when(text.say("when {hero} sneezes", {"es": "si {hero} estornuda"}), [BURN]), 2
            ),
            "For 2 rounds, when the target sneezes, it loses 2 mana.",
            "Durante 2 Rondas, si el objetivo estornuda, pierde 2 de Maná.",
        ),
    ],
)
def test_a_pack_has_the_grammar_of_the_built_in_words(write, english, spanish):
    assert (written(write, "en"), written(write, "es")) == (english, spanish)


@pytest.mark.parametrize(
    ("write", "cause"),
    [
        (lambda text: text.join([]), "at least one thing"),
        (lambda text: text.term("fire"), "'fire' is not one of the game's terms"),
        (lambda text: text.plural("a", "b", 2, {"en": "c"}), "a list of forms"),
    ],
)
def test_grammar_that_is_misused_says_how(write, cause):
    with pytest.raises(dr.PackError, match=cause):
        written(write, "en")
