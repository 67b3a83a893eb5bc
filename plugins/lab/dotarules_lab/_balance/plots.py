"""The report's pictures, as data URLs. In an ``<img>`` an SVG runs nothing and fetches nothing."""

import warnings
from base64 import b64encode
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from typing import Final

from matplotlib import style
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from .._simulation import Results
from .._words import Words
from .figures import CardFigures, verdict

_COLOURS: Final = {1: "#0b62a4", 0: "#5f6670", -1: "#b8480b"}
_LONGEST_LABEL: Final = 26
_STYLE: Final = {
    "axes.spines.right": False,
    "axes.spines.top": False,
    "font.size": 10,
    # The browser draws the text, so a name may be in any script. A fixed salt fixes the bytes.
    "svg.fonttype": "none",
    "svg.hashsalt": "dotarules",
    "text.parse_math": False,
}


def rates_plot(cards: Sequence[CardFigures], words: Words) -> str | None:
    """Draw the win rates that were measured, with their intervals, from the top down."""
    rows = [(card, card.rate) for card in cards if card.rate and card.rate.games]
    if not rows:
        return None
    with _styled():
        # The axes fill the figure and the picture grows round them, so no name can squeeze them.
        figure = Figure(figsize=(3.6, 0.25 * len(rows)))
        axes = figure.add_axes((0, 0, 1, 1))
        places = range(len(rows))
        colours = [_COLOURS[verdict(card)] for card, _ in rows]
        lows, highs = zip(*[rate.interval for _, rate in rows], strict=True)
        axes.axvline(0.5, color="black", linewidth=0.8)
        axes.hlines(places, lows, highs, colors=colours, linewidth=2)
        axes.scatter([rate.wins / rate.games for _, rate in rows], places, c=colours, s=24)
        reach = max(0.07, 0.51 - min(lows), max(highs) - 0.49)
        axes.set(xlim=(0.5 - reach, 0.5 + reach), ylim=(len(rows) - 0.5, -0.5))
        axes.set_xlabel(words.say("Win rate"))
        axes.set_yticks(places, [_label(card.name) for card, _ in rows])
        axes.xaxis.set_major_locator(MaxNLocator(7, steps=[1, 2, 5, 10]))
        axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
        axes.grid(color="#e6e8eb")
        axes.set_axisbelow(True)
        return _data_url(figure)


def lengths_plot(results: Results, words: Words) -> str:
    """Draw how many games had each length."""
    with _styled():
        figure = Figure(figsize=(7.5, 2.6), layout="constrained")
        axes = figure.subplots()
        axes.bar(list(results.rounds), list(results.rounds.values()), color=_COLOURS[1])
        axes.axvline(
            results.median_rounds, color=_COLOURS[-1], linestyle="--", label=words.say("Median")
        )
        axes.set(
            xlabel=words.say("Rounds"), ylabel=words.say("Games"), xlim=(0, max(results.rounds) + 1)
        )
        axes.legend(frameon=False)
        for axis in (axes.xaxis, axes.yaxis):
            axis.set_major_locator(MaxNLocator("auto", integer=True, steps=[1, 2, 5, 10]))
        return _data_url(figure)


@contextmanager
def _styled() -> Iterator[None]:
    """Set the user's own Matplotlib settings aside: with ``text.usetex`` a name would be code."""
    with style.context(["default", _STYLE]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        yield


def _label(name: str) -> str:
    """Shorten a name, and keep out what XML cannot hold."""
    label = "".join([char if char.isprintable() else " " for char in name])
    return label if len(label) <= _LONGEST_LABEL else label[: _LONGEST_LABEL - 1] + "…"


def _data_url(figure: Figure) -> str:
    picture = BytesIO()
    figure.savefig(picture, format="svg", bbox_inches="tight", metadata={"Date": None})
    return "data:image/svg+xml;base64," + b64encode(picture.getvalue()).decode()
