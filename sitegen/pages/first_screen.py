"""Let a page be painted as soon as its first screen has arrived."""

import re

WHOLE_PAGE = 'rel="expect" href="#__config"'  # as theme/main.html has it
BLOCK = re.compile(r"<(details|form|p|li|dd|tr)\b(.*?)</\1>", re.S)
FOLDED = ("details", "form")
LINE, SCREEN = 42, 20  # a phone's letters in a line, and lines in a screen


def marked(html: str) -> str:
    """Return a page that waits only for a paragraph below its first screen."""
    lines = 0.0
    for block in BLOCK.finditer(html, max(html.find("<article"), 0)):
        if lines > SCREEN and block[0].startswith("<p>"):
            above = html[: block.end(1)].replace(
                WHOLE_PAGE, 'rel="expect" href="#second-screen"'
            )
            return f'{above} id="second-screen"{html[block.end(1) :]}'
        if block[1] not in FOLDED:
            text = re.sub("<.*?>", "", block[0])
            wide = re.findall("[가-힣]", text)
            lines += 1 + (len(text) + len(wide)) / LINE
    return html
