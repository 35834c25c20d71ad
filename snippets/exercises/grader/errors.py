"""Record an error in a learner's code, and say what to make of it."""

import linecache
import re
import traceback
import unicodedata
from typing import NamedTuple

from snippets.locale import Translator

MOST_FRAMES = 4
STRING_OR_COMMENT = re.compile(r"""(["'])(?:\\.|[^\\])*?\1|#.*""")
# What was meant, where Unicode's compatibility form does not say.
MEANT = {
    "“”„": '"',
    "‘’´′": "'",
    "×∗·⋅": "*",
    "÷": "/",
    "−–—‐‑": "-",
    "₩￦": "\\",
    "。": ".",
    "、": ",",
    "²": "**2",
    "³": "**3",
    "½": "0.5",
    "≤": "<=",
    "≥": ">=",
    "≠": "!=",
}


class Failure(NamedTuple):
    """An error, as text."""

    kinds: list[str]  # its class, then those that the class derives from
    message: str
    report: str  # the traceback, with only the learner's lines
    unreadable: str  # the line of a syntax error


def record(error: BaseException, filename: str) -> Failure:
    """Return all that the grader needs to know of an error."""
    line = ""
    if isinstance(error, SyntaxError) and error.filename == filename:
        line = linecache.getline(filename, error.lineno or 0)
        error.text = line or error.text  # or else Python looks on the disk
    report = traceback.TracebackException.from_exception(error)
    own = [frame for frame in report.stack if frame.filename == filename]
    report.stack[:] = own[-MOST_FRAMES:]
    if isinstance(error, ModuleNotFoundError):
        report.__notes__ = []  # Pyodide's advice on installing is no use here
    kinds = [kind.__name__ for kind in type(error).__mro__]
    text = "".join(report.format(chain=False))
    return Failure(kinds, str(report)[:500], text[:4000], line[:500])


def foreign_character(failure: Failure) -> str:
    """Return the character that Python could not read, if there is one."""
    if named := re.search(r"character.* \(?U\+(\w{4,5})", failure.message):
        return chr(int(named[1], 16))
    if "unterminated" in failure.message:
        return "".join(re.findall("[“”‘’]", failure.unreadable)[:1])
    code = STRING_OR_COMMENT.sub("", failure.unreadable)
    foreign = (c for c in code if not (c.isascii() or f"a{c}".isidentifier()))
    return next(foreign, "")


def character_hint(character: str, _: Translator) -> str:
    """Return a character's name, and what to type in its place."""
    usual = unicodedata.normalize("NFKC", character)
    meant = next((v for k, v in MEANT.items() if character in k), usual)
    if character.isspace():
        hint = _(
            "The marked line has a special space, {code}, that looks like an "
            "ordinary one. Delete it and press the space bar instead."
        )
    elif not character.isprintable():
        hint = _(
            "The marked line has an invisible character, {code}. Delete it, "
            "or type the line again."
        )
    elif meant.isascii():
        hint = _(
            "Python cannot read the character {character} ({code}). Type "
            "{meant} in its place."
        )
    else:
        hint = _(
            "Python cannot read the character {character} ({code}) outside "
            "quotes and comments."
        )
    code = f"U+{ord(character):04X}"
    return hint.format(character=character, code=code, meant=meant)


def setting_hint(failure: Failure, _: Translator) -> str:
    """Return a hint if the keyboard or the page is behind an error."""
    kinds, message = failure.kinds, failure.message
    if "SyntaxError" in kinds and (character := foreign_character(failure)):
        return character_hint(character, _)
    if "EOFError" in kinds and "reading a line" in message:
        return _(
            "input() cannot read the keyboard here. Use the function's "
            "arguments, or write the value in the code."
        )
    if "ModuleNotFoundError" in kinds:
        return _(
            "That module is not available here. The page has NumPy and most "
            "of the standard library. For other libraries, use the lesson's "
            "notebook."
        )
    return ""


def error_hint(failure: Failure, _: Translator) -> str:
    """Return what to make of any error in an answer."""
    kinds, message = failure.kinds, failure.message
    if hint := setting_hint(failure, _):
        return hint
    if "IndentationError" in kinds or "'return' outside" in message:
        return _(
            "The indentation is off. A function or a loop needs a body, "
            "indented by four spaces more than its first line."
        )
    if "SyntaxError" in kinds:
        return _(
            "Python cannot read your code. Look at the marked place, and at "
            "the line before it."
        )
    if "TypeError" in kinds and re.search(r"for \^|bitwise_xor", message):
        return _("In Python, ^ is not a power. Powers are written with **.")
    if re.search("mismatch in its core dimension|not aligned", message):
        return _(
            "The two sides of a product do not fit. Write down both shapes: "
            "the sizes that meet at the @ must be equal."
        )
    if "operands could not be broadcast" in message:
        return _(
            "Two arrays of different shapes are paired entry by entry, as *, "
            "+ and - do. Print the .shape of each."
        )
    if "truth value of an array" in message:
        return _(
            "A whole array stands where Python needs one True or False: in an "
            "if, an and, an or, or a < b < c. Join comparisons with & or |, "
            "each in brackets, or use .all() or .any()."
        )
    if "arrays can be converted to Python scalars" in message:
        return _(
            "A whole array stands where one number is needed. The functions "
            "of math take one number; np.log, np.exp and np.sqrt take arrays."
        )
    if "must be square" in message:
        return _(
            "solve and inv need a square matrix, with one equation for each "
            "unknown. A table with a row for each house is not one."
        )
    if "NameError" in kinds:
        return _(
            "Your code uses a name that has no value yet. Check its spelling, "
            "and that it is set before it is used."
        )
    return _("Your code stopped with an error. Read its last line first.")
