"""Read students' saved work: files, zip archives or pasted text."""

import io
import json
import re
import unicodedata
import zipfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, Any, NamedTuple

from bs4 import BeautifulSoup
from charset_normalizer import from_bytes

from snippets.locale import Translator

MAX_BYTES = 20_000_000  # of one file, as in the page
MAX_ZIP_DEPTH = 3
START = re.compile(r'(?=\{\s*"format"\s*:)')  # of a saved file's text


class HandIn(NamedTuple):
    """One student's work. If it cannot be read, `error` says why."""

    file: str
    name: str
    entries: dict[str, Any]
    error: str = ""


def one_line(text: str) -> str:
    """Return someone else's text, fit for a cell or a terminal."""
    composed = unicodedata.normalize("NFC", text)  # macOS takes Hangul apart
    visible = "".join(c if c.isprintable() else " " for c in composed)
    return " ".join(visible.split())


def decode(data: bytes) -> str:
    """Return bytes as text, or "" if they are no text."""
    encodings = ["utf_8", "cp949", "utf_16"]
    return str(from_bytes(data, cp_isolation=encodings).best() or "")


def parse(file: str, text: str, _: Translator) -> HandIn:
    """Return the hand-in that some text starts with."""
    try:
        saved = json.JSONDecoder().raw_decode(text.strip())[0]
    except (ValueError, RecursionError):
        if "linreg-course" in text:
            error = _("The file is damaged: it is not valid JSON.")
            return HandIn(file, "", {}, error)
        saved = None
    if not isinstance(saved, dict) or saved.get("format") != "linreg-course":
        error = _("The file was not saved by this course.")
        return HandIn(file, "", {}, error)
    name = saved.get("name")
    name = one_line(name[:200]) if isinstance(name, str) else ""
    if saved.get("version") != 1:
        error = _("The file is not in version 1 of the format.")
    elif not isinstance(saved.get("entries"), dict):
        error = _("The file is damaged at {place}.").format(place="entries")
    else:
        return HandIn(file, name, saved["entries"])
    return HandIn(file, name, {}, error)


def read_text(file: str, data: bytes, _: Translator) -> list[HandIn]:
    """Return each hand-in in a file, whatever words stand around them."""
    text = decode(data)
    is_html = file.lower().endswith((".html", ".htm"))
    if is_html:  # as platforms deliver what was pasted into a text box
        text = BeautifulSoup(text, "html.parser").get_text()
    if is_html or "\n\xa0" in text:  # such a box makes spaces non-breaking
        text = text.replace("\xa0", " ")
    return [parse(file, part, _) for part in START.split(text)[1:] or [text]]


def is_hidden(path: PurePosixPath | Path) -> bool:
    """Return whether a file is an operating system's, and no student's."""
    parts = [part for part in path.parts if part != ".."]
    return any(part.startswith((".", "__MACOSX")) for part in parts)


def read_zip(
    file: str, stream: IO[bytes], depth: int, _: Translator
) -> Iterator[HandIn]:
    """Yield the hand-ins in an archive, without unpacking it to the disk."""
    with zipfile.ZipFile(stream) as archive:
        for member in sorted(archive.infolist(), key=lambda m: m.filename):
            name = member.filename
            if not member.flag_bits & 0x800:  # the name is not marked as UTF-8
                name = decode(name.encode("cp437")) or name
            if not member.is_dir() and not is_hidden(PurePosixPath(name)):
                opener = partial(archive.open, member)
                yield from read(f"{file}/{name}", opener, _, depth + 1)


def read(
    file: str, opener: Callable[[], IO[bytes]], _: Translator, depth: int = 0
) -> list[HandIn]:
    """Return the hand-ins in a file: at least one, if only to say why not."""
    file = one_line(file)
    is_zip = file.lower().endswith(".zip") and depth < MAX_ZIP_DEPTH
    try:
        with opener() as stream:
            if is_zip and depth == 0:  # a whole class, so of any size
                found = list(read_zip(file, stream, depth, _))
            elif len(data := stream.read(MAX_BYTES + 1)) > MAX_BYTES:
                found = [HandIn(file, "", {}, _("The file is over 20 MB."))]
            elif is_zip:
                found = list(read_zip(file, io.BytesIO(data), depth, _))
            else:
                found = read_text(file, data, _)
    except Exception as error:  # a damaged archive raises many kinds
        reason = _("The file cannot be opened: {reason}")
        found = [
            HandIn(file, "", {}, reason.format(reason=one_line(str(error))))
        ]
    return found or [HandIn(file, "", {}, _("The archive is empty."))]
