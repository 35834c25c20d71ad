"""Read students' saved work: files, zip archives or pasted text."""

import contextlib
import json
import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import partial
from typing import IO, Any, NamedTuple
from zipfile import ZipFile

from charset_normalizer import from_bytes

from sitegen.pages.tree import parsed
from snippets.locale import Translator

MAX_BYTES = 20_000_000  # of one file, as in the page
MAX_DEPTH = 12  # of folders and archives, since an archive can hold itself
HIDDEN = re.compile(r"(^|/)(\.\w|__MACOSX)")  # an operating system's files
UTF8_NAME = 0x800  # a zip member's flag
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
    saved = None
    with contextlib.suppress(ValueError, RecursionError):
        saved = json.JSONDecoder().raw_decode(text.strip())[0]
    if not isinstance(saved, dict) or saved.get("format") != "linreg-course":
        error = _("The file was not saved by this course.")
        if "linreg-course" in text:
            error = _("The file is damaged: it is not valid JSON.")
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
    # A platform's text box makes HTML of a paste, with non-breaking spaces.
    if is_html := file.lower().endswith((".html", ".htm")):
        text = parsed(text).text()
    if is_html or "\n\xa0" in text:
        text = text.replace("\xa0", " ")
    return [parse(file, part, _) for part in START.split(text)[1:] or [text]]


def read(
    file: str, opener: Callable[[], IO[Any]], _: Translator
) -> Iterator[HandIn]:
    """Yield the hand-ins in a file or archive, or one that says why not."""
    file = one_line(file)
    if HIDDEN.search(file):
        return
    try:
        with opener() as stream:
            if file.lower().endswith(".zip") and file.count("/") < MAX_DEPTH:
                yield from read_zip(file, ZipFile(stream), _)
            elif len(data := stream.read(MAX_BYTES + 1)) > MAX_BYTES:
                yield HandIn(file, "", {}, _("The file is over 20 MB."))
            else:
                yield from read_text(file, data, _)
    except Exception as error:  # a damaged archive raises many kinds
        reason = _("The file cannot be opened: {reason}")
        yield HandIn(file, "", {}, one_line(reason.format(reason=error)))


def read_zip(file: str, archive: ZipFile, _: Translator) -> Iterator[HandIn]:
    """Yield the hand-ins in an archive, without unpacking it to the disk."""
    members = [member for member in archive.infolist() if not member.is_dir()]
    if not members:
        yield HandIn(file, "", {}, _("The archive is empty."))
    for member in members:
        name = member.filename
        if not member.flag_bits & UTF8_NAME:
            name = decode(name.encode("cp437")) or name
        yield from read(f"{file}/{name}", partial(archive.open, member), _)
