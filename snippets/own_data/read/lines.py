"""Give a text file as UTF-8, a few megabytes of whole lines at a time."""

import io
import itertools
from collections.abc import Iterator
from functools import partial
from typing import IO, AnyStr

import numpy as np

from snippets.own_data.language import _
from snippets.own_data.read.header import unreadable
from snippets.own_data.request import Refusal

# Bytes in a chunk. The first is decoded to find the header, the second is
# searched for totals, and larger ones then keep all of Polars' threads busy.
FIRST, SECOND, CHUNK = 250_000, 4_000_000, 12_000_000
LONGEST = 1_000_000  # bytes in one line
ENCODINGS = ["utf_8", "cp949", "utf_16", "cp1252"]  # the strictest first


def encoding_of(lines: bytes) -> str:
    """Return the encoding of some lines."""
    from charset_normalizer import from_bytes

    if len(lines) % 2:  # in UTF-16, that byte is half of a line end
        lines = lines.removesuffix(b"\n")
    found = from_bytes(lines, cp_isolation=ENCODINGS, threshold=100)
    if not found:
        raise unreadable()
    return min((match.encoding for match in found), key=ENCODINGS.index)


def more_lines(file: IO[AnyStr], most: int) -> AnyStr:
    """Return the next chunk, to the end of a line."""
    most = min(most, CHUNK)
    if not isinstance(file, io.BufferedReader):
        return file.read(most) + file.readline(2 * LONGEST)
    start = file.tell()  # look ahead for the end, which saves a copy
    file.seek(start + most)
    most += len(file.readline(2 * LONGEST))
    file.seek(start)
    return file.read(most)


def pieces(lines: bytes, size: int) -> list[bytes]:
    """Return a chunk in smaller ones."""
    return list(iter(partial(more_lines, io.BytesIO(lines), size), b""))


def checked(lines: bytes) -> bytes:
    """Return the lines, unless one is too long to be a row."""
    start = 0
    while len(lines) - start > LONGEST:
        start = lines.rfind(b"\n", start, start + LONGEST) + 1
        if not start:
            message = _("A line may be at most {most:,} bytes long.")
            raise Refusal(message.format(most=LONGEST))
    return lines


def chunks(file: IO[bytes], encoding: str | None) -> Iterator[bytes]:
    """Yield the file's lines, each ending in a line feed alone."""
    lines = more_lines(file, FIRST)
    sizes = itertools.chain([SECOND], itertools.repeat(CHUNK))
    # ASCII is UTF-8 already, and says nothing of what may follow it.
    while not encoding and lines.isascii() and lines.endswith(b"\n"):
        if b"\r" in lines:
            lines = lines.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
        yield checked(lines)
        lines = more_lines(file, next(sizes))
    if lines:
        file.seek(-len(lines), io.SEEK_CUR)
        encoding = encoding or encoding_of(lines)
        with io.TextIOWrapper(file, encoding, "backslashreplace") as text:
            decoded = more_lines(text, FIRST).removeprefix("\ufeff")
            while decoded:
                yield checked(decoded.encode())
                decoded = more_lines(text, SECOND)


def below(texts: Iterator[bytes], count: int) -> Iterator[bytes]:
    """Yield the chunks without the first lines."""
    for text in texts:
        *above, rest = text.split(b"\n", count)
        count -= len(above)
        if rest and not count:
            yield rest


class Queue(Iterator[bytes]):
    """Chunks, to whose front some can be put back."""

    def __init__(self, texts: Iterator[bytes]) -> None:
        self.texts = texts
        self.waiting: list[bytes] = []

    def __next__(self) -> bytes:
        return self.waiting.pop(0) if self.waiting else next(self.texts)

    def put_back(self, *texts: bytes) -> None:
        """Have these come next."""
        self.waiting[:0] = filter(None, texts)

    @property
    def held(self) -> int:
        """How many bytes have been put back."""
        return sum(map(len, self.waiting))


def count_lines(text: bytes) -> int:
    """Return the number of lines, with or without a last line end."""
    ends = np.count_nonzero(np.frombuffer(text, np.uint8) == ord("\n"))
    return int(ends) + (not text.endswith(b"\n"))
