"""Pass MkDocs's events on to course.py, where one build of the course is.

Under `mkdocs serve` the project's modules stay loaded, so that an edited
lesson finds the rest in their caches. An edit to that code reloads them all.
"""

import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import event_priority

PROJECT = Path(__file__).parents[1]
PACKAGES = ("sitegen", "snippets")
NEVER_IMPORTED = {"examples", "sketches", "__pycache__"}
serving = False
loaded_version: dict[Path, float] = {}


def code_version() -> dict[Path, float]:
    """Return when each file that the build may import was last changed."""
    return {
        path: path.stat().st_mtime
        for package in PACKAGES
        for path in (PROJECT / package).rglob("[!.]*.*")
        if NEVER_IMPORTED.isdisjoint(path.relative_to(PROJECT).parts)
    }


def new_course(config: MkDocsConfig) -> Any:
    """Return a Course, made by the project's code as it is now."""
    global loaded_version
    if str(PROJECT) not in sys.path:  # MkDocs loads this file by its path
        sys.path.insert(0, str(PROJECT))
    if (version := code_version()) != loaded_version:
        loaded_version = version
        for name in list(sys.modules):
            if name.partition(".")[0] in PACKAGES:
                del sys.modules[name]
    return import_module("sitegen.course").Course(config, serving)


def forward(event: str) -> Callable[..., Any]:
    """Return a hook that calls Course's method, and reports any fault."""

    def hook(*item: Any, config: MkDocsConfig, **given: Any) -> Any:
        try:
            if "course" not in config:  # the languages share one config
                config["course"] = new_course(config)
            return getattr(config["course"], event)(*item, **given)
        except (ValueError, SyntaxError) as error:
            page = given.get("page")
            place = f"{page.file.src_uri}: " if page else ""
            raise PluginError(f"{place}{error}") from None

    return hook


def on_startup(command: str, **_: Any) -> None:
    """Note whether this is `mkdocs serve`."""
    global serving
    serving = command == "serve"


after_i18n = event_priority(-200)
on_pre_build = forward("on_pre_build")
on_files = after_i18n(forward("on_files"))
on_nav = after_i18n(forward("on_nav"))
on_page_markdown = forward("on_page_markdown")
on_page_content = forward("on_page_content")
on_env = forward("on_env")
on_post_page = forward("on_post_page")
on_post_build = after_i18n(forward("on_post_build"))
