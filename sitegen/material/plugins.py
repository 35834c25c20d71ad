"""Call the internals of the i18n and mkdocs-jupyter plugins."""

from copy import copy
from pathlib import Path
from types import SimpleNamespace
from typing import Any


def language(config: Any) -> str:
    """Return the language that the i18n plugin is building."""
    return config.plugins["i18n"].current_language


def is_outer_build(config: Any) -> bool:
    """Return whether this is the build from which i18n starts the others."""
    return not config.plugins["i18n"].building


def notebook_html(page: Any, config: Any, notebook: Path) -> str:
    """Return what mkdocs-jupyter makes of a notebook that is not in docs/.

    With i18n, it would publish one that is there as raw source.
    """
    stand_in = copy(page)
    stand_in.file = SimpleNamespace(abs_src_path=str(notebook), src_path="")
    config.plugins["mkdocs-jupyter"].on_pre_page(
        stand_in, config=config, files=[]
    )
    stand_in.render(config, [])
    return stand_in.content
