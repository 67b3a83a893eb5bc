"""A balance study as an HTML page and CSV tables."""

import csv
import os
import shlex
from collections.abc import Iterable
from functools import partial
from importlib.resources import files
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final

import attrs

from .._checksums import LABEL, checksum, is_unedited, with_checksum
from .._exploit.findings import heading
from .._files import require_replaceable, write_whole
from .._house_rules import typed_rules
from .._rates import Rate
from .._words import Words
from .figures import ENOUGH_GAMES, RARELY, Balance, CardFigures, setup_of, thinly_measured, verdict

PAGE: Final = "report.html"
_TABLES: Final = ("cards.csv", "lengths.csv", "summary.csv")
_RATE_COLUMNS: Final = ("wins", "games", "win_rate", "ci_low", "ci_high")


def write_report(
    study: Balance, directory: str | os.PathLike[str], lang: str = "en", *, force: bool = False
) -> Path:
    """Write ``report.html``, ``cards.csv``, ``lengths.csv`` and ``summary.csv``.

    The directory is made if need be. No file is replaced until all four have been written.
    ``lang`` is ``"en"`` or ``"es"``. It changes the page and cards' names, but no column's name.

    Returns:
        The path of the page, which holds its own pictures and needs no network.

    Raises:
        FileExistsError: One of the files is there already, and is not part of an earlier report
            that nobody has edited. ``force=True`` replaces it.
    """
    directory, words = Path(directory), Words(lang)
    study = in_language(study, words)
    rows = _cards(study), _lengths(study), _summary(study)
    tables = dict(zip(_TABLES, map(_csv, rows), strict=True))
    # A CSV file has no place for a comment, so the page holds the tables' checksums too.
    listed = " ".join(checksum(name, data) for name, data in tables.items())
    page = with_checksum(PAGE, f"{_page(study, words)}\n<!-- tables: {listed} {LABEL} -->\n")
    require_room(directory, force)
    directory.mkdir(parents=True, exist_ok=True)
    write_whole({directory / name: data for name, data in {PAGE: page, **tables}.items()})
    return directory / PAGE


def require_room(directory: Path, force: bool) -> None:
    """Find out, without leaving a trace, if the report has nowhere to go."""
    nearest = next(path for path in (directory, *directory.parents) if os.path.lexists(path))
    try:
        TemporaryDirectory(prefix=".dotarules-", dir=nearest).cleanup()
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(nearest)) from None
    page = directory / PAGE
    require_replaceable(page, force, partial(is_unedited, PAGE))
    for name in _TABLES:
        require_replaceable(directory / name, force, partial(_is_listed, page, name))


def _is_listed(page: Path, name: str, table: bytes) -> bool:
    return page.is_file() and checksum(name, table).encode() in page.read_bytes()


def ranked(study: Balance, kind: str) -> list[CardFigures]:
    """List the cards of a kind from the best win rate down, those with none last."""

    def standing(card: CardFigures) -> float:
        return 1.0 if card.rate is None or card.rate.share is None else -card.rate.share

    return sorted([card for card in study.cards if card.kind == kind], key=standing)


def in_language(study: Balance, words: Words) -> Balance:
    """Give a study whose cards have their names in a language."""
    cards = [attrs.evolve(x, name=x.names.get(words.lang, x.name)) for x in study.cards]
    return attrs.evolve(study, cards=tuple(cards))


def warnings(study: Balance, words: Words) -> list[str]:
    """Say what the figures cannot show."""
    said = []
    if thin := thinly_measured(study):
        said.append(
            words.say(
                "Too few games. Cards with under {enough} games, and so no verdict: {n}.",
                enough=ENOUGH_GAMES,
                n=thin,
            )
        )
    if by_hand := dict.fromkeys(card.name for card in study.cards if card.by_hand):
        said.append(
            words.say(
                "Bots skip whatever is resolved by hand, so these cannot be judged: {cards}.",
                cards=", ".join(by_hand),
            )
        )
    return said


def setup_sentences(study: Balance, words: Words) -> list[str]:
    played = words.say(
        "The {bot} bot against itself, seed {seed}: {games} ordinary games and {dealt} with "
        "dealt items and runes.",
        bot=study.bot,
        seed=study.seed,
        games=words.count(study.results.games),
        dealt=words.count(study.dealt_games),
    )
    searched = words.say("Games to search with: {n}.", n=words.count(study.exploit_games))
    return [played, searched, *setup_of(study).sentences(words)]


def rate_text(rate: Rate, words: Words) -> str:
    if rate.share is None:
        return words.say("not measured")
    return f"{words.percent(rate.share)} ({_interval_text(rate, words)})"


def _interval_text(rate: Rate, words: Words) -> str:
    low, high = map(words.percent, rate.interval)
    return words.say("{low} to {high}", low=low, high=high)


def _page(study: Balance, words: Words) -> str:
    import jinja2

    from .plots import lengths_plot, rates_plot

    environment = jinja2.Environment(
        autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters.update(
        percent=words.percent,
        count=words.count,
        rate=lambda rate: rate_text(rate, words),
        interval=lambda rate: _interval_text(rate, words),
    )
    source = files(__package__).joinpath("report.html.jinja").read_text(encoding="utf-8")
    return environment.from_string(source).render(
        study=study,
        lang=words.lang,
        say=words.say,
        warnings=warnings(study, words),
        setup=setup_sentences(study, words),
        ranked=lambda kind: ranked(study, kind),
        plot=lambda cards: rates_plot(cards, words),
        lengths_plot=lengths_plot(study.results, words),
        rarely=RARELY,
        enough=ENOUGH_GAMES,
        verdict=verdict,
        heading_of=lambda finding: heading(finding, words),
    )


def _rate_cells(rate: Rate | None) -> list[object]:
    if rate is None:
        return [None] * len(_RATE_COLUMNS)
    if rate.share is None:
        return [0, 0, None, None, None]
    return [rate.wins, rate.games, *[round(x, 4) for x in (rate.share, *rate.interval)]]


def _cards(study: Balance) -> Iterable[Iterable[object]]:
    yield "kind", "id", "name", *_RATE_COLUMNS, "offered", "chosen", "never_worth_using"
    for card in study.cards:
        use = (None, None) if card.kind == "hero" else (card.offered, card.chosen)
        never = int(card.never_worth_using)
        yield card.kind, card.id, card.name, *_rate_cells(card.rate), *use, never


def _lengths(study: Balance) -> Iterable[Iterable[object]]:
    yield "rounds", "games"
    yield from study.results.rounds.items()


def _summary(study: Balance) -> Iterable[Iterable[object]]:
    results = study.results
    yield "measure", "value"
    yield from {
        "packs": " ".join(study.packs),
        "bot": study.bot,
        "seed": study.seed,
        "games": results.games,
        "dealt_games": study.dealt_games,
        "draws": results.draws,
        "median_rounds": results.median_rounds,
    }.items()
    for column, cell in zip(_RATE_COLUMNS, _rate_cells(study.starter), strict=True):
        yield f"starter_{column}", cell
    yield from {
        "exploit_games": study.exploit_games,
        "house_rules": " ".join(typed_rules(attrs.asdict(study.house_rules, recurse=False))),
        "excluded": shlex.join(study.excluded),
        "patches": shlex.join(study.patches),
        "cards_checksum": study.cards_checksum,
        "version": setup_of(study).version,
    }.items()


def _csv(rows: Iterable[Iterable[object]]) -> bytes:
    text = StringIO()
    # Text is always quoted, or a spreadsheet that splits at ";" would find a new cell in a name.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_inert(cell) for cell in row] for row in rows)
    return text.getvalue().encode(errors="replace")


def _inert(cell: object) -> object:
    """Keep a spreadsheet from taking text for a formula."""
    if isinstance(cell, str) and cell.lstrip().startswith(tuple("=+-@\uff1d\uff0b\uff0d\uff20")):
        return "'" + cell
    return cell
