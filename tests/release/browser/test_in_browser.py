"""The browser edition in Chromium: running, touch, failures, and keeping the student's work."""

import json
import re
import shutil
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from course_lib import explorers
from tests.browser.explorer_page import DIGITS, IMPORTS, ExplorerLocator
from tests.browser.lab import CHROMIUM
from tests.course_driver import run_course
from tests.release.browser.site_driver import TIMEOUT_MS, NotebookPage, StaticServer, launch_browser
from tests.release.browser.site_factory import create_class_folder, release_site
from tests.submission_factory import read_rows

EXERCISE = "exercises/20_parcels.ipynb"
ANSWER = "monday_precision ="
OFFICIAL_URL = "https://cdn.jsdelivr.net/pyodide/v314.0.8/full/"

expect.set_options(timeout=TIMEOUT_MS)


@pytest.fixture(scope="module")
def class_folder(tmp_path_factory, pyodide_directory):
    if not CHROMIUM:
        pytest.skip("there is no Chromium on PATH")
    directory = create_class_folder(tmp_path_factory.mktemp("class"), '["merge3"]')
    release_site(
        directory, f"--browser --lessons 2,20 --pyodide {pyodide_directory} --out host/spring"
    )
    return directory


@pytest.fixture(scope="module")
def browser(class_folder):
    with launch_browser() as browser:
        yield browser


@pytest.fixture
def server(class_folder):
    with StaticServer(class_folder / "host") as server:
        yield server


@pytest.fixture
def create_context(browser):
    def create(width=1280, **options):
        return browser.new_context(viewport={"width": width, "height": 800}, **options)

    yield create
    for context in browser.contexts:
        context.close()


@pytest.fixture
def open_without_python(server, create_context):
    """Open tabs of one browser profile. Storage needs no Python, which is slow to start."""
    server.missing_patterns.append("pyodide.mjs")
    context = create_context()

    def open_tab(site="spring", init_script=""):
        page = context.new_page()
        page.add_init_script(init_script)
        page.goto(f"{server.url}/{site}/en/run/notebooks/index.html?path={EXERCISE}")
        return NotebookPage(page).wait_until_open()

    return open_tab


def type_answer(tab, value):
    tab.show_cell(ANSWER).locator(".cm-content").click()
    tab.page.keyboard.press("ControlOrMeta+a")
    tab.page.keyboard.insert_text(f"{ANSWER} {value}")


def wait_until_saved(tab):
    expect(tab.page.get_by_text("Saved in this browser")).to_be_visible()


def get_answer(notebook):
    return next(c["source"] for c in notebook["cells"] if c["id"] == "answer-20-1")


def download_work(tab, directory):
    with tab.page.expect_download() as event:
        tab.page.get_by_role("button", name="Download my work").click()
    event.value.save_as(path := directory / event.value.suggested_filename)
    return path


def upload_work(tab, path):
    with tab.page.expect_file_chooser() as event:
        tab.page.get_by_role("button", name="Load my work", exact=True).click()
    event.value.set_files(path)


def read_backup(tab):
    path = tab.page.locator("[data-state=replaced]:visible samp").inner_text()
    script = "path => jupyterapp.serviceManager.contents.get(path, { content: true })"
    return tab.page.evaluate(script, path)["content"]


def tap_run(tab):
    tab.page.locator("[data-command='notebook:run-cell-and-select-next']:visible").tap()


def test_student_answers_on_a_phone_with_no_other_host(
    server, create_context, class_folder, tmp_path
):
    context = create_context(390, has_touch=True, is_mobile=True)
    hosts = set()
    context.on("request", lambda request: hosts.add(urlsplit(request.url).hostname))
    tab = NotebookPage(page := context.new_page())
    page.goto(f"{server.url}/spring/en/20_parcels_exercises.html")
    assert page.workers == []
    page.get_by_role("link", name="Run in your browser").tap()
    expect(page.locator("#course-progress")).to_contain_text("MB", use_inner_text=True)
    tab.wait_until_open().run_through("np.loadtxt")
    assert tab.execute("len(damaged)") == "6"
    expect(page.locator("#course-progress")).to_be_hidden()

    tab.show_cell(ANSWER).locator(".cm-content").tap()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type(f"{ANSWER} flagged[damaged == 1].mean()")
    tap_run(tab)
    tap_run(tab)
    verdict = tab.show_cell('check("20.1"').get_by_role("status")
    expect(verdict).to_contain_text("recall")
    assert verdict.bounding_box()["width"] > 300
    assert page.evaluate("document.documentElement.scrollWidth") == 390

    assert "parcels that were flagged" in tab.execute('hint("20.1")')
    assert "20.1" in tab.execute('progress("20")')
    assert "practice_answer" in tab.execute('from course_lib import practice; practice("02")')
    assert tab.execute("import merge3; merge3.Merge3.__name__") == "'Merge3'"

    type_answer(tab, 0.75)
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    expect(tab.run_through('check("20.1"').get_by_role("status")).to_contain_text("Right")
    assert any(name.startswith("course bytecode") for name in page.evaluate("caches.keys()"))

    (tmp_path / "class/kim").mkdir(parents=True)
    download_work(tab, tmp_path / "class/kim")
    shutil.copytree(class_folder, tmp_path / "course", ignore=shutil.ignore_patterns("host"))
    run_course(tmp_path / "course", "grade ../class --out ../graded")
    [row] = read_rows(tmp_path / "graded/grades.csv")
    assert (float(row["score"]), float(row["max_score"])) == (1, 1)
    assert hosts - {None} == {"127.0.0.1"}


def test_korean_lesson_runs_on_a_tablet_with_the_official_distribution(
    tmp_path, create_context, pyodide_directory
):
    release_site(tmp_path, "--browser --lang ko --lessons 5")
    # The offline distribution answers in place of the CDN, with one more package to load on demand.
    lock = json.loads((pyodide_directory / "pyodide-lock.json").read_bytes())
    lock["packages"]["scipy"] = lock["packages"]["parso"] | {"name": "scipy"}
    requested = []

    def serve_distribution(route):
        requested.append(filename := route.request.url.removeprefix(OFFICIAL_URL))
        body = {"json": lock} if "lock" in filename else {"path": pyodide_directory / filename}
        route.fulfill(**body, headers={"Access-Control-Allow-Origin": "*"})

    context = create_context(820, has_touch=True, is_mobile=True)
    context.route(f"{OFFICIAL_URL}*", serve_distribution)
    with StaticServer(tmp_path) as server:
        tab = NotebookPage(page := context.new_page())
        with page.expect_response(re.compile("matplotlib-3")):  # While the student reads.
            page.goto(f"{server.url}/site/ko/05_thresholds.html")
        page.get_by_role("link", name="브라우저에서 실행").first.tap()
        tab.wait_until_open()
        expect(page.get_by_role("menuitem", name="파일")).to_be_visible()

        assert page.evaluate(
            "[...document.fonts].some(f => f.family.includes('Toolbar') && f.status == 'loaded')"
        )

        explorer = ExplorerLocator(tab.run_through("explore_").locator(".course-explorer"))
        explorer.settle()
        reading = explorer.reading.inner_text()
        assert re.search("[가-힣]", reading)
        explorer.swipe(explorer.grip(), right=-60, down=60)
        expect(explorer.reading).not_to_have_text(reading)

        fold = page.locator(".jp-MarkdownCell details").first
        fold.locator("summary").first.tap()
        expect(fold).to_have_attribute("open", "")
        page.locator("[data-command='course:present']:visible").tap()
        expect(page.locator(".course-deck-controls")).to_be_visible()
        expect(page.locator("#course-toolbar")).to_be_hidden()
        page.keyboard.press("Escape")

        assert not [name for name in requested if "parso" in name or "jedi" in name]
        assert tab.execute("__import__('parso').__name__") == "'parso'"

        tab.execute(IMPORTS)
        for name in dir(explorers):
            output = tab.execute(DIGITS if name == "explore_threshold" else f"{name}()")
            if "No module named" not in output:  # The distribution may lack pandas.
                assert re.search("[가-힣]", output) and "Traceback" not in output, output


@pytest.mark.parametrize("filename", ["pyodide.asm.wasm", "python.zip"])
def test_failed_download_is_named(server, create_context, filename):
    server.missing_patterns += [filename, "bundle.js"]
    page = create_context().new_page()
    page.goto(f"{server.url}/spring/en/run/notebooks/index.html?path={EXERCISE}")
    expect(page.get_by_role("alert")).to_contain_text(re.compile(f"{filename}.*HTTP 404"))
    expect(page.locator("#course-progress")).to_be_hidden()


def test_site_opened_as_a_file_says_that_it_needs_a_server(create_context, class_folder):
    page = create_context().new_page()
    page.goto((class_folder / "host/spring/en/20_parcels_exercises.html").as_uri())
    page.get_by_role("link", name="Run in your browser").click()
    expect(page.get_by_role("alert")).to_contain_text("web server")


def test_work_survives_a_second_tab_a_closed_tab_and_the_next_release(
    open_without_python, class_folder, request
):
    first = open_without_python()
    type_answer(first, 0.1)
    wait_until_saved(first)
    second = open_without_python()
    assert get_answer(second.get_notebook()) == f"{ANSWER} 0.1"
    type_answer(second, 0.2)
    wait_until_saved(second)
    expect(first.page.get_by_role("dialog")).to_contain_text("another tab")
    first.page.evaluate("jupyterapp.shell.currentWidget.context.save()")
    second.page.close()

    path = class_folder / "host/spring/en/run/files" / EXERCISE
    original = path.read_text()
    request.addfinalizer(lambda: path.write_text(original))
    built = json.loads(original)["metadata"]["course"]["built"]
    path.write_text(original.replace(built, "next").replace("Monday's", "Friday's"))
    with first.page.expect_navigation():
        first.page.get_by_role("button", name="Continue here").click()
    assert get_answer(first.wait_until_open().get_notebook()) == f"{ANSWER} 0.2"
    first.page.get_by_role("button", name="Open the new version").click()
    expect(first.page.get_by_role("heading", name="Friday's")).to_be_visible()
    assert get_answer(read_backup(first)) == f"{ANSWER} 0.2"


def test_other_class_has_its_own_storage_and_loads_a_download(
    open_without_python, class_folder, tmp_path
):
    spring = open_without_python()
    type_answer(spring, 0.1)
    wait_until_saved(spring)
    shutil.copytree(class_folder / "host/spring", class_folder / "host/autumn")
    autumn = open_without_python("autumn", "navigator.storage.persist = () => window.asked = true")
    assert get_answer(autumn.get_notebook()) == f"{ANSWER} ..."
    expect(spring.page.get_by_role("dialog")).to_be_hidden()
    type_answer(autumn, 0.2)
    assert autumn.page.evaluate("window.asked")

    upload_work(autumn, class_folder / "course.toml")
    expect(autumn.page.get_by_text("is not a notebook")).to_be_visible()
    upload_work(autumn, download_work(spring, tmp_path))
    assert get_answer(read_backup(autumn)) == f"{ANSWER} 0.2"
    wait_until_saved(autumn)
    autumn.page.reload()
    assert get_answer(autumn.wait_until_open().get_notebook()) == f"{ANSWER} 0.1"


@pytest.mark.parametrize(
    "init_script",
    [
        "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') }",
        "addEventListener('keydown', () => IDBObjectStore.prototype.put = () => {"
        " throw new DOMException('', 'QuotaExceededError') }, true)",
    ],
    ids=["blocked", "full"],
)
def test_unavailable_storage_warns_and_download_still_works(
    open_without_python, tmp_path, init_script
):
    tab = open_without_python(init_script=init_script)
    type_answer(tab, 0.1)
    expect(tab.page.get_by_text("cannot save your work")).to_be_visible()
    expect(tab.page.get_by_text("Saved in this browser")).to_be_hidden()
    assert get_answer(json.loads(download_work(tab, tmp_path).read_bytes())) == f"{ANSWER} 0.1"
