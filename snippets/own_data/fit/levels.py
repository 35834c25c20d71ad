"""Number the levels of the categories, as they turn up."""

from collections.abc import Sequence

import numpy as np
import polars as pl

from snippets.own_data.language import _
from snippets.own_data.read.form.table import Term
from snippets.own_data.read.parse.cells import tidy
from snippets.own_data.request import MOST_FEATURES, Refusal, shown

MOST_LEVELS = 500


class Levels:
    """Gives each level of each category a code: its place in `names`."""

    def __init__(self, terms: Sequence[Term]) -> None:
        self.terms = terms
        self.names: list[str] = []
        self.codes: dict[int, dict[str, int]] = {}  # by feature, and tidy text

    def encode(self, k: int, text: pl.Series) -> np.ndarray:
        """Return the code of each cell of the k-th feature."""
        text = text.cast(str)
        values, own = text.unique(), self.codes.setdefault(k, {})
        for spelling, word in zip(values, tidy(values)):
            if own.setdefault(word, len(self.names)) == len(self.names):
                self.names.append(shown(spelling))
            # Of "Mapo" and "mapo", the same one whichever comes first.
            self.names[own[word]] = min(self.names[own[word]], shown(spelling))
            features = len(self.names) + len(self.terms) - 1 - len(self.codes)
            if len(own) > MOST_LEVELS or features > MOST_FEATURES:
                message = _(
                    "{name} holds text with too many different values. A "
                    "category may have {levels:,} levels, and the whole model "
                    "{columns:,} columns."
                )
                limits = {"levels": MOST_LEVELS, "columns": MOST_FEATURES}
                name = self.terms[k].name
                raise Refusal(message.format(name=name, **limits))
        codes = [own[word] for word in tidy(values)]
        return text.replace_strict(values, codes).to_numpy()

    def of(self, k: int) -> list[int]:
        """Return the codes of the k-th feature's levels, in order of name."""
        own = self.codes.get(k, {})
        codes = sorted(own.values(), key=lambda code: self.names[code])
        if all(self.names[code].isdecimal() for code in codes):
            codes.sort(key=lambda code: float(self.names[code]))
        return codes
