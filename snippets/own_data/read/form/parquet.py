"""Read a Parquet file, or a folder of them as Spark writes it."""

from collections.abc import Iterator
from pathlib import Path

import polars as pl

from snippets.own_data.language import _
from snippets.own_data.read.form.columns import Columns, locate
from snippets.own_data.read.form.header import numbered
from snippets.own_data.read.form.table import Table
from snippets.own_data.request import Refusal, Request

CELLS = 1_000_000  # in one batch
LOGS = ["_delta_log", ".hoodie", "metadata/*.metadata.json"]


def versioned() -> Refusal:
    """Return the refusal for a Delta Lake, Iceberg or Hudi table."""
    return Refusal(
        _(
            "This is a Delta Lake, Iceberg or Hudi table, whose folder also "
            "holds deleted rows. Export it as plain Parquet first."
        )
    )


def refuse_versioned(path: Path) -> None:
    """Refuse a folder whose log says which of its files still count."""
    for folder in [path, *path.parents] if path.is_dir() else []:
        if any(any(folder.glob(log)) for log in LOGS):
            raise versioned()
    if any(path.rglob("_delta_log")):
        raise versioned()


def columns_of(names: list[str], request: Request) -> Columns:
    """Return the request's columns among those of a schema."""
    if not request.has_header:
        return locate(numbered(len(names)), request)
    return locate([[name] for name in names], request)


def read_parquet(path: Path, request: Request) -> Table:
    """Return the table in a Parquet file or folder."""
    refuse_versioned(path)
    files = [path] if path.is_file() else []
    for file in sorted(path.rglob("*.parquet")):
        is_hidden = any(p[0] in "._" for p in file.relative_to(path).parts)
        if file.is_file() and not is_hidden:
            files.append(file)
    if not files:
        raise Refusal(_("The folder holds no Parquet file."))
    scan = pl.scan_parquet(files, glob=False, hive_partitioning=path.is_dir())
    schema = scan.collect_schema()
    columns = columns_of(schema.names(), request)
    codes = {t.column for t in columns.terms if t.function == "category"}
    chosen = []
    for j in {*columns.where, *(term.column for term in columns.terms)}:
        kind, cells = schema.dtypes()[j], pl.nth(j).alias(str(j))
        cells = cells.fill_nan(None) if kind.is_float() else cells
        if not (kind.is_numeric() or kind == pl.Boolean):
            chosen.append(cells.cast(str))
        elif j in columns.where or j in codes:
            chosen += [cells.cast(str), cells.cast(float).alias(f"exact {j}")]
        else:
            chosen.append(cells.cast(float))

    def batches(floats: set[str]) -> Iterator[pl.DataFrame]:
        rows = scan.select(chosen).with_row_index("line", 1)
        yield from rows.collect_batches(chunk_size=CELLS // len(chosen))

    return Table(columns, batches, _("row {number}"), is_handmade=False)
