"""The build's cache, and the JavaScript packages that it installs there."""

import hashlib
import json
import os
import re
import shutil
import subprocess
import tempfile
import uuid
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from deno import find_deno_bin
from platformdirs import user_cache_path

SITEGEN = Path(__file__).parent
INSTALLED = (SITEGEN / "course").is_dir()  # from the wheel, not a checkout
# ROOT holds mkdocs.yml, package.json, deno.lock and docs/.
ROOT = SITEGEN / "course" if INSTALLED else SITEGEN.parent
CONFIG = SITEGEN / "installed.yml" if INSTALLED else ROOT / "mkdocs.yml"
ASSETS = ROOT / "docs" / "assets"
SNIPPETS = SITEGEN.parent / "snippets"
DENO = find_deno_bin()  # once, since it is not safe to call from two threads
DENO_SETTINGS = {
    "NO_COLOR": "1",
    "DENO_NO_UPDATE_CHECK": "1",
    "DENO_TLS_CA_STORE": "mozilla,system",  # a school's proxy has its own
}


class CourseError(ValueError):
    """A fault in a lesson, an example or a translation."""


def cache_dir() -> Path:
    """Return the folder that keeps work from one build to the next."""
    usual = user_cache_path("linreg-course") if INSTALLED else ROOT / ".cache"
    folder = Path(os.environ.get("LINREG_CACHE") or usual)
    folder.mkdir(parents=True, exist_ok=True)
    return folder.resolve()


def digest(*parts: str | Path) -> str:
    """Return a hash of texts and of files' contents."""
    contents = [p.read_bytes() if isinstance(p, Path) else p for p in parts]
    return hashlib.sha256(repr(contents).encode()).hexdigest()[:24]


def file_sizes(folder: Path) -> str:
    """Return a line for each file below a folder, with its size."""
    lines = []
    for place, inner, names in os.walk(folder):
        inner[:] = [name for name in inner if name[0] != "."]  # scratch
        lines += [f"{n} {os.path.getsize(f'{place}/{n}')}" for n in names]
    return "\n".join(sorted(lines))


def find_cached(name: str) -> Path | None:
    """Return a folder of the cache, unless it is missing or damaged."""
    entry = cache_dir() / f"{name}.entry"
    folder, record = entry / Path(name).name, entry / "sizes.txt"
    if not entry.exists():
        return None
    if record.exists() and record.read_text("utf-8") == file_sizes(folder):
        return folder
    shutil.rmtree(entry, ignore_errors=True)
    return None


def cached(name: str, make: Callable[[Path], object]) -> Path:
    """Return a folder of the cache, which `make` fills if it is missing."""
    if folder := find_cached(name):
        return folder
    entry, last = cache_dir() / f"{name}.entry", Path(name).name
    draft = entry.with_name(f"draft-{uuid.uuid4().hex}")
    (draft / last).mkdir(parents=True)
    try:
        make(draft / last)
        (draft / "sizes.txt").write_text(file_sizes(draft / last), "utf-8")
        # Only finished work gets the name, so an interruption is safe.
        draft.rename(entry)
    except OSError:
        if not entry.exists():  # or else another build was quicker
            raise
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    return entry / last


def deno(*arguments: str | Path, cwd: str | Path, text: str = "") -> str:
    """Run Deno with some standard input, and return what it prints."""
    done = subprocess.run(
        [DENO, *arguments],
        cwd=cwd,
        input=text,
        capture_output=True,
        encoding="utf-8",
        env=DENO_SETTINGS | os.environ,
    )
    if done.returncode:
        raise CourseError(f"deno {arguments[0]} failed:\n{done.stderr}")
    return done.stdout


@cache
def packages() -> Path:
    """Return the folder that holds node_modules, installing it if need be."""
    lists = [ROOT / "package.json", ROOT / "deno.lock"]

    def install(folder: Path) -> None:
        for path in lists:
            shutil.copy(path, folder)
        # Hoisted means no links, which on Windows would not survive a move.
        linker = ["--node-modules-dir=manual", "--node-modules-linker=hoisted"]
        try:
            deno("install", "--frozen", *linker, cwd=folder)
        except CourseError as error:
            cause = "\n".join(re.findall(r"(?m)^error: .*", str(error)))
            raise CourseError(
                "The first build downloads KaTeX and Pyodide from npm, and "
                f"could not. Check the connection, then try again.\n{cause}"
            ) from None

    return cached(f"packages/{digest(*lists)}", install)


def beside_packages() -> tempfile.TemporaryDirectory[str]:
    """Return an empty folder from which a script can import the packages."""
    return tempfile.TemporaryDirectory(prefix=".", dir=packages())


def run_script(script: Path, job: object) -> Any:
    """Return what a script that uses the packages makes of a job, in JSON."""
    text = json.dumps(job)

    def run(folder: Path) -> None:
        with beside_packages() as place:
            copy = shutil.copy(script, place)
            answer = deno("run", "-ERS", copy, cwd=place, text=text)
        (folder / "answer.json").write_text(answer, encoding="utf-8")

    key = digest(text, script, packages().name)
    folder = cached(f"{script.stem}/{key}", run)
    return json.loads((folder / "answer.json").read_bytes())


def katex() -> Path:
    """Return the folder of KaTeX's style sheet and fonts."""
    return packages() / "node_modules" / "katex" / "dist"
