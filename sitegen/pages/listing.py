"""Set code as HTML that wraps on a phone without breaking a name."""

import re
from functools import cache
from html import escape

from markupsafe import Markup
from pygments.lexers import PythonLexer
from pygments.token import Comment, Keyword, Name, Number, Operator, String

STYLES = {
    String.Doc: "c",
    Comment: "c",
    String: "s",
    Number: "m",
    Keyword: "k",
    Operator.Word: "k",
    Name.Function: "nf",
}
FITS = 34  # the columns that fit in the narrowest box on a phone
LONG_WORD = re.compile(r"\S{20,}")
JOINT = re.compile(
    r"(?<=[(\[])(?![)\]])"  # after an opening bracket
    r"|(?<=\w=)(?=\")"  # before a keyword argument's text
    r"|(?:(?<=[a-z]{4})|(?<=[)\]]))(?=\.[A-Za-z])"  # before most dots
)
Line = list[tuple[str, str]]  # each stretch of one style, and its text


def lines(source: str) -> list[Line]:
    """Return Python's lines, cut wherever the colour changes."""
    found: list[Line] = [[]]
    for token, text in PythonLexer().get_tokens(source):
        style = next((s for kind, s in STYLES.items() if token in kind), "")
        for piece in filter(None, re.split("(\n)", text)):
            line = found[-1]
            if piece == "\n":
                found.append([])
            elif line and line[-1][0] == style:
                line[-1] = style, line[-1][1] + piece
            else:
                line.append((style, piece))
    return found


def joints(text: str) -> set[int]:
    """Return where a line's long words may break: at brackets and dots."""
    return {
        word.start() + joint.start()
        for word in LONG_WORD.finditer(text)
        for joint in JOINT.finditer(word[0])
    }


def as_html(line: Line) -> str:
    """Return a line. One that may wrap says how far it is indented."""
    text = "".join(piece for _, piece in line)
    may_wrap = len(text.encode()) > FITS  # Hangul is wide, and so counts more
    breaks, html, start = joints(text) if may_wrap else set(), "", 0
    for style, piece in line:
        marked = "".join(
            f"<wbr>{letter}" if column in breaks else letter
            for column, letter in enumerate(
                (escape(letter, quote=False) for letter in piece), start
            )
        )
        html += f'<span class="{style}">{marked}</span>' if style else marked
        start += len(piece)
    if not may_wrap:
        return html
    indent = len(text) - len(text.lstrip())
    return f'<span class="line" style="--indent:{indent}">{html}</span>'


@cache
def coloured(source: str) -> str:
    """Return Python as HTML, with an element only where one is needed."""
    html = "\n".join(map(as_html, lines(source)))
    return f'<div class="highlight"><pre><code>{html}</code></pre></div>'


def highlight(source: str) -> Markup:
    """Return Python as a block of a page."""
    return Markup(coloured(source))
