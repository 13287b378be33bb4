"""What `course release --browser` writes and rejects. These tests need no Pyodide."""

import json
from io import BytesIO
from pathlib import PurePosixPath
from urllib.parse import parse_qs, urlsplit
from zipfile import ZipFile

import pytest
from bs4 import BeautifulSoup

from course_tools.release.browser.distribution import RUNTIME_FILES, read_distribution
from course_tools.release.browser.edition import KERNEL_PACKAGES, PLOTTING_PACKAGES
from course_tools.release.browser.pure_packages import collect_packages
from course_tools.utils.errors import CourseError
from course_tools.utils.notebooks import read_notebook
from tests.release.browser.site_factory import create_class_folder, release_site


def write_distribution(directory, names, python="3.14.2"):
    packages = {name: {"file_name": f"{name}.whl", "depends": []} for name in [*names, "six"]}
    packages[names[0]]["depends"] = ["Six"]
    directory.mkdir(exist_ok=True)
    for filename in [*RUNTIME_FILES, *(f"{name}.whl" for name in packages)]:
        (directory / filename).touch()
    lock = {"info": {"python": python}, "packages": packages}
    (directory / "pyodide-lock.json").write_text(json.dumps(lock))
    return directory


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    """A class folder with a browser edition and a handout, and what the first release printed."""
    directory = create_class_folder(tmp_path_factory.mktemp("class"), '["merge3", "msgspec"]')
    output = release_site(directory, "--browser --lessons 2,20")
    release_site(directory, "--lessons 2,20 --out handout")
    return directory, output


def test_each_page_with_code_links_to_the_notebook_that_a_handout_has(released):
    site, handout = released[0] / "site/en", released[0] / "handout"
    linked = set()
    for page in site.glob("*.html"):
        for link in BeautifulSoup(page.read_bytes(), "html.parser").select("nav a.run"):
            url = urlsplit(link["href"])
            [path] = parse_qs(url.query)["path"]
            assert (site / url.path).is_file()
            assert (site / "run/files" / path).read_bytes() == (handout / path).read_bytes()
            linked.add(handout / path)
    assert handout / "exercises/20_parcels.ipynb" in linked
    assert linked == {
        path for path in handout.rglob("*.ipynb") if read_notebook(path).join_sources("code")
    }


def test_site_has_only_the_released_keys_and_no_private_files(released):
    site = released[0] / "site"
    names = ZipFile(BytesIO((site / "en/run/course/python.zip").read_bytes())).namelist()
    keys = sorted(name for name in names if name.startswith("course_material/"))
    units = "00_start_here", "02_precision_recall", "20_parcels"
    assert keys == [f"course_material/keys/{unit}.json" for unit in units]
    assert not [name for name in names if name.startswith("course_tools")]
    assert sorted(path.name for path in (site / "en/run/files").iterdir()) == [
        "exercises",
        "notebooks",
    ]
    files = [path for path in site.rglob("*") if path.is_file()]
    assert not [path for path in files if b"damaged[flagged == 1]" in path.read_bytes()]


def test_pure_package_is_copied_and_compiled_package_gets_a_warning(released):
    directory, output = released
    names = ZipFile(directory / "site/en/run/course/python.zip").namelist()
    assert "merge3/__init__.py" in names
    assert not [name for name in names if name.startswith("msgspec") or name.endswith(".so")]
    assert "msgspec: compiled code" in output


def test_collect_packages_follows_dependencies_for_pyodides_platform():
    requirements = ["jinja2", "rich; sys_platform != 'emscripten'"]
    files, compiled = collect_packages(requirements, provided=())
    assert {path.parts[0].partition("-")[0] for path in files} == {"jinja2"}
    assert compiled == {"markupsafe"}


def test_collect_packages_names_a_package_that_is_not_installed():
    with pytest.raises(CourseError, match="not-installed-here"):
        collect_packages(["not-installed-here>=1"], provided=())


def test_read_distribution_keeps_only_the_needed_packages(tmp_path):
    directory = write_distribution(tmp_path, ["numpy", "astropy"])
    files, missing = read_distribution(directory, ["numpy", "scipy"])
    assert {path.name for path in files if path.suffix == ".whl"} == {"numpy.whl", "six.whl"}
    assert [*json.loads(files[PurePosixPath("pyodide-lock.json")])["packages"]] == ["numpy", "six"]
    assert missing == {"scipy"}


@pytest.mark.parametrize(
    ("options", "exit_code", "message"),
    [
        ("--pyodide current", 2, "goes with --browser"),
        ("--browser --html", 2, "one of"),
        ("--browser --pyodide absent", 1, "absent is not an unpacked distribution"),
        ("--browser --pyodide old", 1, "old is not an unpacked distribution"),
        ("--browser --pyodide current", 1, "msgspec cannot run in a browser"),
    ],
)
def test_invalid_release_is_rejected_and_writes_nothing(tmp_path, options, exit_code, message):
    (tmp_path / "course.toml").write_text('packages = ["msgspec"]')
    write_distribution(tmp_path / "current", KERNEL_PACKAGES + PLOTTING_PACKAGES)
    write_distribution(tmp_path / "old", KERNEL_PACKAGES + PLOTTING_PACKAGES, python="3.13.2")
    assert message in release_site(tmp_path, f"--lessons 0 {options}", exit_code)
    assert not (tmp_path / "site").exists()
