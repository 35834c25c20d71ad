"""A build with nothing cached, and edits under `mkdocs serve`."""

import itertools
import os
import shutil
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.request import urlopen

from benchmarks.measure import record
from sitegen.pages.lesson import Lesson
from sitegen.tools import ROOT, SNIPPETS, cache_dir, packages

MKDOCS = [sys.executable, "-m", "mkdocs"]
ROUNDS = 5
LESSON = "cost"


def copy_project(folder: Path) -> None:
    """Copy all that a build reads."""
    for name in ("docs", "sitegen", "snippets"):
        shutil.copytree(ROOT / name, folder / name)
    for name in ("mkdocs.yml", "package.json", "deno.lock"):
        shutil.copy(ROOT / name, folder)


@contextmanager
def serve(project: Path, env: dict[str, str]) -> Iterator[str]:
    """Run `mkdocs serve` on loopback, and give its address."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    command = [*MKDOCS, "serve", "-q", "-a", address]
    with subprocess.Popen(command, cwd=project, env=env) as server:
        try:
            yield f"http://{address}/"
        finally:
            server.terminate()


def wait_for(url: str, text: str, seconds: float = 120) -> str:
    """Return a page as soon as it has some text."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with suppress(OSError), urlopen(url, timeout=seconds) as answer:
            if text in (html := answer.read().decode()):
                return html
        time.sleep(0.05)
    raise TimeoutError(f"{url} never showed {text}")


def edits(project: Path) -> dict[str, tuple[Path, str]]:
    """Return, for each kind of edit, its file and the line that it adds."""
    page = Path("docs", "en", f"{LESSON}.md")
    lesson = Lesson(ROOT / page, "en")
    scripts = {
        d.kind: lesson.examples[d.example].path.relative_to(SNIPPETS.parent)
        for d in lesson.directives
        if d.example
    }
    return {
        "prose": (project / page, "\n{}\n"),
        "an example": (project / scripts["example"], "    print({})\n"),
        "a figure": (project / scripts["figure"], "    print({})\n"),
        "a style sheet": (
            project / "docs/assets/css/print.css",
            ".n{} {{ top: 0 }}\n",
        ),
    }


def time_edits(project: Path, env: dict[str, str]) -> dict[str, float]:
    """Return the median seconds from saving each edit to seeing it."""
    marks, medians = itertools.count(time.time_ns()), {}
    with serve(project, env) as address:
        url = f"{address}en/{LESSON}/"
        wait_for(url, "</html>", 280)
        for kind, (path, line) in edits(project).items():
            times = []
            for mark in itertools.islice(marks, ROUNDS):
                time.sleep(0.6)  # as an author would, let the watcher settle
                start = time.perf_counter()
                with path.open("a", encoding="utf-8") as file:
                    file.write(line.format(mark))
                wait_for(url, str(mark))
                times.append(time.perf_counter() - start)
            medians[kind] = statistics.median(times)
    return medians


def main() -> None:
    """Build a copy with only the downloads cached, then serve and edit it."""
    with tempfile.TemporaryDirectory() as temp:
        project, cache = Path(temp, "course"), Path(temp, "cache")
        copy_project(project)
        entry = packages().parent
        shutil.copytree(entry, cache / "packages" / entry.name)
        with suppress(FileNotFoundError):
            shutil.copytree(cache_dir() / "wheel", cache / "wheel")
        env = os.environ | {"LINREG_CACHE": str(cache)}
        start = time.perf_counter()
        subprocess.run(
            [*MKDOCS, "build", "-q"], cwd=project, env=env, check=True
        )
        seconds = {"A cold build": time.perf_counter() - start}
        for kind, median in time_edits(project, env).items():
            seconds[f"An edit to {kind}"] = median
    pages = len(list(ROOT.glob("docs/en/**/*.md")))
    rows = [[what, pages, f"{s:.1f} s"] for what, s in seconds.items()]
    record("build", ["What", "Pages a language", "Time"], rows, ["mkdocs"])
