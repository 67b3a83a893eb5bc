"""A keyword plays like the words that it stands for, with its number and its effects filled in."""

import pickle

import attrs
from hypothesis import assume, given
from properties.playing import choosers, decisions, examples, new_games, restarted

import dotarules as dr
from dotarules import effects as fx

USES = fx.KeywordEffect | fx.KeywordStatus


def written_out(word, keywords):
    """Undo what the strategies did to make a keyword, which was to leave blanks in one word."""
    if not isinstance(word, USES) or "keyword_" not in word.keyword:
        return word
    keyword = keywords[word.keyword]
    (meaning,) = keyword.statuses + keyword.effects
    blanks = {fx.X(): word.x, (fx.These(),): word.effects}
    fields = attrs.asdict(meaning, recurse=False)
    given = {name: blanks[held] for name, held in fields.items() if held in list(blanks)}
    inside = {
        name: fx.rewritten(held, lambda inner: written_out(inner, keywords))
        for name, held in fields.items()
    }
    return attrs.evolve(meaning, **inside | given)


def applied_by(card):
    return {word.status for word in fx.walk(card) if isinstance(word, fx.Apply)}


def numbers(game):
    heroes = game.view(None).heroes
    return [(x.life, x.mana, x.attack, x.defense, x.blocks, len(x.statuses)) for x in heroes]


@examples(20)
@given(choosers, new_games)
def test_a_catalog_plays_alike_with_its_keywords_written_out(chooser, game):
    keywords = game.catalog.keywords
    packs, cards, _ = pickle.loads(pickle.dumps(game.catalog._contents()))
    cards = [card for card in cards if "keyword_" not in card.id]
    cards = fx.rewritten(tuple(cards), lambda word: written_out(word, keywords))
    # Rule 9.2 and Bears tell statuses apart by how they are written, so two must not become one.
    for card in cards:
        assume(len(applied_by(card)) == len(applied_by(game.catalog.cards.get(card.id))))
    twin = restarted(game, catalog=dr.Catalog(packs, cards, ()))
    for action in decisions(game, chooser):
        assert twin.legal_actions(action.player) == game.legal_actions(action.player)
        assert numbers(twin) == numbers(game)
        twin.apply(action)
