"""Make a rebuild under `mkdocs serve` quick, and never stale.

MkDocs rebuilds every page in the process that built them first. Its own
--dirty goes by a page's date, and so would miss an edit to an example.
"""

import sys
from collections.abc import Callable, Iterable
from functools import partial
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

from jinja2 import Environment, FileSystemBytecodeCache

from sitegen.tools import cache_dir

PROJECT = Path(__file__).parents[2]
PACKAGES = ("sitegen", "snippets")
LOOKS = (".py", ".html")  # the files that shape every page
# What Page.render leaves on a page, less its links, which are checked then.
RENDERED = ("content", "toc", "_title_from_render", "present_anchor_ids")


def dates(paths: Iterable[Path]) -> dict[str, int]:
    """Return when each of some files was last changed."""
    return {str(p): p.stat().st_mtime_ns for p in paths if p.is_file()}


def settings(config: Any) -> object:
    """Return what changes with mkdocs.yml, or with the theme's words."""
    words = PROJECT.glob("snippets/locale/*/site.po")
    return dates([Path(config.config_file_path), *words])


class Earlier:
    """What the last build made of each page, and what it made it from."""

    def __init__(self) -> None:
        self.serving = False
        self.code: dict[str, int] = {}
        self.sources: object = None  # the dates of code, templates and data
        self.assets: object = None  # those of the styles and scripts
        self.made: dict[tuple[str, str], tuple[object, Any]] = {}
        self.pages: dict[str, object] = {}  # what each is to be made from

    def imported(self, module: str) -> ModuleType:
        """Import a module, and all the project anew if its code changed."""
        if str(PROJECT) not in sys.path:  # MkDocs undoes what a hook adds
            sys.path.insert(0, str(PROJECT))
        paths = (p for n in PACKAGES for p in PROJECT.glob(f"{n}/**/*.py"))
        examples = PROJECT / "snippets" / "examples"  # never imported
        now = dates(p for p in paths if not p.is_relative_to(examples))
        if self.code and self.code != now:
            for name in list(sys.modules):
                if name.partition(".")[0] in PACKAGES:
                    del sys.modules[name]
        self.code = now
        others = [
            "snippets/locale/*/*.po",
            "snippets/data/*",
            "sitegen/**/*.html",
        ]
        self.sources = now, [dates(PROJECT.glob(one)) for one in others]
        return import_module(module)

    def has(self, step: tuple[str, str], inputs: object) -> bool:
        """Return whether a step for a page was last done on these inputs."""
        return step in self.made and self.made[step][0] == inputs

    def once(
        self, step: tuple[str, str], inputs: object, make: Callable[[], Any]
    ) -> Any:
        """Return what `make` gives, calling it only if the inputs are new."""
        if not self.has(step, inputs):
            self.made[step] = inputs, make()
        return self.made[step][1]

    def spare_icons(self, theme: Any) -> None:
        """List the theme's files once: MkDocs would walk 14,000 icons."""
        usual = partial(type(theme).get_env, theme)

        def listed(filter_func: Callable[[str], bool]) -> list[str]:
            make = partial(usual().list_templates, filter_func=filter_func)
            return self.once(("files", "theme"), set(theme.dirs), make)

        def get_env() -> Environment:
            env = usual()
            env.list_templates = listed
            return env

        theme.get_env = get_env

    def spare_conversion(self, page: Any, config: Any, *given: Any) -> None:
        """Have a page convert its Markdown only if that has changed."""
        usual, step = page.render, ("markdown", page.file.src_uri)

        def convert(files: Any) -> dict[str, Any]:
            usual(config, files)
            return {key: getattr(page, key) for key in RENDERED}

        def render(config: Any, files: Any) -> None:
            inputs = given, settings(config)
            vars(page).update(self.once(step, inputs, partial(convert, files)))

        page.render = render

    def spare_templates(
        self, pages: list[Any], env: Environment, config: Any
    ) -> None:
        """Give an empty template to each page that would come out the same."""
        compiled = cache_dir() / "templates"
        compiled.mkdir(exist_ok=True)
        env.bytecode_cache = FileSystemBytecodeCache(str(compiled))
        self.assets = dates(Path(config.docs_dir, "assets").rglob("*"))
        looks = (p for p in PROJECT.glob("sitegen/**/*") if p.suffix in LOOKS)
        titles = [(page.url, page.title) for page in pages]
        shared = dates(looks), settings(config), titles
        for page in pages:
            name = page.file.src_uri
            self.pages[name] = shared, page.content, dict(page.meta)
            if self.has(("page", name), self.pages[name]):
                page.meta["template"] = "unchanged.html"

    def finished(
        self, page: Any, make: Callable[[], str], style: Callable[[str], str]
    ) -> str:
        """Return a page, made or styled again only if it has to be."""
        name = page.file.src_uri
        html = self.once(("page", name), self.pages[name], make)
        inputs = self.pages[name], self.assets
        return self.once(("styles", name), inputs, partial(style, html))
