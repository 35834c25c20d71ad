"""Recognise a row by its words: blank, a note, or labelled as a total."""

import numpy as np
import polars as pl

from snippets.own_data.read.form.columns import Columns, key
from snippets.own_data.read.parse.cells import is_missing, tidy
from snippets.own_data.read.words import LABELS, STARTS_AS_NUMBER

NAMES = ["", *LABELS]  # a row's label is kept as its place in this list
ANY_LABEL = "|".join(LABELS.values())


def labels_of(
    batch: pl.DataFrame, A: np.ndarray, columns: Columns
) -> np.ndarray:
    """Return each row's label, or 0. One that --where asks for is none."""
    found = np.zeros(len(A), dtype=np.int8)
    for text in batch.select(pl.col(pl.String)):
        values = text.filter(text.str.contains(r"\pL")).unique()
        values = values.filter(tidy(values).str.contains(ANY_LABEL))
        conditions = columns.where.get(int(text.name), [])
        asked = [key(c.value) for c in conditions if c.operator == "="]
        for code, name in enumerate(LABELS if len(values) else [], 1):
            fits = values.filter(tidy(values).str.contains(LABELS[name]))
            words = [word for word in fits if key(word) not in asked]
            rows = text.is_in(words).fill_null(False).to_numpy()
            if not rows[np.isfinite(A[:, -1])].all():  # else it says nothing
                found[rows & (found == 0)] = code
    return found


def is_note(batch: pl.DataFrame, A: np.ndarray, columns: Columns) -> pl.Series:
    """Return which rows that lack a value are notes, and null if blank."""
    row = [tidy(batch[str(j)]) for j in range(len(columns.headings))]
    is_alone = pl.Series(np.all([text == "" for text in row[1:]], axis=0))
    found = (
        is_alone & ~row[0].str.contains(STARTS_AS_NUMBER) & ~is_missing(row[0])
    )
    if 0 not in [term.column for term in columns.terms]:
        found &= row[0].str.contains("[ :]")  # else it is a name, with gaps
    found |= row[0].str.contains(r"^#\s*-?[\d.]+$")  # commented out
    is_header = pl.Series([True])
    for term, lacks_value in zip(columns.terms, np.isnan(A).T):
        text = row[term.column].str.replace_all(r"[\s\ufeff]|^#+", "")
        names = [
            key(part).lstrip("#") for part in columns.headings[term.column]
        ]
        is_header = text.is_in(names) & is_header
        found |= text.str.contains(ANY_LABEL) & pl.Series(lacks_value)
    return (found | is_header).set(is_alone & (row[0] == ""), None)
