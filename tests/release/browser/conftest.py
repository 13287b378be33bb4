from pathlib import Path

import pytest

from tests.release.browser.site_driver import PYODIDE


@pytest.fixture(scope="session")
def pyodide_directory():
    if not PYODIDE:
        pytest.skip("COURSE_TEST_PYODIDE does not name a Pyodide distribution; see .ci/pyodide")
    return Path(PYODIDE).resolve()
