"""Start the installed Chromium. An ordinary build never does."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, sync_playwright

NO_CHROMIUM = "Put Chromium on PATH, or its path in CHROMIUM"


def find_chromium() -> str:
    """Return the path of the Chromium that is installed, if one is."""
    names = [os.environ.get("CHROMIUM", "chromium"), "chromium-browser"]
    return next(filter(None, map(shutil.which, [*names, "google-chrome"])), "")


@contextmanager
def chromium() -> Iterator[Browser]:
    """Start the Chromium that is installed."""
    path = find_chromium() or sys.exit(NO_CHROMIUM)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)
