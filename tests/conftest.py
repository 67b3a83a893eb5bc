"""Hypothesis settings: the same examples on every run, however slow the machine.

``HYPOTHESIS_PROFILE=hunt`` tries new examples on each run, and twenty times as many.
"""

import gc
import os

from hypothesis import HealthCheck, settings

# By default the collector walks the thousands of collected tests again and again.
gc.set_threshold(50_000)

settings.register_profile(
    "repeatable",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.register_profile(
    "hunt",
    settings.get_profile("repeatable"),
    derandomize=False,
    max_examples=2_000,
    print_blob=True,
)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "repeatable"))
