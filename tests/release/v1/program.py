"""A user's program, written for release 1.0. It must run, unedited, on every later release.

It relies on all that docs/compatibility.md promises and on nothing else: not on the wording of a
text, the numbers of a shipped card, or the lack of further events, keys and fields.
"""

import copy
import json
import pickle
import random
import tempfile
from fractions import Fraction
from pathlib import Path

import attrs
import dotarules_lab as lab
from golden.packs import veteran

import dotarules as dr
from dotarules import effects as fx
from dotarules import rules
from dotarules.testing import CheckFailed, Invariants, Placed, Scenario, check_pack

STRENGTH, AGILITY, INTELLIGENCE = dr.Attribute
PHYSICAL, MAGIC, PURE = dr.DamageKind
ENEMY, ALLY, ANY, SELF, ALL_ENEMIES, ALL_ALLIES = dr.Target
PICK, PASSIVES, MANA, LEARN, EQUIP, RUNE, ITEMS, ABILITIES, ATTACKS, OVER = dr.Phase

CATALOG = dr.load_catalog([], plugins={"veteran": veteran})
TEAM = ["veteran:sergeant", "veteran:scout", "veteran:chaplain"]
SERGEANT, SCOUT, CHAPLAIN = Scenario.allies
FOE, SECOND_FOE, THIRD_FOE = Scenario.enemies


def raised(kind, function, *arguments, **keywords):
    try:
        function(*arguments, **keywords)
    except kind as error:
        return error
    raise AssertionError(f"no {kind.__name__}")


def play(game, until=lambda game: False):
    chooser = random.Random(game.seed)
    while game.outcome is None and not until(game):
        actions = game.legal_actions(game.to_act[0])
        game.apply(actions[int(chooser.random() * len(actions))])
    return game


def midgame(seed=3):
    game = dr.Game(CATALOG, (TEAM, TEAM), seed=seed, first_player=1)
    return play(game, lambda game: (game.round, game.phase) == (4, ATTACKS))


def formulas():
    assert [rules.die_bonus(face) for face in range(1, 7)] == [1, 2, 3, 1, 2, 3]
    assert rules.physical_damage(6, 3, 5, 4) == 7
    assert rules.magic_damage(4, 5, 3) == 6
    assert rules.pure_damage(4, 6, house_rules=dr.HouseRules(pure_adds_magic_attack=False)) == 6
    assert rules.after_defense(2, 9, house_rules=dr.HouseRules(min_damage=1)) == 1
    assert rules.attribute_attack(STRENGTH, dr.Bonus(strength=3, agility=1)) == 3
    assert (rules.chance_succeeds(2, 2), rules.is_ready(2, 3)) == (True, False)
    assert [rules.next_tier(held) for held in ((), (1,), (1, 2), (3, 3))] == [1, 1, 2, None]
    assert (rules.COOLDOWN, rules.HAND_SIZE, rules.MANA_PER_ROUND) == (2, 3, 2)
    assert tuple(rules.ROUND_PHASES) == (
        PASSIVES,
        MANA,
        LEARN,
        EQUIP,
        RUNE,
        ITEMS,
        ABILITIES,
        ATTACKS,
    )


def values_made_by_position():
    assert dr.Damaged(FOE, SCOUT, None, PHYSICAL, 3, 0, 47).life == 47
    assert dr.ManaChanged(FOE, None, 2, 7).mana == 7
    assert dr.DieRolled(0, dr.RollPurpose.ATTACK, SCOUT, None, None, 4).face == 4
    assert dr.Healed(FOE, "veteran:flask", 3, 20) == dr.Healed(FOE, "veteran:flask", 3, 20)
    held = dr.ActiveStatus(fx.Stun(), "veteran:scout/snare", 0, SCOUT, dr.Expiry(2, RUNE, False), 0)
    assert dr.StatusEnded(FOE, held, None) in {dr.StatusEnded(FOE, held, None)}
    assert dr.Refusal(dr.RefusalCode.MUST_ACT, dr.Pass(0)).card is None
    assert fx.Hit(FOE, SCOUT, None, PHYSICAL, 5).is_attack
    assert dr.Slot(1, STRENGTH) == FOE
    assert attrs.evolve(fx.Apply(fx.Shield(3), 2), rounds=None) == fx.Apply(fx.Shield(3), None)
    match fx.Chance(2, [fx.Damage(3, PURE)], [fx.To(fx.Who.SELF, [fx.Heal(1)])]):
        case fx.Chance(chance, (fx.Damage(amount, kind),), (fx.To(who, (fx.Heal(healed),)),)):
            assert (chance + amount + healed, kind, who) == (6, "pure", "self")
        case _:
            raise AssertionError


def a_scoreboard_kept_from_events():
    for seed in range(4):
        game, life, mana, fallen = play(dr.Game(CATALOG, seed=seed)), {}, {}, set()
        for event in game.events(None):
            match event:
                case dr.HeroRevealed(hero, _, life_now, mana_now):
                    life[hero], mana[hero] = life_now, mana_now
                case dr.Damaged(hero, _, _, _, amount, _, now):
                    assert life[hero] - amount == now
                    life[hero] = now
                case (
                    dr.Healed(hero, _, _, now)
                    | dr.LifeCapped(hero, now)
                    | dr.MaxLifeChanged(hero, _, _, now)
                    | dr.Rescued(hero, _, now)
                ):
                    life[hero] = now
                case dr.ManaChanged(hero, _, amount, now):
                    assert mana[hero] + amount == now
                    mana[hero] = now
                case dr.Defeated(hero, _, _):
                    life[hero] = 0
                    fallen.add(hero)
                case dr.DieRolled(player, _, _, _, chance, face):
                    assert player in (0, 1) and chance in (None, 1, 3, 4, 5) and 1 <= face <= 6
                case dr.StatusApplied(_, dr.ActiveStatus(status, source, player)):
                    assert isinstance(status, fx.Status) and source in CATALOG.cards
                case dr.RuneDrawn(_, rune):
                    assert rune is None
                case dr.GameEnded(dr.Outcome(winner, reason)):
                    assert (winner, reason) == (game.outcome.winner, game.outcome.reason)
                case _:
                    pass
            assert game.describe(event) and game.describe(event, "es")
        for hero in game.view(None).heroes:
            assert (hero.life, hero.mana) == (life[hero.slot], mana[hero.slot])
            assert hero.alive == (hero.slot not in fallen)


def a_server_and_a_client_that_reads_json():
    game = dr.Game(CATALOG, seed=5, house_rules=dr.HouseRules(alternation="action", max_rounds=6))
    watch, read = Invariants(game), {0: 0, 1: 0}
    while game.outcome is None:
        player = game.to_act[-1]
        view = json.loads(dr.dumps(game.view(player)))
        assert (view["type"], view["player"], view["phase"]) == ("view", player, game.phase.value)
        assert "seed" not in view and len(view["hand"]) == view["hand_sizes"][player]
        for hero in view["heroes"]:
            assert hero["slot"]["attribute"] in ("strength", "agility", "intelligence")
            assert hero["life"] <= hero["max_life"] and len(hero["items"]) <= 2
            assert all(ready > view["round"] for ready in hero["cooldowns"].values())
            for held in hero["statuses"]:
                assert held["status"]["type"] and held["end"]["round"] >= view["round"]
        action = dr.loads(json.dumps(view["legal_actions"][0]), dr.Action)
        assert action.player == player and game.check(action) is None
        game.apply(action)
        watch.check()
        news = game.events(player, since=read[player])
        read[player] += len(news)
        assert dr.loads(dr.dumps(list(news)), list[dr.Event], catalog=CATALOG) == list(news)
        for event in json.loads(dr.dumps(list(news))):
            if event["type"] == "damaged":
                assert type(event["amount"]) is int and event["kind"] in (
                    "physical",
                    "magic",
                    "pure",
                )
    assert json.loads(dr.dumps(game.outcome))["reason"] == game.outcome.reason.value


def json_written_by_hand():
    hero, target = {"player": 0, "attribute": "agility"}, {"player": 1, "attribute": "strength"}
    cast = {"type": "cast", "hero": hero, "ability": "veteran:scout/snare", "target": target}
    assert dr.loads(json.dumps(cast), dr.Action) == dr.Cast(SCOUT, "veteran:scout/snare", FOE)
    assert dr.loads('{"type": "pass", "player": 1}', dr.Action) == dr.Pass(1)
    spent = {"type": "mana_changed", "hero": hero, "source": None, "amount": 2, "mana": 7}
    assert dr.loads(json.dumps(spent), dr.Event).mana == 7
    raised(dr.FormatError, dr.loads, '{"type": "pass", "player": "1"}', dr.Action)


def refusals():
    scout = Placed("veteran:scout", mana=2, learned=["veteran:scout/snare"])
    game = Scenario(CATALOG, [scout], phase=RUNE, decks=(["veteran:ration"], [])).game
    assert game.check(dr.Attack(SCOUT, FOE)).code is dr.RefusalCode.WRONG_PHASE
    assert game.check(dr.Pass(1)).code == "not_your_turn"
    assert game.check(dr.PlayRune(0, "veteran:ration", FOE)).code is dr.RefusalCode.BAD_TARGET
    assert game.check(dr.PlayRune(0, "veteran:raton", SCOUT)).suggestion == "veteran:ration"
    scout = attrs.evolve(scout, learned=[*scout.learned, "veteran:scout/gamble"])
    game = Scenario(CATALOG, [scout], phase=ABILITIES).game
    before = game.view(0)
    error = raised(dr.IllegalAction, game.apply, dr.Cast(SCOUT, "veteran:scout/snare", FOE))
    match error.refusal:
        case dr.Refusal(dr.RefusalCode.NOT_ENOUGH_MANA, dr.Cast(hero, _, _), card, 3, 2):
            assert (hero, card) == (SCOUT, "veteran:scout/snare")
        case _:
            raise AssertionError(error.refusal)
    assert isinstance(error, dr.DotaRulesError) and game.describe(error.refusal, lang="es")
    assert game.view(0) == before
    raised(dr.SetupError, dr.Game, CATALOG, (TEAM, TEAM[:2]))
    raised(dr.PackError, dr.load_catalog, ["no-such-pack"])


def real_dice_and_odds():
    game = Scenario(CATALOG, ["veteran:scout"], ["veteran:sergeant"], phase=ATTACKS).game
    attack = dr.Attack(SCOUT, FOE)
    die = raised(dr.NeedsRoll, game.apply, attack, rolls=[])
    assert (die.player, die.purpose, die.hero, die.chance) == (0, "attack", SCOUT, None)
    dealt = {
        event.amount: branch.probability
        for branch in game.odds(attack)
        for event in branch.events
        if isinstance(event, dr.Damaged)
    }
    # Attack 6 against defense 2, and 1, 2 or 3 from the die.
    assert dealt == {5: Fraction(1, 3), 6: Fraction(1, 3), 7: Fraction(1, 3)}
    game.apply(attack, [6])
    assert game.view(1).hero(FOE).life == 43
    assert game.undo() == dr.Move(attack, (6,))
    assert not game.can_undo
    raised(dr.NothingToUndo, game.undo)


def saves_copies_and_replays():
    game = midgame()
    twins = [
        game.copy(),
        copy.deepcopy(game),
        pickle.loads(pickle.dumps(game)),
        dr.loads(dr.dumps(game, indent=1), dr.Game, catalog=CATALOG),
        dr.Game(CATALOG, game.teams, decks=game.decks, seed=game.seed, first_player=1),
    ]
    for move in game.history:
        twins[-1].apply(move.action)
    guess = dr.Game.from_view(CATALOG, game.view(0), seed=9)
    assert guess.view(0) == game.view(0) and guess.history == ()
    play(game)
    for twin in twins:
        assert play(twin).events(0) == game.events(0)
    game = dr.Game(CATALOG, seed=1, track_hands=False)
    assert game.view(0).hand is None
    game.apply(dr.Resign(1))
    assert game.outcome == dr.Outcome(0, dr.EndReason.RESIGNATION) and game.phase is OVER


def scenarios_with_custom_classes():
    ward, temper = "veteran:sergeant/ward", "veteran:sergeant/temper"
    allies = [
        Placed("veteran:sergeant", life=1, mana=9, learned=[ward, temper]),
        Placed("veteran:scout", life=30, mana=5, learned=["veteran:scout/gamble"]),
        Placed("veteran:chaplain", learned=["veteran:chaplain/bargain"], items=["veteran:flag"]),
    ]
    scene = Scenario(CATALOG, allies, phase=ABILITIES)
    assert (scene[SCOUT].max_life, scene[FOE].max_life) == (52, 100)
    scene.play(dr.Cast(CHAPLAIN, "veteran:chaplain/bargain", SCOUT))
    assert (scene[SCOUT].life, scene[SCOUT].mana) == (36, 3)
    scene.play(dr.Cast(SCOUT, "veteran:scout/gamble", FOE), rolls=[4, 3])
    # Twice the face and 1 magic attack. Then the 3 burns a mana from every enemy.
    assert (scene[FOE].life, scene[THIRD_FOE].mana) == (91, 19)
    assert scene[FOE].values == {"veteran:losses": 1, "veteran:dealer": "Gamble"}
    scene.play(dr.Cast(SERGEANT, ward, SCOUT))
    assert (scene[SERGEANT].mana, scene[SERGEANT].cooldowns) == (7, {ward: 6})
    scene.play(dr.Attack(SERGEANT, SECOND_FOE), rolls=[1])
    assert scene[SECOND_FOE].life == 100 - (6 + 1 + 2)
    scene.play(dr.Attack(FOE, SCOUT), rolls=[2])
    assert scene[SCOUT].life == 36 - (5 + 2 - 2 - 1)
    events = scene.play(dr.Attack(SECOND_FOE, SERGEANT), rolls=[1])
    assert [event.life for event in events if isinstance(event, dr.Rescued)] == [4]
    assert scene[SERGEANT].defense == 3
    scene.skip_to(RUNE, round=5)
    (held,) = scene[SCOUT].statuses
    assert (held.status.stacks, held.tally, held.by) == (2, 1, SERGEANT)
    assert (scene[SCOUT].life, scene[SCOUT].mana) == (34, 1 - 1 + 2)


def checking_and_describing_a_pack():
    report = check_pack("veteran", veteran, seed=2)
    assert (report.pack, report.cards) == ("veteran", 24) and report.games > 0
    assert issubclass(CheckFailed, Exception)
    assert CATALOG.effects["veteran:ward"] is veteran.Ward
    assert CATALOG.runes["veteran:drill"].effects == (fx.Teach("veteran:chaplain/smite"),)
    assert CATALOG.items["veteran:boots"].name_in("es") == "Botas"
    flask = CATALOG.items["veteran:flask"]
    assert "pays 1 mana to heal 3 life" in dr.describe(flask)
    assert "paga 1 de maná para curarse 3" in dr.describe(flask, "es")
    for card in CATALOG.cards.values():
        assert dr.loads(dr.dumps(card), type(card), catalog=CATALOG) == card
    assert pickle.loads(pickle.dumps(CATALOG)) == CATALOG


def the_installed_base_pack_and_a_file():
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "mine.toml")
        path.write_text(
            '[[runes]]\nid = "gift"\nname = "Gift"\ntarget = "ally"\n'
            'effects = [{ heal = 2 }, { teach = "base:sven/storm_hammer" }]\n'
        )
        plugins = {"mine": dr.read_pack(path), "veteran": veteran}
    catalog = dr.load_catalog(["base"], exclude=["base:dagon"], plugins=plugins)
    assert catalog.packs == ("base", "mine", "veteran") and "base:dagon" not in catalog.items
    assert catalog.runes["mine:gift"].effects[0].amount + 1 == 3
    assert catalog.heroes["base:sven"].attribute is STRENGTH
    assert catalog.abilities["base:sven/storm_hammer"].target is ENEMY
    game = play(dr.Game(catalog, seed=11, house_rules=dr.HouseRules(max_rounds=20)))
    assert game.describe(game.outcome) and game.to_act == ()


def bots():
    class FirstChoice:
        def __init__(self, catalog, seed):
            self.fallback = lab.BOTS["greedy"](catalog, seed)

        def choose(self, view):
            return view.legal_actions[0] if view.phase is PICK else self.fallback.choose(view)

    heard = []
    results = lab.simulate(
        CATALOG, [FirstChoice, "random"], games=4, seed=1, jobs=1, progress=heard.append
    )
    assert sum(results.wins) + results.draws == results.games == heard[-1] == 4
    assert results.median_rounds >= min(results.rounds)
    game = midgame()
    view = game.view(game.to_act[0])
    assert lab.SearchBot(CATALOG, 1, simulations=4).choose(view) in view.legal_actions
    low, high = lab.Rate(60, 100).interval
    assert low < lab.Rate(60, 100).share == 0.6 < high


PARTS = (
    formulas,
    values_made_by_position,
    a_scoreboard_kept_from_events,
    a_server_and_a_client_that_reads_json,
    json_written_by_hand,
    refusals,
    real_dice_and_odds,
    saves_copies_and_replays,
    scenarios_with_custom_classes,
    checking_and_describing_a_pack,
    the_installed_base_pack_and_a_file,
    bots,
)
