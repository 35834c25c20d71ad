"""Print a built site's books: python -m sitegen.pages.book.pdf SITE."""

import io
import re
import sys
from pathlib import Path

from playwright.sync_api import Browser, Page
from pypdf import PdfReader, PdfWriter

from sitegen.chromium import chromium

LINK = re.compile(r"<!--pdf (.*?) pdf-->", re.S)
# A link out of the book must lead to the published site, or else nowhere.
LEAVE = """() => {
  const site = document.querySelector("[rel=canonical]")?.href;
  for (const link of document.querySelectorAll("a.away")) {
    if (site) link.href = new URL(link.getAttribute("href"), site);
    else link.removeAttribute("href");
  }
  return document.fonts.ready.then(() => {});
}"""
NUMBER = """(pages) => {
  for (const link of document.querySelectorAll("a.folio"))
    link.dataset.page = pages[link.hash.slice(1)];
}"""
ENTRIES = "(links) => links.map((link) => [link.hash.slice(1), link.text])"


def pages_of(pdf: bytes) -> dict[str, int]:
    """Return the number of the page on which each link's target lies."""
    reader = PdfReader(io.BytesIO(pdf))
    return {
        name.lstrip("/"): (reader.get_destination_page_number(place) or 0) + 1
        for name, place in reader.named_destinations.items()
    }


def printed(tab: Page) -> bytes:
    """Return the book in a tab as PDF, with page numbers in its links.

    CSS cannot yet ask Chromium for them, so they are read from a draft.
    Their room is kept from the start, so nothing moves when they come.
    """
    tab.evaluate(LEAVE)
    pages = pages_of(tab.pdf(prefer_css_page_size=True))
    tab.evaluate(NUMBER, pages)
    pdf = tab.pdf(prefer_css_page_size=True)
    if pages_of(pdf) != pages:
        sys.exit("The page numbers moved the text: see .folio in the CSS.")
    return pdf


def with_outline(pdf: bytes, tab: Page) -> PdfWriter:
    """Return a PDF that has the contents as its outline.

    Chromium's own outline doubles a heading that moves to the next page.
    """
    writer = PdfWriter(clone_from=io.BytesIO(pdf))
    pages, chapter = pages_of(pdf), None
    for target, text in tab.locator(".contents a").evaluate_all(ENTRIES):
        parent = chapter if "--" in target else None
        item = writer.add_outline_item(
            title=text.strip(),
            page_number=pages[target] - 1,
            parent=parent,
            is_open=False,
        )
        chapter = parent or item
    writer.add_metadata({"/Title": tab.inner_text(".title-page h1")})
    return writer


def publish(browser: Browser, book: Path) -> Path:
    """Write a book's PDF beside its page, which then links to it."""
    path = book.with_name("book.pdf")
    with browser.new_page() as tab:
        tab.emulate_media(media="print")
        tab.goto(book.resolve().as_uri(), timeout=0)
        with_outline(printed(tab), tab).write(path)
    html = book.read_text(encoding="utf-8")
    book.write_text(LINK.sub(r"\1", html), encoding="utf-8")
    return path


def main(site: Path) -> None:
    """Print the book of each language."""
    if not (books := sorted(site.glob("**/book/index.html"))):
        sys.exit(f"{site} has no book: build the site first.")
    with chromium() as browser:
        for book in books:
            print(publish(browser, book))


if __name__ == "__main__":
    main(Path(sys.argv[-1]))
