"""Read a Parquet file, or a folder of them as Spark writes it."""

from collections.abc import Iterator
from pathlib import Path

import polars as pl

from snippets.own_data.language import _
from snippets.own_data.read.form.header import numbered
from snippets.own_data.read.form.table import Headings, Table
from snippets.own_data.request import Refusal, Request

CELLS = 1_000_000  # in one batch
LOGS = ["_delta_log", ".hoodie", "metadata/*.metadata.json"]


def refuse_versioned(path: Path, has_log: bool = False) -> None:
    """Refuse a folder whose log says which of its files still count."""
    for folder in [path, *path.parents] if path.is_dir() else []:
        has_log |= any(any(folder.glob(log)) for log in LOGS)
    if has_log or any(path.rglob("_delta_log")):
        message = _(
            "This is a Delta Lake, Iceberg or Hudi table, whose folder also "
            "holds deleted rows. Export it as plain Parquet first."
        )
        raise Refusal(message)


def headings_of(names: list[str], request: Request) -> Headings:
    """Return the headings of a schema's columns."""
    return numbered(names) if request.no_header else [[n] for n in names]


class Parquet(Table):
    """A Parquet file or folder. Its numbers stay numbers; the rest is text."""

    is_handmade = False

    def __init__(self, path: Path, request: Request) -> None:
        refuse_versioned(path)
        files = [path] if path.is_file() else []
        for file in sorted(path.rglob("*.parquet")):
            is_hidden = any(p[0] in "._" for p in file.relative_to(path).parts)
            if file.is_file() and not is_hidden:
                files.append(file)
        if not files:
            raise Refusal(_("The folder holds no Parquet file."))
        self.scan = pl.scan_parquet(
            files, glob=False, hive_partitioning=path.is_dir()
        )
        self.schema = self.scan.collect_schema()
        super().__init__(headings_of(self.schema.names(), request), request)

    def batches(self) -> Iterator[pl.DataFrame]:
        """Yield the rows, with only the columns that are needed."""
        chosen = []
        for j in {*self.where, *(term.column for term in self.terms)}:
            kind, cells = self.schema.dtypes()[j], pl.nth(j).alias(str(j))
            cells = cells.fill_nan(None) if kind.is_float() else cells
            is_number = kind.is_numeric() or kind == pl.Boolean
            chosen.append(cells if is_number else cells.cast(str))
        rows = self.scan.select(chosen).with_row_index("line", 1)
        yield from rows.collect_batches(chunk_size=CELLS // len(chosen))
