"""Put Python for the browser in the site: Pyodide, NumPy and the checker."""

import json
import lzma
import re
import shutil
import subprocess
import sys
import zipfile
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from sitegen.assets import numpy_patch
from sitegen.tools import SNIPPETS, CourseError, cached, digest, packages

COPIED = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"]
STDLIB, LOCK = "python_stdlib.zip", "pyodide-lock.json"
# The Python version and platform must be those of package.json's Pyodide.
NUMPY = [
    "numpy==2.6.0",
    "--python-version=3.14",
    "--platform=pyemscripten_2026_0_wasm32",
]
# The files of NumPy's wheel that no browser needs.
SPARE = re.compile(
    r"\.(pyi|pxd|h|c|a|build|pc|ini)$|/(tests|f2py|_examples|_pyinstaller)/"
)


def download_numpy(folder: Path) -> None:
    """Download NumPy's wheel for the browser."""
    # pip is a requirement of the site, so a venv made by uv has it too.
    pip = [sys.executable, "-m", "pip", "download", "--dest", str(folder)]
    done = subprocess.run(
        [*pip, "--no-deps", "--only-binary=:all:", "--retries=1", *NUMPY],
        capture_output=True,
        errors="replace",
    )
    if done.returncode:
        cause = done.stderr.strip().rpartition("\n")[2]
        raise CourseError(
            "pip could not download NumPy for the browser. The first build "
            f"needs a network.\n{cause}"
        )


def numpy_wheel() -> Path:
    """Return the wheel as NumPy publishes it."""
    (wheel,) = cached(f"wheel/{digest(*NUMPY)}", download_numpy).glob("*.whl")
    return wheel


def write_archive(
    path: Path,
    members: Iterable[tuple[str, bytes]],
    method: int = zipfile.ZIP_STORED,
) -> None:
    """Write a zip file with no dates, so that each build gives the same."""
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in members:
            archive.writestr(zipfile.ZipInfo(name), content, method)


def runtime() -> Path:
    """Return a folder that holds Pyodide and NumPy's wheel, ready to load."""
    source = packages() / "node_modules" / "pyodide"

    def make(folder: Path) -> None:
        for name in COPIED:
            shutil.copy(source / name, folder)
        info = json.loads((source / LOCK).read_bytes())["info"]
        lock = json.dumps({"info": info, "packages": {}})
        (folder / LOCK).write_text(lock, encoding="utf-8")
        # Uncompressed, since an archive shrinks far more as a whole.
        with zipfile.ZipFile(source / STDLIB) as stdlib:
            modules = ((n, stdlib.read(n)) for n in stdlib.namelist())
            write_archive(folder / STDLIB, modules)
        with zipfile.ZipFile(numpy_wheel()) as wheel:
            names = (n for n in wheel.namelist() if not SPARE.search(n))
            files = ((n, numpy_patch.patched(n, wheel.read(n))) for n in names)
            write_archive(folder / numpy_wheel().name, files)

    code = [Path(__file__), Path(numpy_patch.__file__)]
    return cached(f"runtime/{digest(source / 'package.json', *code)}", make)


def compress_runtime(folder: Path) -> None:
    """Write each file of the runtime as xz: a third smaller than gzip."""

    def compress(path: Path) -> None:
        content = lzma.compress(path.read_bytes(), preset=4)
        (folder / f"{path.name}.xz").write_bytes(content)

    with ThreadPoolExecutor() as pool:
        list(pool.map(compress, runtime().iterdir()))


def checker() -> Path:
    """Return an archive of the exercises and the modules that they use."""
    folders = [".", "common", "beyond", "data", "locale", "exercises/**"]
    patterns = [f"{name}/*.py" for name in folders] + ["locale/*/*.po"]
    files = sorted(f for pattern in patterns for f in SNIPPETS.glob(pattern))
    names = [f.relative_to(SNIPPETS.parent).as_posix() for f in files]

    def pack(folder: Path) -> None:
        members = zip(names, map(Path.read_bytes, files))
        write_archive(folder / "checker.zip", members, zipfile.ZIP_DEFLATED)

    return cached(f"checker/{digest(*names, *files)}", pack) / "checker.zip"


def publish(site: Path) -> None:
    """Write assets/python/, and runtime.json, which lists it for the page.

    Each address holds a hash of the content, so a browser may keep it.
    """
    assets, files = site / "assets", []
    packed = cached(f"packed/{runtime().name}", compress_runtime)
    for path in [*sorted(packed.iterdir()), checker()]:
        address = f"python/{path.parent.name}/{path.name}"
        (assets / address).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(path, assets / address)
        name, size = path.name.removesuffix(".xz"), path.stat().st_size
        files.append({"name": name, "address": address, "size": size})
    (assets / "runtime.json").write_text(json.dumps(files), "utf-8")
