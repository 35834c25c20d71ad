"""Table: the one interface to an open CSV, Excel or Parquet file."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import polars as pl

from snippets.own_data.language import _
from snippets.own_data.read.form.columns import Columns
from snippets.own_data.request import shown


class Table(NamedTuple):
    """A file whose header has been found.

    A batch has a column "line", and the file's columns as "0", "1" and so on.
    These hold text, or floats where the set given to `batches` allows it.
    "exact 0" has the cells of "0" that the file itself stores as numbers.
    """

    columns: Columns
    batches: Callable[[set[str]], Iterator[pl.DataFrame]]
    place: str  # what to call a row, with a field for its {number}
    header_lines: Sequence[int] = ()  # of the header, after its first
    separator: str = ""
    is_handmade: bool = True  # may hold empty rows, notes and totals

    def describe(self, batch: pl.DataFrame, column: str, i: int) -> str:
        """Return a cell's text and where it stands."""
        return _('"{text}" in {place}, column {name}').format(
            text=shown(str(batch[column][int(i)])),
            place=self.place.format(number=batch["line"][int(i)]),
            name=shown(" ".join(self.columns.headings[int(column)])),
        )
