"""Recognise a row by its words: blank, a note, or labelled as a total."""

import numpy as np
import polars as pl

from snippets.own_data.read.form.table import Table, key
from snippets.own_data.read.parse.cells import is_missing, tidy
from snippets.own_data.read.words import LABELS, STARTS_AS_NUMBER

NAMES = ["", *LABELS]  # a row's label is kept as its place in this list
ANY_LABEL = "|".join(LABELS.values())


def labels_of(batch: pl.DataFrame, A: np.ndarray, table: Table) -> np.ndarray:
    """Return each row's label as its place in NAMES, or 0 if it has none.

    A word is no label if --where asks for it, or if every row has it.
    """
    found = np.zeros(len(A), dtype=np.int8)
    has_target = np.isfinite(A[:, -1])
    for text in batch.select(pl.col(pl.String)):
        values = text.filter(text.str.contains(r"\pL")).unique()
        values = values.filter(tidy(values).str.contains(ANY_LABEL))
        if values.is_empty():
            continue
        conditions = table.where.get(int(text.name), [])
        asked = [key(c.value) for c in conditions if c.operator == "="]
        for name, pattern in LABELS.items():
            matching = values.filter(tidy(values).str.contains(pattern))
            words = [word for word in matching if key(word) not in asked]
            has_word = text.is_in(words).fill_null(False).to_numpy()
            if not has_word[has_target].all():
                found[has_word & (found == 0)] = NAMES.index(name)
    return found


def blanks_and_notes(
    batch: pl.DataFrame, A: np.ndarray, table: Table
) -> tuple[pl.Series, pl.Series]:
    """Return which of some incomplete rows are blank, and which are notes.

    A note is text alone in the first cell, a row that is commented out, a
    label such as "Total" in place of a value, or the header once more.
    """
    cells = [tidy(batch[str(j)]) for j in range(len(table.headings))]
    first, *rest = cells
    is_alone = pl.Series(np.all([text == "" for text in rest], axis=0))
    is_text = ~first.str.contains(STARTS_AS_NUMBER) & ~is_missing(first)
    is_note = is_alone & is_text
    if 0 not in [term.column for term in table.terms]:
        is_note &= first.str.contains("[ :]")  # one word is the row's name
    is_note |= first.str.contains(r"^#\s*-?[\d.]+$")
    is_header = pl.Series([True])
    for term, lacks_value in zip(table.terms, np.isnan(A).T):
        text = cells[term.column].str.replace_all(r"[\s\ufeff]|^#+", "")
        heading = table.headings[term.column]
        is_header &= text.is_in([key(name).lstrip("#") for name in heading])
        is_note |= text.str.contains(ANY_LABEL) & pl.Series(lacks_value)
    is_blank = is_alone & (first == "")
    return is_blank, (is_note | is_header) & ~is_blank
