"""The linreg-course command: serve or build the course, or mark homework."""

import argparse
import os
import subprocess
import sys
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

from snippets.exercises import NAMES
from snippets.locale import LANGUAGES, translator
from snippets.own_data.language import default_language

NEEDS = ["mkdocs", "material", "mkdocs_static_i18n", "deno", "pyspark"]
RECORD = ".linreg-course"  # in a built site: the files that the build wrote


def contents(folder: Path) -> Iterator[str]:
    """Yield the files that MkDocs would delete; it spares hidden ones."""
    for top in folder.glob("[!.]*"):
        for path in top.rglob("*") if top.is_dir() else [top]:
            if not path.is_dir() and path.name != ".DS_Store":
                yield path.relative_to(folder).as_posix()


def mkdocs(*arguments: str | Path) -> int:
    """Run MkDocs on the course, writing only to the user's cache."""
    from sitegen.tools import CONFIG, cache_dir

    settings = {
        "LINREG_CACHE": str(cache_dir()),
        "NO_MKDOCS_2_WARNING": "1",
        "PYTHONDONTWRITEBYTECODE": "1",
        "PYTHONUTF8": "1",  # in an ASCII locale, Hangul in a path stops PyYAML
    }
    return subprocess.call(
        [sys.executable, "-P", "-m", "mkdocs", *arguments, "-f", CONFIG],
        cwd=cache_dir(),
        env=os.environ | settings,
    )


def build(folder: Path) -> int:
    """Build into a folder, unless that would delete someone's file."""
    folder.mkdir(parents=True, exist_ok=True)
    record = folder / RECORD
    ours = record.read_text("utf-8").split("\n") if record.exists() else []
    if other := next((f for f in contents(folder) if f not in ours), None):
        sys.exit(
            f"{folder} holds {other}, which a build would delete. "
            "Choose a new or empty folder."
        )
    try:
        return mkdocs("build", "-d", folder)
    finally:
        record.write_text("\n".join(contents(folder)), "utf-8")


def main() -> int:
    """Do what the command line asks."""
    parser = argparse.ArgumentParser(prog="linreg-course")
    commands = parser.add_subparsers(dest="command", required=True)
    serving = commands.add_parser("serve", help="read the course locally")
    serving.add_argument(
        "-a", "--dev-addr", default="127.0.0.1:8000", metavar="HOST:PORT"
    )
    building = commands.add_parser("build", help="write it as a static site")
    building.add_argument(
        "-d", "--site-dir", default="site", type=Path, metavar="DIR"
    )
    grading = commands.add_parser("grade", help="mark students' saved work")
    grading.add_argument(
        "folder", type=Path, metavar="FOLDER", help="or a zip file"
    )
    grading.add_argument(
        "-o", "--output", default="marks.csv", type=Path, metavar="FILE"
    )
    grading.add_argument(
        "--only",
        nargs="+",
        action="extend",
        choices=NAMES,
        metavar="NAME",
        help="mark just these exercises",
    )
    grading.add_argument(
        "--feedback", type=Path, metavar="DIR", help="write a file a student"
    )
    grading.add_argument(
        "--lang", choices=LANGUAGES, default=default_language()
    )
    options = parser.parse_args()
    if not all(map(find_spec, NEEDS)):
        sys.exit('This needs the extra: pip install "linreg-course[site]"')
    sys.dont_write_bytecode = True  # the installed course stays untouched
    try:
        if options.command == "serve":
            return mkdocs("serve", "--no-livereload", "-a", options.dev_addr)
        if options.command == "build":
            return build(options.site_dir.resolve())
        from sitegen.homework.report import grade

        names, _ = options.only or list(NAMES), translator(options.lang)
        grade(options.folder, options.output, names, options.feedback, _)
        return 0
    except (OSError, ValueError) as error:
        sys.exit(f"linreg-course: {error}")
    except KeyboardInterrupt:
        return 130
