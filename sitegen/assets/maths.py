"""Typeset a page's formulas with KaTeX."""

import re
from html import escape, unescape
from pathlib import Path
from xml.etree import ElementTree

from sitegen.tools import CourseError, run_script

FORMULA = re.compile(
    r'<(span|div) class="arithmatex">\\[(\[](.*?)\\[)\]]</\1>', re.S
)
INLINE = r'<span class="arithmatex">[^<]*</span>'
SCRIPT = Path(__file__).with_name("katex.js")
LABEL = re.compile(r"<label>.*?</label>", re.S)
MATHML = re.compile(r"<math (.*?</math>)", re.S)
SIGNS = {"mfrac": "/", "msup": "^", "msub": "_", "msubsup": "_^"}
# KaTeX's answers, by tag and TeX. Both languages and the book share them.
known: dict[tuple[str, str], dict[str, str]] = {}


def as_text(node: ElementTree.Element) -> str:
    """Return MathML on one line, such as (a+b)/2."""
    tag = node.tag.rpartition("}")[2]
    parts = [as_text(c) for c in node if not c.tag.endswith("annotation")]
    if tag not in SIGNS:
        text = (node.text or "") + "".join(parts)
        return f"√({text})" if tag == "msqrt" else text
    first, *rest = (
        p if p.isalnum() or len(p) == 1 else f"({p})" for p in parts
    )
    return first + "".join(sign + p for sign, p in zip(SIGNS[tag], rest))


def with_aria_labels(label: re.Match[str]) -> str:
    """Return a <label> whose formulas a screen reader will not skip."""

    def name(math: re.Match[str]) -> str:
        text = escape(as_text(ElementTree.fromstring(math[0])))
        return f'<math aria-label="{text}" {math[1]}'

    return MATHML.sub(name, label[0])


def typeset(html: str) -> str:
    """Return HTML with the TeX that Arithmatex marked set as mathematics."""
    if new := sorted(set(FORMULA.findall(html)) - known.keys()):
        job = [(unescape(tex), tag == "div") for tag, tex in new]
        known.update(zip(new, run_script(SCRIPT, job)))

    def replace(match: re.Match[str]) -> str:
        result = known[match[1], match[2]]
        if "error" in result:
            raise CourseError(result["error"])
        if match[1] == "span":
            return result["html"]
        # A wide formula scrolls, so the keyboard must be able to reach it.
        return f'<div class="formula" tabindex="0">{result["html"]}</div>'

    return LABEL.sub(with_aria_labels, FORMULA.sub(replace, html))
