"""Live figures in a real JupyterLab. The tests share one server, one page and mostly one kernel."""

import os
import re

import pytest
from playwright.sync_api import expect

from course_lib.explorers import explore_plane, explore_warm_up
from tests.browser.explorer_page import DIGITS, IMPORTS, ExplorerLocator
from tests.browser.lab import CHROMIUM, PANEL, lab_session

pytestmark = pytest.mark.skipif(
    not CHROMIUM and not os.environ.get("CI"), reason="there is no Chromium on PATH"
)
expect.set_options(timeout=60_000)
INTEGER_SCORES = "explore_threshold([0, 1] * 5, range(1, 11))"
# Returns the labels and points of the visible frame, and those of `svg`.
MEASURE_FRAMES = """(layer, svg) => {
  const reference = Object.assign(document.createElement("div"), { innerHTML: svg });
  return [layer.shadowRoot, reference].map((root) => ({
    texts: [...root.querySelectorAll("text")].map((text) => text.textContent),
    coordinates: [...root.querySelectorAll("path, use")].flatMap((shape) => {
      if (shape.matches("use")) return [shape.x.baseVal.value, shape.y.baseVal.value];
      const length = shape.getTotalLength();
      const points = [0, 0.3, 0.5, 1].map((share) => shape.getPointAtLength(share * length));
      return points.flatMap(({ x, y }) => [x, y]);
    }),
  }));
}"""
KERNEL = "jupyterapp.shell.currentWidget.sessionContext.session.kernel"


@pytest.fixture(scope="module")
def directory(tmp_path_factory):
    return tmp_path_factory.mktemp("work")


@pytest.fixture(scope="module")
def shared_lab(directory):
    with lab_session(directory) as lab:
        lab.open_blank(directory)
        yield lab


@pytest.fixture
def lab(shared_lab):
    yield shared_lab
    shared_lab.page.set_viewport_size({"width": 1280, "height": 720})
    shared_lab.delay_network(0)


def show_explorer(lab, code):
    lab.run_cells(f"{IMPORTS}\n{code}")
    return ExplorerLocator(lab.explorers())


def find_pictures(lab):
    return lab.page.locator(f"{PANEL} .jp-OutputArea img").filter(visible=True)


def run_in_kernel(lab, code):
    """Print something in the kernel, and leave the notebook as it is."""
    return lab.page.evaluate(
        """async (code) => {
          const { kernel } = window.jupyterapp.shell.currentWidget.sessionContext.session;
          const future = kernel.requestExecute({ code });
          let printed = "";
          future.onIOPub = ({ content }) => (printed += content.text ?? content.evalue ?? "");
          await future.done;
          return printed.trim();
        }""",
        code,
    )


@pytest.mark.parametrize("ending", ["", ";", "\nprint('after')"])
def test_explorer_displays_once_for_any_last_statement(lab, ending):
    expect(show_explorer(lab, f"explore_warm_up(){ending}").reading).to_contain_text("4 of 5")
    expect(find_pictures(lab)).to_have_count(1)


def test_stored_explorer_redisplays_and_syncs_with_python(lab):
    lab.run_cells(f"{IMPORTS}\nstored = explore_warm_up()", "stored")
    expect(lab.explorers()).to_have_count(2)
    first, second = (ExplorerLocator(each) for each in lab.explorers().all())
    first.slider("Threshold").press("Home")
    expect(second.reading).to_contain_text("mistake: 5 of 5")
    assert run_in_kernel(lab, "print(stored.controls['threshold'].value)") == "0.0"
    run_in_kernel(lab, "stored.controls['threshold'].value = 0.93")
    expect(first.box("Threshold")).to_have_value("0.93")
    expect(first.reading).to_contain_text("blocked: 1 of 5")


@pytest.mark.parametrize("mode", ["edit", "command"])
@pytest.mark.parametrize("part", ["bar", "picture"])
def test_the_arrow_keys_move_a_slider_after_a_click_from_another_cell(lab, part, mode):
    lab.run_cells(f"{IMPORTS}\nexplore_warm_up()", "pass")
    explorer = ExplorerLocator(lab.explorers())
    lab.command(f"notebook:enter-{mode}-mode")
    if part == "bar":
        explorer.slider("Threshold").click(position={"x": 2, "y": 12})
    else:
        explorer.drag(0, -500)
    # The notebook moves the focus a moment after its active cell changes.
    lab.page.wait_for_timeout(200)
    for key in ("ArrowRight", "ArrowRight", "ArrowUp", "ArrowLeft", "ArrowRight"):
        lab.page.keyboard.press(key)
    expect(explorer.slider("Threshold")).to_have_attribute("aria-valuetext", "0.15")
    expect(explorer.reading).to_contain_text("mistake: 3 of 5")


def test_slider_captures_its_keys_and_propagates_page_down(lab):
    explorer = show_explorer(lab, "explore_warm_up()")
    # This is where Notebook 7 listens for its shortcuts.
    lab.page.evaluate(
        "receivedKeys = [],"
        "document.addEventListener('keydown', ({ key }) => receivedKeys.push(key), true)"
    )
    for key in ("ArrowLeft", "End", "PageDown"):
        explorer.slider("Threshold").press(key)
    assert lab.page.evaluate("receivedKeys") == ["PageDown"]


def test_buttons_and_choices_work_from_the_keyboard(lab):
    explorer = show_explorer(lab, DIGITS)
    explorer.element.get_by_role("button", name="Optimist").press("Enter")
    expect(explorer.reading).to_contain_text("877 of 1,797 flagged")
    explorer = show_explorer(lab, "explore_kit()")
    metrics = explorer.element.get_by_role("radiogroup", name="Metric")
    metrics.get_by_role("radio", name="Recall").click()
    lab.page.keyboard.press("ArrowRight")
    expect(explorer.reading).to_contain_text("accuracy is 0.850")


@pytest.mark.parametrize(
    ("code", "name", "expected_by_input"),
    [
        (DIGITS, "Threshold", {"0.37": "0.37:", "0,9": "0.9:", "1e-3": "877 of", "7": "1: 0 of"}),
        ("explore_plane()", "β", {"3": "With β = 3, Fβ is 0.750", "２": "With β = 2,"}),
        ("explore_kit()", "True negatives", {"100": "TN = 100", "1,000": "TN = 991"}),
        ("explore_screening()", "Prevalence", {"10": "90.9%", "4 %": "78.9%", "0.1": "8.3%"}),
        ("explore_screening()", "Sensitivity", {"100": "50.3%", "0.9": "47.6%"}),
        ("explore_lazy()", "Prevalence", {"12.4": "0 of 12.", "0.7": "0 of 1.", "1/4": "0 of 25."}),
        ("explore_plane()", "Precision", {"6/8": "F1 is 0.818", "1 / 3": "mean is 0.617"}),
        (INTEGER_SCORES, "Threshold", {"7.4": "7.4: 3 of 10", "7": "7: 4 of 10"}),
    ],
)
def test_a_typed_number_moves_the_figure_there(lab, code, name, expected_by_input):
    explorer = show_explorer(lab, code)
    for text, expected in expected_by_input.items():
        explorer.type(name, text)
        expect(explorer.frame.or_(explorer.reading).filter(has_text=expected)).not_to_have_count(0)
        expect(explorer.slider(name)).to_be_focused()


@pytest.mark.parametrize("text", ["dd", "1/0", "1/2/3", "3/"])
def test_invalid_number_shows_an_error_and_keeps_the_value(lab, text):
    explorer = show_explorer(lab, "explore_plane()")
    explorer.type("β", text)
    expect(explorer.box("β")).to_have_js_property(
        "validationMessage", "Type a number from 0.1 to 10."
    )
    lab.page.keyboard.press("Escape")
    expect(explorer.box("β")).to_have_value("1")


@pytest.mark.parametrize(
    ("code", "grip", "offset", "values"),
    [
        (DIGITS, 0, (-900, 0), {"Threshold": "0"}),
        (DIGITS, 1, (200, 200), {"Threshold": "0"}),
        ("explore_plane()", 0, (200, 200), {"Precision": "0.01", "Recall": "1.00"}),
        ("explore_ladders()", 0, (30, -300), {"Height a": "100", "Height b": "90"}),
        ("explore_ranking()", 0, (0, 60), {"Emails flagged": "6"}),
        ("explore_top_k()", 1, (0, 72), {"K": "40"}),
    ],
)
def test_a_drag_sets_the_controls_and_leaves_the_keys_working(lab, code, grip, offset, values):
    explorer = show_explorer(lab, code)
    explorer.drag(grip, *offset)
    for name, value in values.items():
        expect(explorer.box(name)).to_have_value(value)
    expect(explorer.slider(next(iter(values)))).to_be_focused()


def test_touch_drags_a_grip_and_scrolls_elsewhere(lab):
    explorer = show_explorer(lab, "explore_plane()")
    x, y = explorer.grip()
    explorer.swipe((x - 200, y), down=-100)
    expect(explorer.box("Recall")).to_have_value("0.90")
    explorer.swipe(explorer.grip(), right=150, down=120)
    expect(explorer.reading).to_contain_text("The arithmetic mean is 0.505")


def test_fast_drag_with_network_delay_ends_on_its_last_frame(lab):
    explorer = show_explorer(lab, "explore_ladders()")
    lab.delay_network(100)
    explorer.drag(0, down=-60, steps=40)
    explorer.settle()
    height = int(explorer.box("Height a").input_value())
    assert height > 40
    assert f"is {2 / (1 / height + 1 / 90):.3g} long" in explorer.reading.inner_text()


@pytest.mark.parametrize("beta", ["1", "0.25", "3.5"])
def test_plane_drag_needs_no_kernel_and_matches_the_frames_from_python(lab, beta):
    explorer, reference = show_explorer(lab, "explore_plane()"), explore_plane()
    explorer.type("β", beta)
    explorer.settle()
    lab.delay_network(10**9)
    for right, down in [(-300, -150), (-400, 400), (37, -61), (600, -600), (-95, 120)]:
        explorer.drag(0, right, down, steps=2)
        explorer.settle()
        for name, label in {"precision": "Precision", "recall": "Recall", "beta": "β"}.items():
            reference.controls[name].value = float(explorer.box(label).input_value())
        frame = reference.render_frame()
        assert explorer.reading.inner_text() == frame["reading"]
        actual, expected = explorer.frame.evaluate(MEASURE_FRAMES, frame["svg"])
        assert actual["texts"] == expected["texts"]
        assert actual["coordinates"] == pytest.approx(expected["coordinates"], abs=0.6)


def test_request_is_retried_after_a_timeout(lab):
    explorer = show_explorer(lab, "explore_warm_up()")
    lab.delay_network(10**9)
    explorer.slider("Threshold").press("End")
    expect(explorer.notice).to_contain_text("Waiting for Python")
    lab.delay_network(0)
    expect(explorer.reading).to_contain_text("blocked: 0 of 5")
    expect(explorer.notice).to_be_hidden()


def test_running_cell_keeps_its_figure_and_blocks_prefetching(lab, directory):
    explorer = show_explorer(lab, "stored = explore_lazy()")
    # The kernel takes the browser's messages whenever a cell awaits.
    busy = """
import asyncio, os, matplotlib.pyplot as plt
drawn, frame = [], stored.render_frame
stored.render_frame = lambda *position: drawn.append(position) or frame(*position)
plt.plot([0, 1]); open("started", "w").close()
while not os.path.exists("finish"): await asyncio.sleep(0.02)
outcome = len(drawn), len(plt.get_fignums())"""
    lab.page.evaluate(f"code => void {KERNEL}.requestExecute({{ code }})", busy)
    while not (directory / "started").exists():
        lab.page.wait_for_timeout(20)
    try:
        explorer.slider("Prevalence").press("End")
        expect(explorer.reading).to_contain_text("0 of 100")
    finally:
        (directory / "finish").touch()
    assert run_in_kernel(lab, "print(outcome)") == "(1, 1)"


def test_labels_stay_readable_in_a_narrow_window(lab):
    explorer = show_explorer(lab, DIGITS)
    lab.page.set_viewport_size({"width": 640, "height": 720})
    expect(explorer.frame.locator("svg")).to_have_attribute("viewBox", re.compile("^0 0 316"))
    assert explorer.smallest_label() >= 11
    explorer.drag(0, 300)
    expect(explorer.reading).to_contain_text("undefined")


def test_a_moving_label_keeps_its_alpha_and_italics(lab):
    look = "stored.moving[-1].set(alpha=0.5, style='italic')"
    explorer = show_explorer(lab, f"stored = explore_warm_up()\n{look}")
    explorer.slider("Threshold").press("Home")
    expect(explorer.frame.locator("text")).to_have_css("font-style", "italic")
    expect(explorer.frame.locator("text")).to_have_css("opacity", "0.5")


def test_a_rare_event_opens_with_something_flagged(lab):
    scores = "y, scores = simulated(50_000, prevalence=0.002, separation=1)"
    explorer = show_explorer(lab, f"{scores}\nexplore_threshold(y, scores / scores.max() * 0.045)")
    expect(explorer.reading).to_contain_text(re.compile(r"Threshold 0\.0\d+: [1-9]"))
    expect(explorer.frame).not_to_contain_text("1.00")


def test_one_control_is_live_from_a_file_with_no_kernel(lab, tmp_path):
    file = tmp_path / "page.html"
    fragments = explore_warm_up().standalone_html() + explore_warm_up().standalone_html()
    file.write_text(f'<!doctype html><meta charset="utf-8">{fragments}', "utf-8")
    with lab.page.context.browser.new_context(offline=True) as context:
        page = context.new_page()
        page.goto(file.as_uri())
        first, second = (ExplorerLocator(page.locator(".course-explorer").nth(n)) for n in (0, 1))
        first.drag(0, 600)
        expect(first.reading).to_contain_text("blocked: 0 of 5")
        expect(second.reading).to_contain_text("blocked: 4 of 5")
        second.type("Threshold", "0.26")
        expect(second.box("Threshold")).to_have_value("0.25")
