"""At extreme settings, the later figures keep their words apart."""

import pytest

from tests.support.widgets import visit

QUERIES = {
    "outlier": "loss=absolute",
    "projection": "",
    "race": "",
    "overfit": "",
    "ridge": "",
    "bootstrap": "resamples=40",
}
# Push the first control one way and the second another: 0 is down, 1 is up.
PUSH = """(stage, ways) => stage.querySelectorAll("[type=range], .handle")
    .forEach((control, i) => {
        const up = ways[i % 2], key = up ? "ArrowRight" : "ArrowLeft";
        control.value = up * control.max;
        control.dispatchEvent(new Event("input"));
        for (let n = 0; n < 12; n++) control.dispatchEvent(
            new KeyboardEvent("keydown", {key, shiftKey: true}));
    })"""
FAULTS = """(stage) => {
    const room = stage.getBoundingClientRect(), faults = [];
    const words = [...stage.querySelectorAll("text, dt, b, .note, button")]
        .filter((e) => e.textContent && e.checkVisibility()).map((e) => {
            const range = new Range();
            range.selectNodeContents(e);
            return [e.textContent, range.getBoundingClientRect()];
        });
    for (const [i, [text, a]] of words.entries()) {
        if (a.left < room.left - 2 || a.right > room.right + 2 ||
            a.top < room.top - 3 || a.bottom > room.bottom + 2
        ) faults.push(text);
        for (const [other, b] of words.slice(0, i)) {
            const wide = Math.min(a.right, b.right) - Math.max(a.left, b.left);
            const high = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
            if (wide > 1 && high > a.height / 3) faults.push([text, other]);
        }
    }
    return faults;
}"""
SWEEP = f"""async (stage) => {{
    const faults = [];
    for (const width of [328, 628, 720]) {{
        stage.closest("figure").style.width = width + "px";
        for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
        for (const ways of [null, [0, 0], [0, 1], [1, 0], [1, 1]]) {{
            if (ways) ({PUSH})(stage, ways);
            faults.push(...({FAULTS})(stage).map((f) => [width, ways, f]));
        }}
    }}
    return faults;
}}"""


@pytest.mark.parametrize("language", ["", "en/"])
@pytest.mark.parametrize("name", QUERIES)
def test_no_words_collide_or_stick_out(page, name, language):
    page.emulate_media(reduced_motion="reduce")
    stage = visit(page, name, QUERIES[name], language)
    assert stage.evaluate(SWEEP) == []
    # The check can fail: much larger words do collide.
    page.add_style_tag(content=".stage text { font-size: 4em !important }")
    assert stage.evaluate(FAULTS)
