"""Number the levels of the categories, as they turn up."""

import numpy as np
import polars as pl

from snippets.own_data.language import _
from snippets.own_data.read.form.table import Term
from snippets.own_data.read.parse.cells import tidy
from snippets.own_data.request import Refusal, shown

MOST_LEVELS, MOST_FEATURES = 500, 1000


class Levels:
    """Gives the levels of all the categories the codes 0, 1, 2 and so on."""

    def __init__(self, terms: list[Term]) -> None:
        self.terms = terms
        self.names: dict[int, str] = {}  # by code
        self.codes: dict[int, dict[str, int]] = {}  # by feature, and tidy text

    def encode(self, k: int, text: pl.Series) -> np.ndarray:
        """Return the code of each cell of the k-th feature."""
        own, codes = self.codes.setdefault(k, {}), {}
        values = text.cast(str).unique()
        for value, word in zip(values, tidy(values)):
            code = codes[value] = own.setdefault(word, len(self.names))
            # Of "Mapo" and "mapo", the same one whichever comes first.
            name = shown(value)
            self.names[code] = min(self.names.get(code, name), name)
            features = len(self.names) + len(self.terms) - 1 - len(self.codes)
            if len(own) > MOST_LEVELS or features > MOST_FEATURES:
                message = _(
                    "{name} holds text with too many different values. A "
                    "category may have {levels:,} levels, and the whole model "
                    "{columns:,} columns."
                )
                limits = {"levels": MOST_LEVELS, "columns": MOST_FEATURES}
                name = self.terms[k].name
                raise Refusal(message, name=name, **limits)
        return text.cast(str).replace_strict(codes).to_numpy()

    def of(self, k: int) -> list[int]:
        """Return the codes of the k-th feature's levels, in order of name."""
        own = self.codes.get(k, {})
        codes = sorted(own.values(), key=lambda code: self.names[code])
        if all(self.names[code].isdecimal() for code in codes):
            codes.sort(key=lambda code: float(self.names[code]))
        return codes
