"""Prevent a line break inside --options, or after a formula."""

import re

from sitegen.assets.maths import INLINE

CODE = re.compile(r"<(code|samp)>.*?</\1>", re.S)
OPTION = re.compile(r"(?<=[\s>\[(])--?[A-Za-z][\w-]*(?![^<]*>)")
# A formula, with the bracket before it and the particle or stop after it.
GLUED = re.compile(rf"([(“‘]?)({INLINE})([가-힣]*[.,:;?!)”’]*[가-힣]*)")
WHOLE = r'<span class="unbroken">\g<0></span>'


def without_bad_breaks(html: str) -> str:
    """Return HTML in which --options and a formula's particle stay whole."""

    def formula(match: re.Match[str]) -> str:
        return match[0] if match[0] == match[2] else match.expand(WHOLE)

    html = CODE.sub(lambda code: OPTION.sub(WHOLE, code[0]), html)
    return GLUED.sub(formula, html)
