import os

import matplotlib
import pytest
from hypothesis import settings

import lab

matplotlib.use("agg")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="module")
def browser():
    if not lab.CHROMIUM:
        why = "Chromium is not on PATH. Install it, or set MAZELAB_CHROMIUM to its program."
        (pytest.fail if os.environ.get("MAZELAB_REQUIRE_BROWSER") else pytest.skip)(why)
    with lab.chromium() as running:
        yield running
