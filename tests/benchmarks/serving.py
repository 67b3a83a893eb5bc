"""The cost of a served move, beside release 1.0, which is taken from the git history."""

import contextlib
import io
import os
import subprocess
import sys
import tarfile
import tempfile
from functools import partial
from pathlib import Path

from timing import Race, table

ROOT = Path(__file__).parents[2]
RELEASE_1_0 = "85790f0"
ROWS = {
    "saving": "Saving after every move",
    "loading": "`loads` of a save",
    "sentences": "An event's sentence, for each of three readers",
    "new_sentences": "The same, for one reader",
    "card_texts": "A card's text",
    "guessing": "`from_view`, eight times a view",
    "new_guesses": "The same, once a view",
    "view_as_json": "A view, made and written as JSON",
    "screen": "A whole screen and a save",
}


@contextlib.contextmanager
def worker(source):
    """Run ``served.py`` on the library in a folder, and give a function that times one task."""
    with subprocess.Popen(
        [sys.executable, str(Path(__file__).with_name("served.py"))],
        env={**os.environ, "PYTHONPATH": os.pathsep.join([str(source), str(ROOT / "tests")])},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        assert process.stdout.readline().startswith(str(source)), "it imported another release"

        def seconds(task, heat):
            print(task, heat, file=process.stdin, flush=True)
            return float(process.stdout.readline())

        yield seconds


def serving(heats):
    archive = subprocess.check_output(["git", "archive", RELEASE_1_0, "src"], cwd=ROOT)
    heats = max(heats // 4, 1)  # Each is a whole game, and release 1.0 takes a second to save one.
    with tempfile.TemporaryDirectory() as folder:
        with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
            tar.extractall(folder, filter="data")
        with worker(Path(folder, "src")) as old, worker(ROOT / "src") as new:
            rows = []
            for task, label in ROWS.items():
                race = Race({"1.0": partial(old, task), "now": partial(new, task)}, heats)
                times = [f"{race.seconds(name) * 1e6:,.1f} µs" for name in ("1.0", "now")]
                rows.append([label, *times, f"{race.ratio('1.0', 'now'):.1f}"])
            alone = Race({"now": partial(new, "buttons")}, heats).seconds("now")
    rows.append(["`options`, and every action's `forecast`", "", f"{alone * 1e6:,.1f} µs", ""])
    table(["A served move", "Release 1.0", "Now", "Times as fast"], rows)


PARTS = (serving,)
