"""Every stated limit. Each is far above what a real game needs."""

from typing import Final

#: The largest number on a card.
MAX_PRINTED: Final = 1_000_000
#: The largest number in play. A browser's JSON parser still holds it exactly.
MAX_NUMBER: Final = 10**15
#: A hero's mana stops here, and the counts of dice and draws start again.
MAX_COUNT: Final = 10**10
MAX_SEED: Final = 2**256
MAX_ROUNDS: Final = 1_000
#: Characters in a name, in a local id, or in a value that an effect remembers.
MAX_TEXT: Final = 200
#: How deep effects and statuses nest, and how many one list of a card holds.
MAX_NESTING: Final = 10
MAX_PARTS: Final = 200
#: The same, with amounts, conditions and selectors counted too.
MAX_WORD_NESTING: Final = 12
MAX_WORDS: Final = 600
#: Characters in a card's flavour text.
MAX_FLAVOR: Final = 400
#: Characters in a card's typed text, or in that of an effect that is resolved by hand.
MAX_HAND_TEXT: Final = 400
MAX_MODES: Final = 10
#: How many rounds back a hero's life is remembered.
MAX_PAST: Final = 3
MAX_REPEATS: Final = 20
MAX_STACKS: Final = 100
MAX_COPIES: Final = 100
MAX_DECK: Final = 10_000
#: A game's tags, and the characters in the value of one.
MAX_TAGS: Final = 100
MAX_TAG: Final = 2_000
#: Characters in a typed move.
MAX_MOVE: Final = 2_000
#: Values that effects remember for one hero.
MAX_VALUES: Final = 64
#: Triggers that one action or one automatic step sets off (rule 9.7).
MAX_TRIGGERS: Final = 200
#: Effects that one action or one automatic step resolves, and hits that statuses deal, each
#: while it answers the one before (rule 9.7).
MAX_EFFECTS: Final = 2_000
MAX_HIT_DEPTH: Final = 12
#: Sequences of dice that ``Game.odds`` follows.
MAX_BRANCHES: Final = 2_048
#: Those that ``Game.forecast`` follows, before it estimates the rest.
MAX_FORECAST_BRANCHES: Final = 8_192
MAX_JSON_LENGTH: Final = 32 * 2**20
MAX_JSON_DEPTH: Final = 48
#: Actions come from clients, so a server should not have to parse megabytes to refuse one.
MAX_ACTION_LENGTH: Final = 2**16
#: Opening brackets and commas. Millions of empty objects would take long to refuse.
MAX_JSON_MARKS: Final = 3 * 2**20

#: A pack file, a patch or a message file.
MAX_FILE_BYTES: Final = 2**20
MAX_FOLDER_BYTES: Final = 8 * 2**20
#: Files and folders of any kind, so that a wrong path is not searched for minutes.
MAX_FOLDER_ENTRIES: Final = 10_000
#: Open brackets, or parts of a dotted key. The deepest card that can be built needs 29.
MAX_TOML_DEPTH: Final = 32
MAX_DIGITS: Final = 100
#: Mistakes listed in one error.
MAX_MISTAKES: Final = 100
