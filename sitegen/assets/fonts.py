"""Cut KaTeX's fonts down to the glyphs of a page, to go inside the page."""

import logging
import re
from base64 import b64encode
from collections import defaultdict
from html import unescape
from pathlib import Path

from sitegen.tools import cached, digest, katex

# The fonts that KaTeX's classes choose. Other text is in Main-Regular.
FONTS = {
    "mathnormal": "Math-Italic",
    "boldsymbol": "Math-BoldItalic",
    "textbf textit": "Main-BoldItalic",
    "mathbf|textbf": "Main-Bold",
    "mathit|textit": "Main-Italic",
    "amsrm|mathbb|textbb": "AMS-Regular",
    "mathcal": "Caligraphic-Regular",
    "mathfrak": "Fraktur-Regular",
    "mathscr": "Script-Regular",
    "mathsf|textsf": "SansSerif-Regular",
    "mathtt|texttt": "Typewriter-Regular",
    "delimsizing size1|delim-size1|small-op": "Size1-Regular",
    "delimsizing size2|large-op": "Size2-Regular",
    "delimsizing size3": "Size3-Regular",
    "delimsizing size4|delim-size4": "Size4-Regular",
}
GLYPHS = re.compile(
    r'<span class="((?:m(?:ord|op|bin|rel|open|close|punct|inner)\b'
    r'|delimsizing|vlist-s)[^"]*)"[^>]*>(?:<span>)?([^<]+)'
)


def renamed(text: str) -> str:
    """Replace the fonts' name, which their licence reserves for originals."""
    return text.replace("KaTeX_", "CourseMath_")


def face(font: str, text: str) -> str:
    """Return the rule that defines a font with only the glyphs of a text."""
    source = katex() / "fonts" / f"KaTeX_{font}.ttf"

    def cut(folder: Path) -> None:
        from fontTools import subset  # slow to import, and seldom needed

        logging.getLogger("fontTools").setLevel(logging.ERROR)  # odd dates
        options = subset.Options(flavor="woff2", hinting=False)
        cutter = subset.Subsetter(options)
        cutter.populate(text=text)
        with subset.load_font(source, options) as glyphs:
            cutter.subset(glyphs)
            for record in glyphs["name"].names:
                record.string = renamed(record.toUnicode())
            subset.save_font(glyphs, folder / "font.woff2", options)

    folder = cached(f"fonts/{digest(source, text, Path(__file__))}", cut)
    data = b64encode((folder / "font.woff2").read_bytes()).decode()
    return (
        f"@font-face{{font-family:CourseMath_{font.split('-')[0]};"
        f"font-weight:{700 if 'Bold' in font else 400};"
        f"font-style:{'italic' if 'Italic' in font else 'normal'};"
        f"src:url(data:font/woff2;base64,{data})}}"
    )


def faces(html: str) -> str:
    """Return the rules for the fonts of a page's typeset formulas."""
    used: dict[str, set[str]] = defaultdict(set)
    for classes, text in set(GLYPHS.findall(html)):
        chosen = (f for name, f in FONTS.items() if re.search(name, classes))
        used[next(chosen, "Main-Regular")] |= set(unescape(text))
    # The font with the space sets the height of a line.
    return "".join(
        face(font, "".join(sorted(used[font] | {" "})))
        for font in sorted(used)
    )
