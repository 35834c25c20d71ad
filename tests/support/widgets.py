"""Work a live figure as a reader does, and read what it shows."""

import json
import re
import subprocess

from deno import find_deno_bin

from tests.support.paths import ROOT

SCRIPTS = ROOT / "docs" / "assets" / "js"
FIGURES = {
    name: "" if path.stem == "index" else f"{path.stem}/"
    for path in sorted((ROOT / "docs" / "en").glob("*.md"))
    for name in re.findall(r"::: widget (\w+)", path.read_text("utf-8"))
}
PHONE = {"width": 360, "height": 740}
PLAIN = str.maketrans("−×⁰¹²³⁴⁵⁶⁷⁸⁹[]\xa0", "-*0123456789() ", ",")


def javascript(function, cases, module="model.js"):
    """Return what a function gives for each case. `m` is the module."""
    program = f"""
        import * as m from "{(SCRIPTS / module).as_uri()}";
        const cases = await new Response(Deno.stdin.readable).json();
        const results = cases.map((c) => ({function})(...c));
        console.log(JSON.stringify(await Promise.all(results)));
    """
    one_line = " ".join(program.split())
    done = subprocess.run(
        [find_deno_bin(), "eval", "--node-modules-dir=none", one_line],
        cwd=ROOT,
        input=json.dumps(cases),
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout, parse_int=float)


def visit(page, name, query="", language="en/"):
    """Open a figure's page, and return its stage once it is drawn."""
    page.goto(f"{language}{FIGURES[name]}?{query}")
    stage = page.locator(f"#live-{name} .stage")
    stage.evaluate("stage => stage.scrollIntoView({block: 'center'})")
    stage.locator("svg text").first.wait_for(state="attached")
    return stage


def slider(stage, name):
    return stage.get_by_role("slider", name=name)


def theta_of(stage):
    return [value(part(stage, f"theta{j}").input_value()) for j in (0, 1)]


def part(stage, name):
    return stage.locator(f"[data-part={name}]")


def press(stage, name):
    stage.get_by_role("button", name=name, exact=True).click()


def type_in(field, text):
    field.fill(text)
    field.press("Enter")


def value(text):
    """Return the number in a read-out such as "≈ −1.25×10²⁰"."""
    return float(text.lstrip("=≈ ").translate(PLAIN).replace("*10", "e"))


def shown(stage, name):
    return value(part(stage, name).inner_text())


def readout(stage):
    """Return the playground's steps, theta0, theta1 and cost."""
    return [value(t) for t in stage.locator(".results b").all_inner_texts()]


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(locator, right, down):
    x, y = centre(locator)
    mouse = locator.page.mouse
    mouse.move(x, y)
    mouse.down()
    mouse.move(x + right, y + down, steps=3)
    mouse.up()


def swipe(page, start, right, down):
    """Draw a finger across the screen."""
    chromium = page.context.new_cdp_session(page)
    chromium.send("Emulation.setTouchEmulationEnabled", {"enabled": True})
    for i, kind in enumerate(["Start", *["Move"] * 5, "End"]):
        at = {"x": start[0] + right * i / 5, "y": start[1] + down * i / 5}
        points = [] if kind == "End" else [at]
        event = {"type": f"touch{kind}", "touchPoints": points}
        chromium.send("Input.dispatchTouchEvent", event)
