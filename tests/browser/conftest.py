"""A fresh copy of the sample lesson for each test, in one JupyterLab for each file."""

import os
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.browser.lab import CHROMIUM, lab_session
from tests.browser.sample import write_sample

expect.set_options(timeout=60_000)


def pytest_runtest_setup():
    if not CHROMIUM and not os.environ.get("CI"):
        pytest.skip("there is no Chromium on PATH")


@pytest.fixture(scope="module")
def lab_and_directory(tmp_path_factory):
    directory = tmp_path_factory.mktemp("work")
    with lab_session(directory) as lab:
        lab.open_blank(directory)
        yield lab, directory


@pytest.fixture
def sample(lab_and_directory):
    lab, directory = lab_and_directory
    write_sample(path := directory / f"{uuid4()}.ipynb")
    lab.page.evaluate("[...jupyterapp.shell.widgets('main')].forEach((tab) => tab.dispose())")
    lab.command("docmanager:open", path=path.name)
    lab.wait_for_kernel()
    yield lab
    lab.shut_down_kernels()
