"""Set code as HTML that wraps on a phone without breaking a name."""

import re
from functools import cache
from html import escape
from itertools import groupby
from typing import Any

from markupsafe import Markup
from pygments.lexers import PythonLexer
from pygments.token import Comment, Keyword, Name, Number, Operator, String

LEXER = PythonLexer(stripnl=False)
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
BREAK = "\v"  # a stand-in for <wbr>, which Pygments takes for a space


def style_of(lexed: tuple[Any, str]) -> str:
    """Return the class that colours a token, or "" if it has no colour."""
    return next(
        (name for kind, name in STYLES.items() if lexed[0] in kind), ""
    )


def coloured(source: str) -> str:
    """Return Python as HTML, in which no element spans two lines."""
    source = LONG_WORD.sub(lambda word: JOINT.sub(BREAK, word[0]), source)
    html = ""
    for style, run in groupby(LEXER.get_tokens(source), style_of):
        text = escape("".join(piece for _, piece in run), quote=False)
        span = rf'<span class="{style}">\g<0></span>'
        html += re.sub(".+", span, text) if style else text
    return html.replace(BREAK, "<wbr>")


@cache
def highlight(source: str) -> Markup:
    """Return Python as a block. A line that may wrap gives its indentation."""
    lines = []
    for text, html in zip(source.split("\n"), coloured(source).split("\n")):
        if len(text.encode()) > FITS:  # Hangul is wide, and so counts more
            indent = len(text) - len(text.lstrip())
            html = (
                f'<span class="line" style="--indent:{indent}">{html}</span>'
            )
        lines.append(html)
    code = "\n".join(lines)
    return Markup(
        f'<div class="highlight"><pre><code>{code}</code></pre></div>'
    )
