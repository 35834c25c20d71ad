"""Read and decode a text file, a few megabytes of whole lines at a time."""

import gzip
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any

from charset_normalizer import from_bytes

from snippets.own_data.language import _
from snippets.own_data.request import Refusal

CHUNK = 8_000_000  # the size of a batch
LONGEST = 1_000_000  # characters in one line
ENCODINGS = ["utf_8", "cp949", "utf_16", "cp1252"]  # the strictest first


def opened(path: Path, mode: str, **options: Any) -> IO:
    """Return the open file, unpacked if it is gzipped."""
    with path.open("rb") as file:
        opener: Any = gzip.open if file.read(2) == b"\x1f\x8b" else open
    return opener(path, mode, **options)


def encoding_of(path: Path) -> str:
    """Return the encoding of the first chunk that is not plain ASCII."""
    with opened(path, "rb") as file:
        sample = file.read(CHUNK) + file.readline(LONGEST)
        while sample.isascii() and sample.endswith(b"\n"):
            sample = file.read(CHUNK) + file.readline(LONGEST)
    if len(sample) % 2:  # in UTF-16, that byte is half of a line end
        sample = sample.removesuffix(b"\n")
    # The library's own ranking takes a few Korean words for Windows-1252.
    found = from_bytes(sample, cp_isolation=ENCODINGS, threshold=100)
    names = [match.encoding for match in found]
    return min(names, key=ENCODINGS.index, default="utf_8")


def chunks(path: Path, encoding: str, skip: int = 0) -> Iterator[str]:
    """Yield the text after `skip` lines, with a line feed after each line."""
    with opened(path, "rt", encoding=encoding, errors="replace") as file:
        for _line in range(skip):
            file.readline()
        while text := file.read(CHUNK) + file.readline(2 * LONGEST):
            if len(text) - text.rfind("\n", 0, -1) > LONGEST:
                message = _("A line may have at most {most:,} characters.")
                raise Refusal(message, most=LONGEST)
            yield text.removeprefix("\ufeff").removesuffix("\n") + "\n"
