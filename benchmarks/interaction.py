"""How long the live figures and search keep a reader on a slow phone."""

import statistics
import tempfile
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

import numpy as np
from playwright.sync_api import (
    Browser,
    Locator,
    Page,
    ViewportSize,
)

from benchmarks.browsing import build, chromium, serving
from benchmarks.measure import made_up, record

SLOWDOWN = 4
TARGET_MS = 100
ROUNDS = 3
PHONE: ViewportSize = {"width": 360, "height": 740}
# The states that take the most work, where no control leads there quickly.
HARDEST = {"playground": "alpha=0.00001&steps=480000"}
KEYS = {
    "handle": ["ArrowUp"],
    "range": ["End", "Home"],
    "select-one": ["ArrowDown"],
    "text": ["1", "Enter"],
}
SEARCHES = {
    "search (ko)": ("troubleshooting/", "학습률은 어떻게 정하나요"),
    "search (en)": ("en/troubleshooting/", "why does my loss keep going up"),
}
TRACEBACK = '  File "fit.py", line 9\n' * 100 + "LinAlgError: Singular matrix"
# A wait is the time from an input to the next paint, or the length of a frame,
# which covers drags and animations. Chromium reports frames from 50 ms.
WATCH = """() => {
    window.waits = [];
    const note = (list) => waits.push(...list.getEntries()
        .filter((e) => e.interactionId !== 0).map((e) => e.duration));
    for (const type of ["event", "long-animation-frame"]) {
        new PerformanceObserver(note).observe({type, durationThreshold: 16});
    }
}"""

Action = tuple[str, Callable[[], object]]


def open_table(figure: Locator) -> None:
    """Give a figure as many rows as it takes, and wait for the fit."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "large.csv")
        rows = np.column_stack(made_up(50_000, 3))
        np.savetxt(path, rows, "%.2f", ",", header="a,b,c,price", comments="")
        figure.locator("[type=file]").set_input_files(path)
        figure.get_by_text("Fitted 50,000 rows").wait_for()


def pointed_at(control: Locator) -> tuple[float, float]:
    """Scroll to a control, and return where its middle is."""
    control.hover(force=True)
    box = control.bounding_box()
    assert box
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page: Page, x: float, y: float) -> None:
    """Drag from where the pointer is, up and to the left."""
    page.mouse.down()
    page.mouse.move(x - 40, y - 40, steps=8)
    page.mouse.up()


def uses(control: Locator) -> Iterator[Callable[[], object]]:
    """Yield the things that a reader can do with a control.

    They are bare input: Playwright finds an element by a script in the page,
    whose time would count as the page's.
    """
    page, kind = control.page, control.evaluate("e => e.type ?? 'handle'")
    place = pointed_at(control)
    if kind == "handle":
        yield partial(drag, page, *place)
    if kind in KEYS:
        control.focus()
        yield from (partial(page.keyboard.press, key) for key in KEYS[kind])
    else:
        yield partial(page.mouse.click, *place)


def actions(figure: Locator) -> Iterator[Action]:
    """Yield a use of every control. Those that undo the others come last."""
    if figure.locator("[type=file]").count():
        yield "Open 50,000 rows", lambda: open_table(figure)
    undoing = "[data-part=rewind], [data-part=reset]"
    groups = [
        ".handle, select",
        f"button:not({undoing}, [data-part=open], [data-part=play])",
        "[type=radio], [type=range], input:not([type])",
        "[data-part=play]",
        undoing,
    ]
    for group in groups:
        for control in figure.locator(f".stage :is({group}):visible").all():
            name = control.evaluate(
                "e => e.ariaLabel ?? (e.labels[0] ?? e).innerText"
            )
            for use in uses(control):
                yield name.strip().split("\n")[0], use
    for name in ("Full screen", "Leave full screen"):
        yield name, next(uses(figure.locator(".enlarge")))


def longest_wait(page: Page, action: Callable[[], object]) -> float:
    """Return the longest wait in an action and what follows it, in ms."""
    page.wait_for_timeout(200)  # for the scroll to the control
    page.evaluate("waits = []")
    action()
    page.wait_for_timeout(800)
    return float(page.evaluate("Math.max(0, ...waits)"))


def timed(page: Page, steps: Iterable[Action]) -> list[tuple[str, float]]:
    """Slow a page down, and return each action's name and wait."""
    page.context.new_cdp_session(page).send(
        "Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN}
    )
    page.evaluate(WATCH)
    return [(name, longest_wait(page, action)) for name, action in steps]


def measure(browser: Browser, url: str, name: str) -> list[tuple[str, float]]:
    """Return each action on a freshly opened figure, and its wait."""
    with browser.new_context(viewport=PHONE, has_touch=True) as context:
        page = context.new_page()
        page.goto(f"{url}?{HARDEST.get(name, '')}#live-{name}")
        figure = page.locator(f"#live-{name}")
        figure.locator(".stage svg text").first.wait_for()
        return timed(page, actions(figure))


def measure_search(
    browser: Browser, url: str, question: str
) -> list[tuple[str, float]]:
    """Return each action on search, from its first use, and its wait."""
    with browser.new_context(viewport=PHONE, has_touch=True) as context:
        page = context.new_page()
        page.goto(url)
        page.locator("html:not(.loading)").wait_for()
        box = page.locator("input[type=search]")

        def ask(enter: Callable[[], None]) -> None:
            enter()
            page.wait_for_selector("ol[aria-busy=false] a.search-result")

        typing = partial(box.press_sequentially, question, delay=120)
        steps: list[Action] = [
            ("Open", partial(page.touchscreen.tap, *pointed_at(box))),
            ("Type a question", partial(ask, typing)),
            ("Paste a traceback", partial(ask, partial(box.fill, TRACEBACK))),
            ("Next result", partial(box.press, "ArrowDown")),
            ("Close", page.locator(".search-close").tap),
        ]
        return timed(page, steps)


def figures(site: Path) -> dict[str, str]:
    """Return the English lesson that each live figure is on."""
    found = {}
    for path in sorted(site.glob("en/**/index.html")):
        address = path.parent.relative_to(site).as_posix() + "/"
        if not address.startswith(("en/slides/", "en/book/")):
            for piece in path.read_text("utf-8").split(' data-widget="')[1:]:
                found[piece.split('"')[0]] = address
    return found


def main() -> None:
    """Record the slowest action of each, by its median over some rounds."""
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        build(site := Path(folder))
        with serving(site) as base, chromium() as browser:
            trials = {
                name: partial(measure, browser, base + address, name)
                for name, address in figures(site).items()
            }
            for name, (address, question) in SEARCHES.items():
                url = base + address
                trials[name] = partial(measure_search, browser, url, question)
            for name, trial in trials.items():
                rounds = [trial() for _ in range(ROUNDS)]
                wait, action = max(
                    (statistics.median(ms for _, ms in tries), tries[0][0])
                    for tries in zip(*rounds)
                )
                share = f"{wait / TARGET_MS:.2f}×"
                rows.append([name, len(rounds[0]), action, round(wait), share])
    header = ["Figure", "Actions", "Slowest", "ms", f"Of {TARGET_MS} ms"]
    record("interaction", header, rows, ["playwright"])
