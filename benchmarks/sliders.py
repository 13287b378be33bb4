"""Key press or drag to new picture, in real JupyterLab: `python -m benchmarks.sliders`.

Keys and the mouse are real input events. A control gets the focus a quarter of a second before its
first key, and its first keys go to stops that it has not shown before. Every explorer in
`course_lib.explorers` is included.
"""

import random
import shutil
from collections.abc import Iterator
from itertools import cycle, islice
from math import sin, tau
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import typer
from playwright.sync_api import Locator
from rich.console import Console
from rich.table import Table

from course_lib import explorers
from tests.browser.explorer_page import DIGITS, IMPORTS, ExplorerLocator
from tests.browser.lab import PANEL, Lab, lab_session

HERE = Path(__file__).parent
PEERS = {
    "ipympl": "%matplotlib widget\nwith_ipympl(*simulated(10**4))",
    "interact": "%matplotlib inline\nwith_interact(*simulated(10**4))",
}
EXPLORERS = {name.removeprefix("explore_"): f"{name}()" for name in dir(explorers)} | {
    "threshold": DIGITS,
    "threshold, 10⁶ items": "explore_threshold(*simulated(10**6))",
}
# Each drag oscillates its first grip this many pixels to the right and down, and as far back.
DRAGS = {"threshold": (170, 0), "ladders": (0, -80), "plane": (-150, -80)}
DRAG_SECONDS, DELAY_MS = 1.25, 100
# What has the focus, and the key that is pressed.
Inputs = list[tuple[Locator, str]]


def _time_key_presses(lab: Lab, inputs: Inputs, steps: int) -> float:
    inputs[0][0].focus()
    lab.page.wait_for_timeout(250)
    times = []
    for control, key in islice(cycle(inputs), steps):
        control.focus()
        lab.page.evaluate("stopwatch.arm()")
        # An uneven pause keeps the steps from locking on to the screen's refresh.
        lab.page.wait_for_timeout(random.uniform(60, 77))
        lab.page.keyboard.press(key)
        times.append(lab.page.evaluate("stopwatch.step"))
    return median(times)


def _plan_key_presses(control: Locator, stop: int, last: int) -> Inputs:
    keys = ["ArrowRight", "ArrowLeft"][:: 1 if stop < last / 2 else -1]
    step_count = max(stop, last - stop)
    return [(control, key) for key in keys for _step in range(step_count)]


def _time_peers(lab: Lab, steps: int) -> Iterator[tuple[str, float]]:
    for name, code in PEERS.items():
        lab.run_cells(f"{IMPORTS}\nfrom slider_peers import *", code)
        handle = lab.page.locator(f"{PANEL} .noUi-handle")
        stop, last = (int(float(handle.get_attribute(f"aria-value{x}"))) for x in ("now", "max"))
        lab.page.wait_for_timeout(1000)
        yield name, _time_key_presses(lab, _plan_key_presses(handle, stop, last), steps)


def _show_explorer(lab: Lab, name: str) -> ExplorerLocator:
    lab.run_cells(f"{IMPORTS}\n{EXPLORERS[name]}")
    return ExplorerLocator(lab.explorers())


def _list_controls(explorer: ExplorerLocator) -> Iterator[tuple[str, Inputs]]:
    for slider in explorer.element.get_by_role("slider").all():
        stop, last = int(slider.input_value()), int(slider.get_attribute("max"))
        yield slider.get_attribute("aria-label"), _plan_key_presses(slider, stop, last)
    for row in explorer.element.get_by_role("radiogroup").all():
        yield row.get_attribute("aria-label"), [(row.locator(":checked"), "ArrowRight")]
    if presets := explorer.element.get_by_role("button").all():
        presets[-1].press("Enter")
        yield "presets", [(button, "Enter") for button in presets]


def _time_drag(lab: Lab, name: str, delay: int) -> list[str]:
    """Oscillate a grip of a new explorer, starting as soon as the mouse is on it."""
    explorer, mouse = _show_explorer(lab, name), lab.page.mouse
    (x, y), (right, down) = explorer.grip(), DRAGS[name]
    lab.delay_network(delay)
    received = lab.page.evaluate("stopwatch.arm(), window.received")
    mouse.move(x, y)
    mouse.down()
    start = perf_counter()
    while (elapsed := perf_counter() - start) < DRAG_SECONDS:
        # At these rates the mouse never retraces its path, and is still moving fast at the end.
        mouse.move(x + right * sin(0.85 * tau * elapsed), y + down * sin(1.3 * tau * elapsed))
        lab.page.wait_for_timeout(max(0, 1000 * (start + elapsed - perf_counter()) + 15))
    mouse.up()
    explorer.settle()
    lab.page.wait_for_timeout(2 * delay + 100)
    timestamps = lab.page.evaluate("({ inputs: stopwatch.inputs, pictures: stopwatch.pictures })")
    received = lab.page.evaluate("window.received") - received
    lab.delay_network(0)
    moves, pictures = timestamps["inputs"][:-1], timestamps["pictures"]
    lag = max(0, pictures[-1] - moves[-1])
    figures = len(moves) / DRAG_SECONDS, len(pictures) / DRAG_SECONDS, lag, received / 1000
    return [name, str(delay), *(f"{figure:.0f}" for figure in figures)]


def main(only: str = "", steps: int = 16, drags: bool = True) -> None:
    """Time the peers, then every control of the explorers whose names start with `only`."""
    key_table = Table("control", "median ms", "× ipympl", "× interact")
    drag_table = Table(
        "drag", "delay, ms", "moves/s", "pictures/s", "last move to picture, ms", "kB"
    )
    with TemporaryDirectory() as directory, lab_session(directory, height=900) as lab:
        shutil.copy(HERE / "slider_peers.py", directory)
        lab.open_blank(directory)
        lab.page.evaluate((HERE / "stopwatch.js").read_text("utf-8"))
        times = dict(_time_peers(lab, steps))
        for name in (name for name in EXPLORERS if name.startswith(tuple(only.split(",")))):
            for label, inputs in _list_controls(_show_explorer(lab, name)):
                times[f"{name}: {label}"] = _time_key_presses(lab, inputs, steps)
        for name in DRAGS if drags else ():
            for delay in (0, DELAY_MS):
                drag_table.add_row(*_time_drag(lab, name, delay))
        lab.delay_network(DELAY_MS)
        label, inputs = next(_list_controls(_show_explorer(lab, "threshold")))
        times[f"threshold: {label}, with {DELAY_MS} ms of delay"] = _time_key_presses(
            lab, inputs, steps
        )
    for name, ms in times.items():
        key_table.add_row(name, f"{ms:.1f}", *(f"{times[peer] / ms:.1f}" for peer in PEERS))
    Console(width=110).print(key_table, drag_table)


if __name__ == "__main__":
    typer.run(main)
