"""Run, edit and check code in a page, as a reader does."""

import re

from playwright.sync_api import Expect

ENGLISH, KOREAN = "en/hypothesis/", "hypothesis/"
TIMEOUT_MS = 90_000  # a busy machine starts Python slowly


JOBS = """async ([address, jobs]) => {
  const worker = new Worker(address, { type: "module" });
  const results = [];
  for (const job of jobs) {
    let output = "";
    worker.postMessage(job);
    results.push(await new Promise((resolve, reject) => {
      worker.onerror = reject;
      worker.onmessage = ({ data }) => {
        output += data.stdout ?? "";
        if (data.last) resolve({ ...data, output });
      };
    }));
  }
  return results;
}"""


expect = Expect()
expect.set_options(timeout=TIMEOUT_MS)


def visit(page, path=ENGLISH):
    """Open a lesson, and return its first example and its exercise."""
    page.set_default_timeout(TIMEOUT_MS)
    page.goto(path)
    exercise = page.locator("[data-exercise=predict]")
    exercise.locator("button.check:enabled").wait_for()
    return page.locator(".example[data-run]").first, exercise


def write(root, code):
    if root.locator("button.edit").is_visible():
        root.locator("button.edit").click()
    root.get_by_role("textbox").focus()
    root.locator(".cm-content").wait_for()
    root.page.keyboard.press("ControlOrMeta+a")
    root.page.keyboard.insert_text(code)


def code_in(root):
    """Read it in one go, since CodeMirror may replace the textarea."""
    return root.evaluate(
        """(root) => root.querySelector("textarea")?.value ??
          [...root.querySelectorAll(".cm-line")]
            .map((line) => line.textContent).join("\\n")"""
    )


def run(example, code=None):
    if code is not None:
        write(example, code)
    example.locator("button.run").click()
    example.locator("button.stop").wait_for(state="hidden")
    return example.locator(".output").text_content()


def check(exercise):
    exercise.locator("button.check").click()
    status = exercise.locator("[role=status][data-result]")
    return status.get_attribute("data-result"), status.inner_text()


def requests_of(page):
    addresses = []
    page.context.on("request", lambda request: addresses.append(request.url))
    return lambda pattern: [a for a in addresses if re.search(pattern, a)]


def in_worker(page, base, jobs):
    """Give jobs straight to one worker, sparing a start for each page."""
    page.goto(ENGLISH)
    jobs = [{"language": "en", **job} for job in jobs]
    return page.evaluate(JOBS, [base + "assets/js/worker.js", jobs])
