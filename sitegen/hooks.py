"""Where MkDocs calls the rest of sitegen, in the order of a build."""

import logging
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import urljoin

from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation, Section
from mkdocs.structure.pages import Page

# MkDocs loads this file by its path, with the project not on sys.path.
PROJECT = str(Path(__file__).parents[1])
sys.path.insert(0, PROJECT)

from sitegen.material import output, plugins  # noqa: E402

if TYPE_CHECKING:
    from sitegen.course import Course

log = logging.getLogger("mkdocs.course")
serving = False


def new_course(config: MkDocsConfig) -> "Course":
    """Return a build, made by the project's code as it is now."""
    if PROJECT not in sys.path:  # MkDocs undoes what a hook adds
        sys.path.insert(0, PROJECT)
    for name in list(sys.modules):  # or `serve` would miss edits to them
        if name.partition(".")[0] in ("sitegen", "snippets"):
            del sys.modules[name]
    return import_module("sitegen.course").Course(
        Path(config.docs_dir), config.repo_url or "", config.extra["leave_out"]
    )


@contextmanager
def course(config: MkDocsConfig, page: str = "") -> Iterator["Course"]:
    """Give this build's course, and stop the build on a fault in it."""
    try:
        if "course" not in config:  # the languages share one config
            config["course"] = new_course(config)
        yield config["course"]
    except (ValueError, SyntaxError) as error:
        raise PluginError(f"{page}: {error}" if page else str(error)) from None


def on_startup(command: str, **_: Any) -> None:
    """Note whether this is `mkdocs serve`."""
    global serving
    serving = command == "serve"


def on_pre_build(config: MkDocsConfig) -> None:
    """Read every lesson and run its examples, once for all languages."""
    with course(config) as built:
        _ = built.translator(plugins.language(config))
        config.mdx_configs["toc"]["permalink_title"] = _("Permanent link")
        config.nav = built.without_left_out(config.nav)
        if not plugins.is_outer_build(config):
            return
        if "Java" in built.lacks:
            log.warning("Spark's examples did not run: install Java 17 or 21.")
        if "PyTorch" in built.lacks:
            # It is an extra, so only CI's strict build insists on it.
            level = logging.WARNING if "CI" in os.environ else logging.INFO
            log.log(level, "PyTorch's examples did not run: `make torch`.")


@event_priority(-200)  # after the i18n plugin has chosen a language's files
def on_files(files: Files, config: MkDocsConfig) -> None:
    """Leave out the pages that are not wanted, and the theme's spare files."""
    with course(config) as built:
        for file in list(files):
            if file.is_documentation_page():
                wanted = file.src_uri in built.lessons
            else:
                wanted = not output.is_unused(file.src_uri)
            if not wanted:
                files.remove(file)


@event_priority(-200)
def on_nav(nav: Navigation, config: MkDocsConfig, **_: Any) -> None:
    """Note the menu's order, and give each of its parts its time."""
    menu = [
        (page.file.name, page.url, getattr(page.parent, "title", ""))
        for page in nav.pages
    ]
    with course(config) as built:
        built.follow_menu(plugins.language(config), menu)
        for part in nav.items:
            if isinstance(part, Section):
                part.meta = {"subtitle": built.duration(part.title)}  # type: ignore[attr-defined]


def on_page_markdown(
    markdown: str, page: Page, config: MkDocsConfig, **_: Any
) -> str:
    """Fill in the numbers and expand the directives."""
    with course(config, page.file.src_uri) as built:
        if page.meta.get("optional"):
            translate = built.translator(built.language)
            page.meta["subtitle"] = translate("optional")
        return built.markdown(page.file.src_uri, markdown, page.url)


def on_page_content(
    html: str, page: Page, config: MkDocsConfig, **_: Any
) -> str:
    """Put the directives' HTML in place, and index the page."""
    name, folder = page.file.src_uri, Path(page.file.abs_dest_path).parent
    site = urljoin(page.canonical_url, "..") if page.canonical_url else ""
    jupyter = partial(plugins.notebook_html, page, config)
    with course(config, name) as built:
        html = built.content(name, html, page.url, folder, site, jupyter)
        if not page.meta.get("search", {}).get("exclude"):
            built.index(name, html, page.url)
    page.present_anchor_ids = set(re.findall(r' id="(.*?)"', html))
    return html


def on_env(env: Environment, config: MkDocsConfig, files: Files) -> None:
    """Bind the book, now that every lesson has its HTML."""
    with course(config) as built:
        env.globals["_"] = built.translator(plugins.language(config))
        for file in files.documentation_pages():
            if file.page and file.name == "book":
                file.page.content = built.book(file.src_uri, file.url)


def on_post_page(html: str, page: Page, config: MkDocsConfig) -> str:
    """Typeset the formulas."""
    with course(config, page.file.src_uri) as built:
        return built.typeset(html)


@event_priority(-200)  # after the i18n plugin has built the other languages
def on_post_build(config: MkDocsConfig) -> None:
    """Add what the languages share."""
    if plugins.is_outer_build(config):
        with course(config, "assets") as built:
            built.publish(Path(config.site_dir), keep_offline=not serving)
        del config["course"]  # `serve` keeps hold of old configs
