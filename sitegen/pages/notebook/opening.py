"""What a notebook begins with: what to install, and its data files."""

import base64
import re
import sys
import zlib

from sitegen.pages.lesson import Lesson
from sitegen.programs.examples import Example
from sitegen.programs.runner import needs_spark
from snippets.locale import translator

PIP_NAMES = {"sklearn": "scikit-learn"}
UNPACK = """\
import base64, pathlib, zlib

for name, packed in {{
{files}}}.items():
    if not pathlib.Path(name).exists():
        content = zlib.decompress(base64.b64decode(packed))
        pathlib.Path(name).write_bytes(content)"""


def scripts_of(lesson: Lesson) -> list[Example]:
    """Return a lesson's examples and figures, less its command lines."""
    used = [lesson.examples.get(d.example) for d in lesson.directives]
    return [example for example in used if example and not example.is_command]


def needs(lesson: Lesson) -> str:
    """Return a note on what must be in place before "Run all"."""
    _, scripts = translator(lesson.language), scripts_of(lesson)
    notes = [_("Run the cells in order: each builds on those above.")]
    # An example of ModuleNotFoundError needs its package to be missing.
    working = [one.program for one in scripts if "Module" not in one.fails]
    found = set(re.findall(r"(?m)^(?:import|from) (\w+)", "".join(working)))
    found -= sys.stdlib_module_names
    if packages := [PIP_NAMES.get(name, name) for name in sorted(found)]:
        note = _("Install first: `pip install {packages}`.")
        notes.append(note.format(packages=" ".join(packages)))
    if any(needs_spark(example.program) for example in scripts):
        notes.append(_("Spark also needs Java 17 or 21."))
    if any(p.path.name == "font.py" for one in scripts for p in one.parts):
        notes.append(
            _(
                "If a figure shows boxes for Hangul, install a font and "
                "run it again. On Colab: `!apt-get install fonts-nanum`."
            )
        )
    return "> " + " ".join(notes)


def data(lesson: Lesson) -> str:
    """Return code that writes the files which the examples read, if any."""
    paths = sorted({path for one in scripts_of(lesson) for path in one.files})
    lines = ""
    for path in paths:
        packed = base64.b64encode(zlib.compress(path.read_bytes())).decode()
        lines += f'    "{path.name}": "{packed}",\n'
    return UNPACK.format(files=lines) if paths else ""
