"""Run a student's answers in the page's Python, in a locked Deno process."""

import contextlib
import json
import os
import subprocess
import tempfile
import threading
import time
from enum import Enum
from pathlib import Path, PurePath
from typing import Any

import psutil
from deno import find_deno_bin

from snippets.exercises.grader.errors import Failure
from snippets.exercises.grader.observe import SECONDS, Observation, Task, Trial
from snippets.exercises.grader.values import plain

MAX_MEMORY = 1_500_000_000  # bytes, for the whole process
MAX_REPLY = 1_000_000  # bytes
START_SECONDS = 60


class Stop(Enum):
    """Why an answer left no record."""

    TIME = "time"
    MEMORY = "memory"
    CRASH = "crash"


def command(wheel: PurePath, checker: PurePath) -> list[str]:
    """Return the command line. NumPy's wheel lies in Pyodide's folder."""
    # Pyodide splits a path at forward slashes only, on Windows too.
    paths = [path.as_posix() for path in (wheel.parent, wheel, checker)]
    readable = ",".join(path.replace(",", ",,") for path in paths)
    return [
        find_deno_bin(),
        "run",
        *("--no-prompt", "--no-config", "--no-remote", "--no-npm"),
        "--deny-import",
        f"--allow-read={readable}",
        "--v8-flags=--wasm-max-mem-pages=8192",  # MemoryError past 512 MB
        str(Path(__file__).with_name("sandbox.js")),
        (wheel.parent / "pyodide.mjs").as_uri(),
        *paths,
    ]


def read_failure(data: Any) -> Failure | None:
    """Return the error that some untrusted JSON describes."""
    if data is None:
        return None
    kinds, *texts = data
    return Failure([*map(str, kinds)], *(str(text)[:4000] for text in texts))


def read_observation(data: Any) -> Observation:
    """Return untrusted JSON with every part of its proper type, or raise."""
    calls, failure, defined, _stopped_at, _printed = data
    trials = [
        Trial(
            str(shown)[:500],
            None if numbers is None else plain(numbers),
            read_failure(raised),
            [*map(int, changed)],
            str(printed)[:500],
        )
        for shown, numbers, raised, changed, printed in calls
    ]
    return Observation(trials, read_failure(failure), bool(defined), 0, "")


class Sandbox:
    """One student's process. It starts when needed, and anew if spoilt."""

    def __init__(self, wheel: Path, checker: Path) -> None:
        self.command = command(wheel, checker)
        self.process: Any = None
        self.stopped: Stop | None = None

    def start(self) -> None:
        """Start Python, with none of this computer's environment."""
        # Deno keeps localStorage and caches there, whatever its permissions.
        self.scratch = tempfile.TemporaryDirectory()
        env = dict.fromkeys(["DENO_DIR", "TMPDIR", "TMP"], self.scratch.name)
        env["SYSTEMROOT"] = os.environ.get("SYSTEMROOT", "")  # for Windows
        self.process = psutil.Popen(
            self.command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=self.scratch.name,
            env=env | {"DENO_NO_UPDATE_CHECK": "1"},
        )
        if self.exchange("", START_SECONDS).strip() != b"ready":
            raise OSError(f"Python did not start: {' '.join(self.command)}")

    def close(self) -> None:
        """End the process, if there is one."""
        if self.process:
            with contextlib.suppress(psutil.Error, OSError), self.process:
                self.process.kill()
            self.scratch.cleanup()
        self.process = self.stopped = None

    def watch(self, seconds: float, done: threading.Event) -> None:
        """Kill the process if it passes a limit before `done` is set."""
        # The limit is on processor time, so that a busy machine fails nobody.
        with contextlib.suppress(psutil.Error):
            budget = sum(self.process.cpu_times()[:2]) + seconds
            deadline = time.monotonic() + 6 * seconds  # for code that sleeps
            while not (self.stopped or done.wait(0.05)):
                used = sum(self.process.cpu_times()[:2])
                if self.process.memory_info().rss > MAX_MEMORY:
                    self.stopped = Stop.MEMORY
                elif used > budget or time.monotonic() > deadline:
                    self.stopped = Stop.TIME
            if self.stopped:
                self.process.kill()

    def exchange(self, request: str, seconds: float) -> bytes:
        """Send a request, and return the reply's line if one comes."""
        done = threading.Event()
        watcher = threading.Thread(target=self.watch, args=(seconds, done))
        watcher.start()
        try:
            self.process.stdin.write(request.encode())
            self.process.stdin.flush()
            return self.process.stdout.readline(MAX_REPLY)
        except OSError:
            return b""
        finally:
            done.set()
            watcher.join()

    def observe(self, task: Task, source: str) -> Observation | Stop:
        """Return what an answer did, or why it was stopped."""
        if is_new := not self.process:
            self.start()
        reply = self.exchange(json.dumps([task, source]) + "\n", SECONDS + 2)
        try:
            data, changed_files = json.loads(reply)
            outcome = self.stopped or read_observation(data)
        except (ValueError, TypeError, OverflowError, RecursionError):
            outcome, changed_files = self.stopped or Stop.CRASH, True
        if changed_files or isinstance(outcome, Stop):
            self.close()
        # An earlier answer may be to blame, so this one gets a new process.
        if outcome in (Stop.CRASH, Stop.MEMORY) and not is_new:
            return self.observe(task, source)
        return outcome
