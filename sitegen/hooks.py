"""Where MkDocs calls the rest of sitegen; no other file imports MkDocs."""

import gc
import logging
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import urljoin

from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

# MkDocs loads this file by its path, with the project not on sys.path.
sys.path.insert(0, str(Path(__file__).parents[1]))

from sitegen.material import output, plugins, rebuild

if TYPE_CHECKING:
    from sitegen.course import Course

log = logging.getLogger("mkdocs.course")
EARLIER = rebuild.Earlier()  # all that outlives a build


@contextmanager
def course(config: MkDocsConfig, page: str = "") -> Iterator["Course"]:
    """Give this build's course, and stop the build on a fault in it."""
    try:
        if "course" not in config:  # the languages share one config
            new = EARLIER.imported("sitegen.course").Course
            config["course"] = new(
                Path(config.docs_dir), config.repo_url or "", EARLIER
            )
        yield config["course"]
    except (ValueError, SyntaxError) as error:
        raise PluginError(f"{page}: {error}" if page else str(error)) from None


def on_startup(command: str, **_: Any) -> None:
    """Note whether this is `mkdocs serve`."""
    EARLIER.serving = command == "serve"
    gc.set_threshold(100_000)  # or a build spends its time in the collector


def on_pre_build(config: MkDocsConfig) -> None:
    """Read every lesson and run its examples, once for all languages."""
    EARLIER.spare_icons(config.theme)
    with course(config) as built:
        _ = built.translator(plugins.language(config))
        config.mdx_configs["toc"]["permalink_title"] = _("Permanent link")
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
            name, is_page = file.src_uri, file.is_documentation_page()
            if (
                name not in built.lessons
                if is_page
                else output.is_unused(name)
            ):
                files.remove(file)


@event_priority(-200)
def on_nav(nav: Navigation, config: MkDocsConfig, **_: Any) -> None:
    """Note the lessons' order, and start on what needs no page."""
    with course(config) as built:
        names = [page.file.src_uri for page in nav.pages]
        built.follow_menu(plugins.language(config), names)
        built.menu = [
            (page.file.name, page.url, getattr(page.parent, "title", ""))
            for page in nav.pages
        ]
        if plugins.is_outer_build(config):
            built.start_assets(Path(config.site_dir))


def on_page_markdown(
    markdown: str, page: Page, config: MkDocsConfig, **_: Any
) -> str:
    """Fill in the numbers and expand the directives."""
    name = page.file.src_uri
    with course(config, name) as built:
        markdown = built.markdown(name, markdown, page.url)
    EARLIER.spare_conversion(page, config, markdown, list(built.lessons))
    return markdown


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
    """Bind the book, and spare the theme the unchanged pages."""
    pages = [file.page for file in files.documentation_pages()]
    with course(config) as built:
        env.globals["_"] = built.translator(plugins.language(config))
        for page in pages:
            if page and page.file.name == "book":
                page.content = built.book(page.file.src_uri, page.url)
    EARLIER.spare_templates(pages, env, config)


def on_post_page(html: str, page: Page, config: MkDocsConfig) -> str:
    """Typeset the formulas, and add the styles."""
    with course(config, page.file.src_uri) as built:
        return EARLIER.finished(
            page, partial(built.typeset, html), built.styled
        )


def on_post_template(
    text: str, template_name: str, config: MkDocsConfig
) -> str:
    """Style the one page that has no Markdown."""
    if template_name != "404.html":
        return text
    with course(config, template_name) as built:
        return built.styled(built.typeset(text))


@event_priority(-200)  # after the i18n plugin has built the other languages
def on_post_build(config: MkDocsConfig) -> None:
    """Add what the languages share."""
    if plugins.is_outer_build(config):
        with course(config, "assets") as built:
            built.publish(Path(config.site_dir))
