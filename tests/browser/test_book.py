"""The book on a phone, and as a PDF."""

import re
import shutil

import pytest
from bs4 import BeautifulSoup
from pypdf import PdfReader

from benchmarks.pages import PHONE
from sitegen.pages.book import pdf

# Printing all of it takes a minute, and two chapters show the same.
SHORTEN = """<script>
  const kept = (link) => document.getElementById(link.hash.slice(1));
  document.querySelectorAll(".chapter:not(#index, #cost, #answers)")
    .forEach((chapter) => chapter.remove());
  for (const link of document.querySelectorAll(".solved-task .folio"))
    if (!kept(link)) link.closest(".solved-task").remove();
  for (const link of document.querySelectorAll(".contents .folio"))
    if (!kept(link)) link.remove();
</script></body>"""
SITE_URL = "https://example.org/course/"


def test_the_book_fits_a_phone(page):
    page.set_viewport_size(PHONE["viewport"])
    page.goto("book/")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.click(".contents a[href='#cost--squares']")
    assert 0 <= page.locator("#cost--squares").bounding_box()["y"] < 200


@pytest.mark.parametrize("published", [False, True])
def test_the_pdf_gives_true_page_numbers(browser, site, tmp_path, published):
    book = shutil.copytree(site / "en/book", tmp_path / "book") / "index.html"
    html = book.read_text("utf-8").replace("</body>", SHORTEN)
    if published:
        link = f'<link rel="canonical" href="{SITE_URL}en/book/">'
        html = html.replace("</head>", f"{link}</head>")
    book.write_text(html, "utf-8")

    reader = PdfReader(pdf.publish(browser, book))
    texts = ["".join(page.extract_text().split()) for page in reader.pages]

    def numbered(pattern):
        return texts[int(re.findall(pattern, "".join(texts))[0]) - 1]

    assert "Leastsquares" in numbered(r"\.2Leastsquares(\d+?)\d\.3")
    assert "defcost(" in numbered(r"Exercise\d\.2Answer\d\.2p\.(\d+)")
    assert "Writethecostfunction" in numbered(r"(?<!\d\.2)Answer\d\.2p\.(\d+)")
    assert all(str(n) in text for n, text in enumerate(texts[1:], 2))
    *_, sections, answers = reader.outline
    assert answers.title == "Answers"
    for section in sections:
        text = texts[reader.get_destination_page_number(section)]
        assert "".join(section.title.split()) in text
    links = {
        note["/A"]["/URI"]
        for page in reader.pages
        for note in (one.get_object() for one in page.annotations or [])
        if "/A" in note
    }
    assert (f"{SITE_URL}en/cost/#live-outlier" in links) == published
    assert all(link.startswith("https://") for link in links)
    page = BeautifulSoup(book.read_text("utf-8"), "html.parser")
    for place in (".book-bar", ".preface"):
        assert page.select(f"{place} a[href='book.pdf']"), place
