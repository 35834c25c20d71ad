"""Style sheets and fonts get smaller, and mean the same."""

import base64
import io
import json

from fontTools.ttLib import TTFont

from sitegen.assets import fonts, styles
from sitegen.pages import licences
from sitegen.tools import ROOT


def test_only_the_library_rules_that_a_page_uses_are_kept():
    css = styles.shared_rules(['<a class="md-typeset md-button">'])
    assert ".md-button{" in css and ".md-tabs" not in css


def test_a_cut_font_does_not_keep_its_reserved_name():
    rule = fonts.face("Main-Regular", "x")
    data = base64.b64decode(rule.partition("base64,")[2].rstrip(")}"))
    names = [str(record) for record in TTFont(io.BytesIO(data))["name"].names]
    assert "CourseMath_Main" in names and "Khan Academy" in names[0]
    assert "KaTeX" not in "".join(names) + rule.partition("src:")[0]


def test_every_library_in_the_site_has_its_notice():
    page = licences.fill(licences.PLACE)
    package = json.loads((ROOT / "package.json").read_bytes())
    for name in [*package["dependencies"], "@codemirror/state", "NumPy"]:
        assert f"<summary>{name}</summary>" in page
    for holder in [
        "Mozilla Public License",
        "Python Software Foundation",
        "NumPy Developers",
        "Marijn Haverbeke",
        "Martin Donath",
        "SIL OPEN FONT LICENSE",
        "modeldata authors",
    ]:
        assert holder in page
