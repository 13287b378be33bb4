"""An explorer that cannot move says what to do, whatever the cause."""

import json
import re
from copy import deepcopy

import nbformat
import pytest
from playwright.sync_api import expect

from course_tools.authoring.sources import METADATA
from tests.browser.explorer_page import DIGITS, IMPORTS, ExplorerLocator
from tests.browser.lab import PANEL

RERUN_ADVICE = "run the cells above it and then this one"


def reopen_notebook(lab, name):
    lab.page.evaluate("[...jupyterapp.shell.widgets('main')].forEach((tab) => tab.dispose())")
    lab.command("docmanager:open", path=name)
    lab.wait_for_kernel()


@pytest.fixture
def lab(lab_and_directory, request):
    lab, directory = lab_and_directory
    name = f"{request.node.originalname}.ipynb"
    nbformat.write(nbformat.v4.new_notebook(metadata=METADATA), directory / name)
    reopen_notebook(lab, name)
    yield lab
    lab.command("docmanager:save")
    lab.shut_down_kernels()
    lab.page.unroute_all()


@pytest.fixture
def notebook_path(lab_and_directory, request):
    return lab_and_directory[1] / f"{request.node.originalname}.ipynb"


def find_visible_text(lab, text):
    return lab.page.get_by_text(text).filter(visible=True)


def find_pictures(lab):
    return lab.page.locator(f"{PANEL} .jp-OutputArea img").filter(visible=True)


def save_and_shut_down(lab):
    lab.command("docmanager:save")
    lab.shut_down_kernels()


@pytest.mark.parametrize("event", ["restart", "shutdown"])
def test_lost_kernel_locks_the_controls_and_the_advice_works(lab, event):
    lab.run_cells(IMPORTS, "explore_warm_up()")
    explorer = ExplorerLocator(lab.explorers())
    context = "jupyterapp.shell.currentWidget.sessionContext"
    if event == "restart":
        lab.page.evaluate(f"{context}.restartKernel()")
    else:
        lab.command("kernelmenu:shutdown")
    expect(find_visible_text(lab, RERUN_ADVICE)).to_have_count(1)
    expect(find_pictures(lab)).to_have_count(1)
    expect(explorer.slider("Threshold")).to_be_disabled()
    if event == "shutdown":
        lab.page.evaluate(f"async () => void await {context}.changeKernel({{ name: 'python3' }})")
    lab.wait_for_kernel()
    lab.run_all()
    explorer.slider("Threshold").press("End")
    expect(explorer.reading).to_contain_text("blocked: 0 of 5")
    expect(find_visible_text(lab, RERUN_ADVICE)).to_have_count(0)


def test_saved_notebook_holds_no_frames_and_reopens_with_its_picture(lab, notebook_path):
    lab.run_cells(IMPORTS, DIGITS)
    explorer = ExplorerLocator(lab.explorers())
    explorer.drag(0, 200)
    explorer.settle()
    save_and_shut_down(lab)
    saved = notebook_path.read_text("utf-8")
    assert "<svg" not in saved
    assert "widgets" not in json.loads(saved)["metadata"]
    reopen_notebook(lab, notebook_path.name)
    expect(lab.page.get_by_text("Error displaying widget")).to_be_attached()
    expect(lab.page.get_by_text("Error displaying widget")).to_be_hidden()
    expect(find_visible_text(lab, RERUN_ADVICE)).to_have_count(1)
    expect(find_visible_text(lab, "anywidget")).to_have_count(0)
    expect(find_pictures(lab)).to_have_count(1)
    expect(find_pictures(lab)).to_have_attribute("alt", re.compile("155 of 1,797 flagged"))
    assert find_pictures(lab).bounding_box()["width"] == 900


def test_half_run_lesson_reopens_with_advice(lab, notebook_path):
    lab.run_cells(IMPORTS, "explore_warm_up()")
    ExplorerLocator(lab.explorers())
    save_and_shut_down(lab)
    # A half-run lesson is untrusted, and its later cells hold only the picture that the build kept.
    notebook = nbformat.read(notebook_path, 4)
    built_output = deepcopy(notebook.cells[1].outputs[0])
    built_output.data = {"image/png": built_output.data["image/png"]}
    notebook.cells.append(nbformat.v4.new_code_cell("explore_warm_up()", outputs=[built_output]))
    nbformat.write(notebook, notebook_path)
    reopen_notebook(lab, notebook_path.name)
    expect(find_pictures(lab)).to_have_count(2)
    expect(find_visible_text(lab, RERUN_ADVICE)).to_have_count(2)


@pytest.mark.parametrize("blocked", ["anywidget", "anywidget|@jupyter-widgets|classifier-course"])
def test_server_without_anywidget_names_the_package(lab, notebook_path, blocked):
    lab.page.route(re.compile(f"/extensions/({blocked})"), lambda route: route.abort())
    lab.open(notebook_path.name)
    lab.run_cells(IMPORTS, "explore_warm_up()")
    expect(find_visible_text(lab, "pip install anywidget")).to_have_count(1)
    expect(find_visible_text(lab, RERUN_ADVICE)).to_have_count(0)
    expect(find_pictures(lab)).to_have_count(1)
