"""Write what a browser needs to keep the finished site for use offline."""

import json
import zlib
from pathlib import Path

from sitegen.tools import digest

CACHED_TYPES = (".html", ".js", ".json", ".css", ".svg", ".csv", ".ipynb")
WORKER = "assets/js/service-worker.js"


def publish(site: Path) -> None:
    """Write the service worker and its list, and stamp every page."""
    bundle = site / WORKER
    script = bundle.read_text(encoding="utf-8")
    bundle.unlink()
    paths = sorted(
        path for path in site.rglob("*") if path.suffix in CACHED_TYPES
    )
    publication = digest(script, *paths)
    stamp = f'<html data-publication="{publication}"'.encode()
    size = 0
    for path in paths:
        content = path.read_bytes()
        size += len(zlib.compress(content))  # as a host sends it
        if path.name == "index.html":
            path.write_bytes(content.replace(b"<html", stamp, 1))
    names = (path.relative_to(site).as_posix() for path in paths)
    addresses = [n.removesuffix("index.html") for n in names]
    listing = {"publication": publication, "files": addresses, "size": size}
    (site / "offline.json").write_text(json.dumps(listing), encoding="utf-8")
    # At the root, since it can only answer for the folder that it is in.
    worker = f'self.publication = "{publication}";\n{script}'
    (site / "sw.js").write_text(worker, encoding="utf-8")
