"""The decks, as a lecturer uses them: projected, answered and printed."""

import re

import pytest

from sitegen.tools import packages

DECKS = [f"{home}slides/{n}/" for home in ("", "en/") for n in range(1, 6)]
SCREENS = [{"width": 1920, "height": 1080}, {"width": 1024, "height": 768}]
# Goes through a deck, and names what leaves its room or is too small to read.
FAULTS = """async () => {
  const frame = () => new Promise(requestAnimationFrame);
  const faults = [];
  for (const section of document.querySelectorAll("section")) {
    const say = (fault) => faults.push(`${section.id}: ${fault}`);
    location.hash = `#/${section.id}`;
    while (!section.matches(".present")) await frame();
    const stage = section.querySelector(".stage");
    while (stage && !section.querySelector(".stage text, .failed")) await frame();
    if (section.querySelector(".failed")) say("did not start");
    section.querySelector(".show-answer")?.click();
    await frame();
    const room = section.querySelector(".body").getBoundingClientRect();
    const check = () => {
      const parts = ".body :is(p, li, table, pre, svg, button, .stage > *, "
        + ".katex-html > *):not(.tools *, .katex svg)";
      for (const part of section.querySelectorAll(parts)) {
        const box = part.getBoundingClientRect();
        if (box.width && (box.left < room.left - 2 || box.top < room.top - 2
          || box.right > room.right + 2 || box.bottom > room.bottom + 2))
          say(`overflows: ${part.textContent.slice(0, 30)}`);
      }
    };
    check();
    const form = section.querySelector("form");
    for (const [n, option] of [...section.querySelectorAll(".option")].entries()) {
      form.elements.answer.value = option.dataset.value ?? n;
      form.requestSubmit();
      check();
    }
    if (room.left < 0 || room.right > innerWidth || room.bottom > innerHeight)
      say("is off the screen");
    for (const code of section.querySelectorAll(".listing pre")) {
      if (code.scrollWidth > code.clientWidth) say("scrolls");
      if (parseFloat(getComputedStyle(code).fontSize) < 24) say("small code");
    }
    for (const part of stage?.querySelectorAll(":not(sub, .spoken)") ?? []) {
      const size = parseFloat(getComputedStyle(part).fontSize)
        * stage.parentElement.style.scale;
      const words = [...part.childNodes].some((node) => node.data?.trim());
      if (words && part.checkVisibility() && size < 23.5)
        say(`small text: ${part.textContent.slice(0, 30)}`);
    }
    for (const svg of section.querySelectorAll(".panels svg"))
      if (svg.checkVisibility() && svg.clientHeight < 220) say("small figure");
  }
  const page = document.documentElement;
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight)
    faults.push("the page scrolls");
  return [...new Set(faults)];
}"""  # noqa: E501


def show(page, deck, slide="title"):
    page.goto(f"{deck}#{slide}")
    page.locator(f".ready #{slide}.present").wait_for()
    return page.locator(f"section#{slide}")


def present(page):
    return page.locator("section.present").get_attribute("id")


@pytest.mark.parametrize("deck", DECKS)
def test_every_slide_fits_both_projectors_and_one_printed_page(page, deck):
    requests = []
    page.on("requestfinished", lambda request: requests.append(request))
    show(page, deck)
    assert sum(r.sizes()["responseBodySize"] for r in requests) <= 140_000
    for screen in SCREENS:
        page.set_viewport_size(screen)
        assert page.evaluate(FAULTS) == [], screen
    pdf = page.pdf(prefer_css_page_size=True)
    sizes = re.findall(rb"/MediaBox \[0 0 (\d+) (\d+)\]", pdf)
    assert sizes == [(b"960", b"540")] * page.locator("section").count()
    # The speaker view has none of the styles that a formula needs.
    assert page.locator(".notes .katex").count() == 0


def test_the_check_objects_to_a_crowded_slide(page):
    show(page, "en/slides/2/")
    page.add_style_tag(content="#lists .listing { font-size: 60px }")
    faults = page.evaluate(FAULTS)
    assert "lists: scrolls" in faults
    assert any(fault.startswith("lists: overflows") for fault in faults)


def test_a_question_comes_first_and_its_answer_is_not_stored(page):
    slide = show(page, "en/slides/1/", "sum")
    assert "cancel" not in slide.inner_text()
    for choice, result in [("every house", "fail"), ("Very little", "pass")]:
        slide.locator("label", has_text=choice).click()
        slide.get_by_role("button").click()
        assert (
            slide.get_by_role("status").get_attribute("data-result") == result
        )
    assert page.evaluate("Object.keys(localStorage)") == []
    slide.locator("label").first.click()  # a field has the focus
    page.keyboard.press("PageDown")
    assert "cancel" in page.locator(".present .right").inner_text()
    letters = page.locator(".present .said").evaluate_all(
        "all => all.map(one => getComputedStyle(one, '::after').content)"
    )
    assert letters == ['"A"', '"B"', '"C"']


def test_a_live_figure_holds_its_answer_and_keeps_its_own_keys(page):
    slide = show(page, "en/slides/1/", "signs")
    answer = slide.locator("[data-part=grad0]")
    slide.locator(".handle").first.wait_for()
    assert not answer.is_visible()
    slide.get_by_role("button", name="Reveal the answer").click()
    # At θ = (9000, 1200) the residuals are 11,000, 13,000 and 7,000.
    assert "10,333" in answer.inner_text()
    handle = slide.locator(".handle").first
    box = handle.bounding_box()
    handle.hover()
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"])
    page.mouse.up()
    dragged = answer.inner_text()
    assert "10,333" not in dragged
    handle.press("ArrowUp")
    assert answer.inner_text() != dragged and present(page) == "signs"
    page.keyboard.press("PageDown")
    assert present(page) == "signs-2" and "?" not in page.url


def first_slide_with(page, selector):
    """Open the first slide with such an element, and return both."""
    for number in range(1, 6):
        show(page, f"en/slides/{number}/")
        found = page.locator("section", has=page.locator(selector))
        if found.count():
            name = found.first.get_attribute("id")
            return show(page, f"en/slides/{number}/", name), name
    raise AssertionError(f"No slide has {selector}.")


@pytest.mark.parametrize(
    ("holder", "control"),
    [
        ("[data-widget=line]", ".handle"),
        ("[data-widget=line]", "[data-part=theta0]"),
        ("[data-widget=race]", "[type=range]"),
        ("[data-widget=step]", "[type=radio]"),
        (".quiz .options", "label"),
        (".quiz .reply input", ".reply input"),
    ],
)
def test_arrows_turn_slides_after_a_control_is_used(page, holder, control):
    slide, name = first_slide_with(page, holder)
    used = slide.locator(control).first
    state = """s => [...s.querySelectorAll("input")].map(
        (input) => [input.value, input.checked])"""
    for away, back in ["Right", "Left"], ["Left", "Right"]:
        used.click()
        if used.evaluate("e => e.type === 'text'"):
            used.fill("123")
            page.keyboard.press("ArrowLeft")  # it moves the caret
            assert present(page) == name
            page.keyboard.press("Enter")
        before = slide.evaluate(state)
        page.keyboard.press(f"Arrow{away}")
        assert present(page) != name
        page.keyboard.press(f"Arrow{back}")
        assert present(page) == name and slide.evaluate(state) == before


def test_a_control_reached_with_tab_keeps_the_arrows(page):
    slide, name = first_slide_with(page, "[data-widget=race]")
    box = slide.locator("[data-part=alphaField]")
    box.click()
    for key in ["Tab", "ArrowRight"]:
        page.keyboard.press(key)
    assert box.input_value() == "0.0011" and present(page) == name
    page.keyboard.press("PageDown")
    assert present(page) != name


def test_the_speaker_view_follows_with_its_notes(page):
    show(page, "slides/1/")
    with page.expect_popup() as opened:
        page.keyboard.press("s")
    view = opened.value
    notes = view.locator(".speaker-controls-notes")
    notes.get_by_text("0:00–1:00").wait_for()
    page.keyboard.press("ArrowRight")
    notes.get_by_text("1:00–4:00").wait_for()
    upcoming = view.frame_locator("#upcoming-slide iframe")
    upcoming.locator("#mean.present").wait_for()
    page.wait_for_url("**#/houses")  # reveal.js writes the address later
    page.reload()
    page.locator(".ready #houses.present").wait_for()
    page.keyboard.press("ArrowRight")
    notes.get_by_text("4:00–6:00").wait_for()


def test_the_printed_layout_has_an_address_and_needs_no_script(page):
    page.goto("en/slides/1/?print-pdf")
    assert page.locator("section:not(:visible), .notes:visible").count() == 0
    # A held figure's still picture would give its answer away.
    assert page.locator("[data-state*=hold]").count() == 2
    assert page.locator("[data-state*=hold] .panels").count() == 0
    assert "Which signs?" in page.locator("#signs").inner_text()
    assert "+11,000" in page.locator("#signs-2 .panels svg").text_content()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_each_kind_of_slide_is_accessible(page, scheme):
    page.emulate_media(color_scheme=scheme)
    show(page, "slides/2/")
    page.add_script_tag(path=packages() / "node_modules/axe-core/axe.min.js")
    for slide in ["title", "code", "path", "arrays", "judge", "judge-2"]:
        show(page, "slides/2/", slide)
        found = page.evaluate(
            """async () => (await axe.run({exclude: "section:not(.present)"},
              {runOnly: ["wcag2a", "wcag2aa"]})).violations.map(
              (one) => one.id + one.nodes[0].html)"""
        )
        assert found == [], slide


def test_only_decks_load_reveal_and_search_leaves_them_out(site):
    for path in site.rglob("index.html"):
        loads = re.search(
            r"reveal\.css|js/slides\.js", path.read_text("utf-8")
        )
        assert bool(loads) == (path.parents[1].name == "slides"), path
    scripts = (site / "assets" / "js").rglob("*.js")
    holders = [p.name for p in scripts if b"navigate-left" in p.read_bytes()]
    assert holders == ["slides.js"]
    indexes = [path.read_text("utf-8") for path in site.rglob("search*.json")]
    assert indexes and not any("slides/1" in index for index in indexes)
