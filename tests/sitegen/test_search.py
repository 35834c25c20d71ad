"""The search index, and what the site's own worker finds in it, in Deno."""

import json
import random
import re

import pytest

from sitegen.assets import search
from sitegen.pages import glossary
from sitegen.tools import CourseError, deno
from tests.support.paths import ROOT

DOCS = ROOT / "docs"
FOLDERS = {"ko": "", "en": "en"}
ASK = """
const input = new Response(Deno.stdin.readable);
const [script, index, queries] = await input.json();
const worker = new Worker(script, {type: "module"}), answers = [];
for (const query of queries) {
  worker.postMessage({index, query});
  const {data} = await new Promise((resolve) => worker.onmessage = resolve);
  answers.push(data.results.map((result) => result.location.replace("/", "")));
}
worker.terminate();
console.log(JSON.stringify(answers));
"""


def index_of(site, language):
    return site / FOLDERS[language] / "search" / "search_index.json"


def sections_of(site, language):
    return json.loads(index_of(site, language).read_bytes())["sections"]


def missed(site, language, cases, first=3):
    """Return the queries with no right section among their first results."""
    script = site / "assets" / "js" / "search-worker.js"
    queries = [query for query, _ in cases]
    given = [script.as_uri(), index_of(site, language).as_uri(), queries]
    answer = deno("eval", "--no-config", ASK, cwd=site, text=json.dumps(given))
    assert cases
    return {
        query: found[:first]
        for (query, right), found in zip(
            cases, json.loads(answer), strict=True
        )
        if (not set(found[:first]) & set(right) if right else found)
    }


@pytest.mark.parametrize("language", FOLDERS)
def test_learners_questions_find_their_sections(site, language):
    lines = (ROOT / "tests/support/search_questions.txt").read_text("utf-8")
    rows = [line.split(" | ") for line in lines.splitlines()]
    cases = [(row[1], row[2].split()) for row in rows if row[0] == language]
    assert missed(site, language, cases) == {}


@pytest.mark.parametrize("language", FOLDERS)
def test_every_name_in_the_glossary_finds_its_lesson(site, language):
    places = [
        s["location"].replace("/", "") for s in sections_of(site, language)
    ]
    cases = [
        (query, [p for p in places if p.split("#")[0] == lesson])
        for term in glossary.terms(DOCS).values()
        for lesson in [term["lesson"].split(".md")[0]]
        for name in term["ko"]["names"]
        for query in [name, name.replace(" ", "") + "에서"]
    ] + [
        (name, [p for p in places if p.split("#")[0] == lesson])
        for term in glossary.terms(DOCS).values()
        for lesson in [term["lesson"].split(".md")[0]]
        for name in term["en"]["names"]
    ]
    assert missed(site, language, cases) == {}


@pytest.mark.parametrize("language", FOLDERS)
def test_each_error_leads_to_its_entry_from_inside_a_traceback(site, language):
    frames = 'Traceback (most recent call last): File "cost.py", in gradient '
    cases = [
        (frames * 20 + error, [section["location"].replace("/", "")])
        for section in sections_of(site, language)
        for error in section["errors"]
        if re.search(r"(Error|Warning): ", error)
    ]
    assert len(cases) > 20
    assert missed(site, language, cases, first=1) == {}


def test_the_cells_of_a_table_stay_apart_in_the_text():
    row = "<tr>\n<td>30</td>\n<td>34,000</td>\n</tr>"
    [section] = search.sections(f'<h1 id="a">A</h1><table>{row}</table>', "a/")
    assert section["text"] == "30 · 34,000"


def test_one_slip_in_a_word_is_forgiven(site):
    chance, cases = random.Random(0), []
    for word, right in [
        ("extrapolation", "real-data#extrapolation"),
        ("backpropagation", "next#backpropagation"),
        ("leakage", "overfitting#leakage"),
    ]:
        for i in range(len(word) - 1):
            head, letter = word[:i], chance.choice("bcfhjmqwz")
            for tail in [
                word[i + 1 :],
                letter + word[i:],
                letter + word[i + 1 :],
                word[i + 1] + word[i] + word[i + 2 :],
            ]:
                cases.append((head + tail, [right]))
    assert missed(site, "en", cases) == {}


@pytest.mark.parametrize("language", FOLDERS)
def test_odd_queries_find_nothing(site, language):
    odd = ["xyzzy", "김치찌개", "(", "[*\\", " ", "", "ㅎ", "쀍" * 100_000]
    assert missed(site, language, [(query, []) for query in odd]) == {}


@pytest.mark.parametrize("language", FOLDERS)
def test_the_index_has_no_tex_and_no_controls(site, language):
    sections = sections_of(site, language)
    text = " ".join(one["title"] + " " + one["text"] for one in sections)
    assert "θ₀" in text
    unwanted = (
        r"\\[(\[]|\\theta|\\frac|Run Edit|실행 편집|Code for this|[\0-\4]"
    )
    assert re.findall(unwanted, text) == []
    locations = {one["location"] for one in sections}
    pages = {location.split("#")[0] for location in locations}
    assert pages <= locations  # each page has its heading
    assert not [page for page in pages if re.search("book|slides|key", page)]


def test_a_section_keeps_its_prose_and_code_and_nothing_else():
    html = r"""
    <h1 id="t">Title<a class="headerlink">#</a></h1><p>One</p><p>two</p>
    <h2 id="s">Step <span class="arithmatex">\(\step{\alpha}\)</span></h2>
    <pre><code>a &lt; b</code></pre><button>Run</button>
    <div data-search-exclude><div><svg><text>40</text></svg></div>Copy</div>
    <div class="arithmatex">\[J = 0\]</div>
    <p><span class="arithmatex">\(\theta_0 = 1{,}000\)</span> or
    <span class="arithmatex">\(\frac{1}{m}\)</span></p>"""
    found = search.sections(html, "en/a/")
    assert [list(section.values()) for section in found] == [
        ["t", "a/", "Title", "One two", "", []],
        ["s", "a/#s", "Step α", "θ₀ = 1,000 or …", "a < b", []],
    ]


COST = [{"heading": "why", "location": "cost/#why"}]
ASKED = {"ko": ["왜?"], "en": ["Why?"]}


def test_a_section_gets_its_questions_and_an_unbuilt_page_is_let_be():
    declared = {"cost": {"why": ASKED}, "gradient": {"nudge": ASKED}}
    [section] = search.with_questions(COST, declared, DOCS)
    assert section["questions"] == ["왜?", "Why?"]


@pytest.mark.parametrize(
    "declared, message",
    [
        ({"cost": {"gone": ASKED}}, "under gone has no heading in cost.md"),
        ({"gone": {"why": ASKED}}, "has no heading in gone.md"),
        ({"cost": {"why": {"en": ["Why?"]}}}, "needs both languages"),
    ],
)
def test_a_question_that_leads_nowhere_stops_the_build(declared, message):
    with pytest.raises(CourseError, match=message):
        search.with_questions(COST, declared, DOCS)
