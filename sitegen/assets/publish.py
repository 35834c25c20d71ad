"""Bundle the scripts, and put them and the data in the site."""

import shutil
from pathlib import Path

from sitegen.tools import (
    ASSETS,
    SNIPPETS,
    beside_packages,
    cached,
    deno,
    digest,
    packages,
)


def bundle_scripts(folder: Path) -> None:
    """Write main.js, each live figure, what they load, and the workers."""
    with beside_packages() as place:
        sources = Path(place, "js")
        shutil.copytree(ASSETS / "js", sources)
        options = ["bundle", "--minify", "--platform=browser"]
        split = ["--code-splitting", "--outdir", str(folder)]
        widgets = sorted(sources.glob("widgets/*.js"))
        deno(*options, *split, "main.js", *widgets, cwd=sources)
        # Apart, so that no lesson waits for a chunk that it shares with decks.
        deno(*options, *split, "slides.js", cwd=sources)
        for worker in sources.rglob("*worker.js"):
            deno(*options, "-o", folder / worker.name, worker, cwd=sources)


def publish(site: Path) -> None:
    """Write the scripts and the data."""
    key = digest(
        packages().name, Path(__file__), *sorted(ASSETS.rglob("*.js"))
    )
    scripts = cached(f"scripts/{key}", bundle_scripts)
    shutil.copytree(scripts, site / "assets" / "js", dirs_exist_ok=True)
    reveal = packages() / "node_modules" / "reveal.js" / "dist"
    shutil.copy(reveal / "reveal.css", site / "assets")
    loaders = shutil.ignore_patterns("*.py", "__pycache__")
    shutil.copytree(
        SNIPPETS / "data", site / "data", ignore=loaders, dirs_exist_ok=True
    )
