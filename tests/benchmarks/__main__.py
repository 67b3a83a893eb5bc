"""Print the tables of docs/speed.md: ``uv run --group bench python tests/benchmarks``."""

import argparse
import os
import platform
import sys
from importlib.metadata import version
from pathlib import Path

# For the frozen base pack, which is among the golden ones.
sys.path.append(str(Path(__file__).parents[1]))

import bots
import growth
import peers
import release

PARTS = {
    part.__name__: part
    for part in (
        peers.decisions,
        peers.copies,
        peers.starts,
        growth.calls,
        growth.memory,
        growth.scaling,
    )
}
#: Run only when asked for by name.
SLOW_PARTS = {"release": release.release, "bots": bots.bots}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS | SLOW_PARTS, default=PARTS)
    parser.add_argument("--heats", type=int, default=24, help="interleaved turns of each engine")
    options = parser.parse_args()
    versions = [
        f"{name} {version(name)}" for name in ("chess", "rlcard", "open_spiel", "catanatron")
    ]
    print(f"Python {platform.python_version()}, {os.cpu_count()} cores;", ", ".join(versions), "\n")
    for name in options.only:
        (PARTS | SLOW_PARTS)[name](options.heats)
