"""Read and change HTML as a tree, by way of selectolax."""

from selectolax.lexbor import LexborHTMLParser, LexborNode


def parsed(html: str) -> LexborNode:
    """Return a <body> element that holds some HTML."""
    return LexborHTMLParser(f"<body>{html}").css("body")[0]


def inside(element: LexborNode) -> str:
    """Return the HTML within an element."""
    return element.inner_html or ""


def remove(element: LexborNode, selector: str) -> None:
    """Remove whatever matches a selector below an element."""
    while found := element.css_first(selector):
        found.decompose()


def replace(element: LexborNode, html: str) -> None:
    """Put some HTML in an element's place."""
    element.inner_html = html
    element.unwrap()
