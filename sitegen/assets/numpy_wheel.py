"""Download NumPy for the browser, and pick the files that the page needs."""

import subprocess
import sys
import zipfile
from collections.abc import Iterator
from pathlib import Path

from sitegen.assets import numpy_patch
from sitegen.tools import CourseError, cached, digest

# The Python version and platform must be those of package.json's Pyodide.
RELEASE = [
    "numpy==2.6.0",
    "--python-version=3.14",
    "--platform=pyemscripten_2026_0_wasm32",
]
SOURCES = (".pyi", ".pxd", ".h", ".c", ".a", ".build", ".pc", ".ini")
FOLDERS = ("/tests/", "/f2py/", "/_examples/", "/_pyinstaller/")


def download(folder: Path) -> None:
    """Download the wheel."""
    # pip is a requirement of the site, so a venv made by uv has it too.
    pip = [sys.executable, "-m", "pip", "download", "--dest", str(folder)]
    done = subprocess.run(
        [*pip, "--no-deps", "--only-binary=:all:", "--retries=1", *RELEASE],
        capture_output=True,
        errors="replace",
    )
    if done.returncode:
        cause = done.stderr.strip().rpartition("\n")[2]
        raise CourseError(
            "pip could not download NumPy for the browser. The first build "
            f"needs a network.\n{cause}"
        )


def original() -> Path:
    """Return the wheel as NumPy publishes it."""
    (wheel,) = cached(f"wheel/{digest(*RELEASE)}", download).glob("*.whl")
    return wheel


def members() -> Iterator[tuple[str, bytes]]:
    """Yield the name and content of each file that a browser needs."""
    with zipfile.ZipFile(original()) as wheel:
        for name in wheel.namelist():
            if name.endswith(SOURCES) or any(f in name for f in FOLDERS):
                continue
            yield name, numpy_patch.patched(name, wheel.read(name))
