"""Decide whether 1,234 is a thousand or a little over one.

A reading starts with the decimal point, and starts again if a cell such as
30,5 needs the comma. Cells that only one mark can read are proof, in any
column of numbers. Fitted cells that the two read differently are doubts, and
proof has to settle them.
"""

import itertools
from collections.abc import Callable

import polars as pl

from snippets.own_data.language import _
from snippets.own_data.read.cells import SWAPPED, to_numbers
from snippets.own_data.read.table import ReadAgain
from snippets.own_data.request import Refusal

Describe = Callable[[int], str]  # a cell's place and text, given its index
UNIT = r" ?[%€]? *$"


class Mark:
    """The decimal mark of one reading, and the evidence for it."""

    def __init__(
        self, chosen: str | None, semicolons: bool, comma_cell: str = ""
    ) -> None:
        self.sign = chosen or ("," if comma_cell else ".")
        self.is_chosen = chosen is not None
        # Semicolons are usual where the comma is decimal, so they leave
        # the question open. Elsewhere the point needs no proof.
        self.semicolons = semicolons
        self.comma_cell = comma_cell
        self.fitted_proofs = self.doubts = 0
        self.other_proofs = dict.fromkeys(SWAPPED, 0)
        self.first_doubt = ""

    def wants_proof(self) -> bool:
        """Return whether fitted cells must still be weighed as text."""
        if self.is_chosen:
            return False
        return self.sign == "," or self.semicolons and not self.fitted_proofs

    def read(self, text: pl.Series, describe: Describe) -> pl.Series:
        """Return a fitted column's numbers, and weigh them as evidence."""
        numbers = to_numbers(text, self.sign)
        if self.is_chosen:
            return numbers
        if not self.wants_proof():  # then only a cell such as 30,5 matters
            unread = text.filter(numbers.is_null()).drop_nulls().unique()
            if unread.is_empty() or not to_numbers(unread, ",").count():
                return numbers
        others = to_numbers(text, SWAPPED[self.sign])
        proofs = numbers.is_not_null() & others.is_null()
        self.fitted_proofs += int(proofs.sum())
        contrary = (numbers.is_null() & others.is_not_null()).arg_true()
        if len(contrary) and self.sign == ".":
            raise ReadAgain(comma_cell=describe(contrary[0]))
        if len(contrary):  # the point wins, unless it cannot read a cell
            if self.fitted_proofs:
                raise self.unclear(self.comma_cell, describe(contrary[0]))
            raise ReadAgain(mark=".")
        doubts = (numbers != others).arg_true()
        if len(doubts) and not self.doubts:
            self.first_doubt = describe(doubts[0])
        self.doubts += len(doubts)
        return numbers

    def weigh(
        self, frame: pl.DataFrame, describe: Callable[[int, int], str]
    ) -> None:
        """Weigh those of the other columns that are mostly numbers."""
        if self.is_chosen or pl.String not in frame.dtypes:
            return
        marks = "[.,]" if self.wants_proof() else ","
        pattern = f"^[^0-9]?[0-9.,]*[0-9]{marks}[0-9]+{UNIT}"
        marked = frame.select(pl.col(pl.String).str.contains(pattern).any())
        for name in itertools.compress(marked.columns, marked.row(0)):
            text = frame[name].str.replace(UNIT, "")
            read = {m: to_numbers(text, m).is_not_null() for m in SWAPPED}
            if 2 * (read["."] | read[","]).sum() <= text.count():
                continue
            for mark, other in SWAPPED.items():
                proofs = (read[mark] & ~read[other]).arg_true()
                self.other_proofs[mark] += len(proofs)
                if len(proofs) and mark == "," and self.sign == ".":
                    raise ReadAgain(comma_cell=describe(int(name), proofs[0]))

    def settle(self) -> None:
        """Refuse if the whole file has left the mark in doubt."""
        if not self.wants_proof():
            return
        proofs = self.fitted_proofs + self.other_proofs[self.sign]
        if self.sign == "," and not self.fitted_proofs:
            proofs -= self.other_proofs["."]
            if proofs < 0:
                raise ReadAgain(mark=".")
        if self.semicolons:
            is_clear = proofs > 0 or not self.doubts
        else:  # one slip such as 78,00 must not turn every 78,000 into 78
            is_moot = not self.doubts and not self.fitted_proofs
            is_clear = is_moot or proofs > max(self.doubts, 1)
        if not is_clear:
            raise self.unclear(self.comma_cell, self.first_doubt)

    def unclear(self, *cells: str) -> Refusal:
        """Return the refusal that quotes the cells in question."""
        message = _(
            "The decimal mark is unclear. See {cells}. Correct the file, "
            "or choose with --decimal point or --decimal comma."
        )
        return Refusal(message.format(cells="; ".join(filter(None, cells))))
