"""Rewrite a lesson's Markdown in the plainer dialect that Jupyter reads."""

import re
import textwrap

from sitegen.pages.lesson import DIRECTIVE

# An admonition (!!!), a fold (???) or a tab (===): kind, title and body.
BOX = re.compile(
    r'^(!!!|\?\?\?\+?|===) *([\w -]*?) *(?:"(.*)")?\n((?: {4}.*\n|\n)*)', re.M
)
CODE = r"```.*?```|`[^`\n]*`"
MATHS = r"\$\$.+?\$\$|(?<!\\)\$[^$]+\$"
VERBATIM = re.compile(f"({CODE})|({MATHS})", re.S)
COLOUR = re.compile(r"\\(?:data|pred|resid|step)(?=\{)")
LINK = re.compile(r"\[([^\[\]]+)\]\((?!\w+:)([^)\s]+)\)")
# What only works on the site: an element, a paragraph or a box so marked.
ON_SITE = re.compile(
    r'(?:(?<=\S) )?<(span|div|p) class="on-site"[^>]*>(?s:.*?)</\1>'
    r"|^( *)(?:(?![!?=]{3})\S.*\n\2)+\{:? ?\.on-site ?\}$"
    r"|^( *)[!?]{3}[^\"\n]* on-site\b.*\n(?:\3 {4}.*\n|\n)*",
    re.M,
)
PLACEHOLDER = re.compile(r"<verbatim (\d+)>")
REPLACEMENTS = {
    r" ?\{:? ?(?:[#.][a-z]|download)[^{}\n]*\}": "",  # ids and classes
    r"(?m)^:   ": "\n",  # a definition
    r"~": "&#126;",  # two of them would strike out what lies between
    r"\\\$": r"<span>\\$</span>",  # two of them would make a formula
    # CommonMark misses the end of **(this)** before a Korean particle.
    r"\*\*(.+?)\*\*": r"<b>\1</b>",
}


def folded(title: str, body: str) -> str:
    """Return Markdown that stays hidden until its title is clicked."""
    return f"<details><summary>{title}</summary>\n\n{body}\n\n</details>\n\n"


def unbox(text: str) -> str:
    """Return text with plain stand-ins for admonitions, folds and tabs."""

    def replace(box: re.Match[str]) -> str:
        marker, title = box[1], box[3] or box[2].capitalize()
        body = unbox(textwrap.dedent(box[4])).strip()
        if not body:  # all of it was for the site
            return ""
        if marker == "===":
            return f"### {title}\n\n{body}\n\n"
        titled = f"**{title}**\n\n{body}"
        if DIRECTIVE.search(body + "\n"):  # a box cannot span several cells
            return f"{titled}\n\n"
        if marker == "!!!":
            return textwrap.indent(titled, "> ", lambda _: True) + "\n\n"
        return folded(title, body)

    return BOX.sub(replace, text + "\n")


def flatten(text: str) -> str:
    """Return a lesson with plain formulas, and no directive in a box."""

    def replace(piece: re.Match[str]) -> str:
        # On one line, a formula is safe from the > of a quotation.
        return piece[1] or " ".join(COLOUR.sub("", piece[2]).split())

    return unbox(VERBATIM.sub(replace, ON_SITE.sub("", text)))


def prose(text: str, site: str) -> str:
    """Return prose with its links leading to a site, or dropped if none."""

    def link(match: re.Match[str]) -> str:
        path = match[2].replace("index.md", "./").replace(".md", "/")
        live = site and not path.startswith("#")
        return f"[{match[1]}]({site}{path})" if live else match[1]

    verbatim: list[str] = []

    def set_aside(piece: re.Match[str]) -> str:
        verbatim.append(piece[0])
        return f"<verbatim {len(verbatim) - 1}>"

    text = LINK.sub(link, VERBATIM.sub(set_aside, text))
    for pattern, replacement in REPLACEMENTS.items():
        text = re.sub(pattern, replacement, text)
    return PLACEHOLDER.sub(lambda tag: verbatim[int(tag[1])], text).strip()
