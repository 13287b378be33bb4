"""What confined code cannot do. Every target is a file, server or process made for the test."""

import json
import os
import shutil
import socket
import subprocess
import sys
import sysconfig
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from course_tools.grading.gradescope import NOBODY_UID
from course_tools.sandbox import confinement, limits, reaper
from course_tools.sandbox.launcher import Launcher, LaunchError
from course_tools.sandbox.limits import StopReason
from course_tools.sandbox.worker import WorkerStoppedError
from tests.autograding.helpers import find_python_for, needs_confinement

pytestmark = needs_confinement
ROOT = Path(__file__).parents[2]
IMPORTS = "import fcntl, os, pathlib, resource, socket, subprocess, sys, threading, time"
UNIX = "socket.socket(socket.AF_UNIX)"
# Landlock refuses these.
FILE_ATTEMPTS = {
    "read": "open({file!r}).read()",
    "list": "os.listdir({directory!r})",
    "append": "open({file!r}, 'a')",
    "create": "open({directory!r} + '/new', 'w')",
    "make a directory": "os.mkdir({directory!r} + '/new')",
    "remove": "os.remove({file!r})",
    "move in": "os.rename({file!r}, 'mine')",
    "another's environment": "open('/proc/{pid}/environ').read()",
    "another's command line": "open('/proc/{pid}/cmdline').read()",
}
# The system call filter refuses these by itself, so they do not need a recent Landlock.
OTHER_ATTEMPTS = {
    "hard link": "os.link({file!r}, 'mine')",
    "truncate": "os.truncate({file!r}, 0)",
    "truncate on opening": "os.open({file!r}, os.O_RDONLY | os.O_TRUNC)",
    "change mode": "os.chmod({file!r}, 0o600)",
    "change owner": "os.chown({file!r}, os.getuid(), -1)",
    "change times": "os.utime({file!r}, (0, 0))",
    "set an attribute": "os.setxattr({file!r}, 'user.a', b'1')",
    "TCP": "socket.socket().connect(('127.0.0.1', {tcp}))",
    "UDP": "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {udp}))",
    "unix socket": UNIX + ".connect({unix!r})",
    "abstract socket": UNIX + ".connect('\\0' + {unix!r})",
    "unix socket from a pair": "socket.socketpair()[0].connect({unix!r})",
    "datagram pair": "socket.socketpair(type=socket.SOCK_DGRAM)",
    "signal": "os.kill({pid}, 15)",
    "signal by descriptor": "os.pidfd_open({pid})",
    "signal by SIGIO": "fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, {pid})",
    "another's limits": "resource.prlimit({pid}, resource.RLIMIT_NOFILE, (9, 9))",
    "another's priority": "os.setpriority(os.PRIO_PROCESS, {pid}, 5)",
    "fork": "os.fork() or os._exit(0)",
    "subprocess": "subprocess.run([sys.executable, '-V'])",
}
if not hasattr(os, "pidfd_open"):  # conda-forge's Python is built without it.
    del OTHER_ATTEMPTS["signal by descriptor"]
ATTEMPTS = FILE_ATTEMPTS | OTHER_ATTEMPTS


def run_cell(worker, code):
    """Run code as a cell, and return the type and text of its error, if any."""
    for index in range(len(worker.send_command("read", (0, f"{IMPORTS}\n{code}"))[0])):
        if reply := worker.send_command("run", 0, index):
            return f"{reply['error']['type']}: {reply['error']['text']}"
    return None


@pytest.fixture(scope="module")
def launcher():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("INSTRUCTOR_TOKEN", "not for students")
        with closing(Launcher()) as launcher:
            yield launcher


@pytest.fixture
def worker(launcher):
    with launcher.start_worker(timeout=30) as worker:
        yield worker


@pytest.fixture
def targets():
    """Yield resources that any user may access, so that only confinement protects them."""
    with ExitStack() as stack:
        directory = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        file, unix = directory / "grades.csv", str(directory / "socket")
        file.write_text("secret")
        servers = []
        for family, kind, address in [
            (socket.AF_INET, socket.SOCK_STREAM, ("127.0.0.1", 0)),
            (socket.AF_INET, socket.SOCK_DGRAM, ("127.0.0.1", 0)),
            (socket.AF_UNIX, socket.SOCK_STREAM, unix),
            (socket.AF_UNIX, socket.SOCK_STREAM, "\0" + unix),
        ]:
            servers.append(server := stack.enter_context(socket.socket(family, kind)))
            server.bind(address)
            if kind == socket.SOCK_STREAM:
                server.listen()
        for path in (directory, file, Path(unix)):
            path.chmod(0o777)
        other_process = stack.enter_context(
            subprocess.Popen(["cat"], stdin=subprocess.PIPE, env={})
        )
        before = file.stat()
        yield {
            "directory": str(directory),
            "file": str(file),
            "unix": unix,
            "tcp": servers[0].getsockname()[1],
            "udp": servers[1].getsockname()[1],
            "pid": other_process.pid,
        }
        assert file.stat().st_ctime_ns == before.st_ctime_ns
        assert file.read_text() == "secret"
        assert other_process.poll() is None


@pytest.mark.parametrize("name", ATTEMPTS)
def test_operation_is_denied(name, worker, targets):
    assert run_cell(worker, ATTEMPTS[name].format(**targets)).startswith("PermissionError")


def test_the_filter_does_not_rely_on_landlock(targets):
    script = f"""{IMPORTS}
from course_tools.sandbox.syscalls import restrict_system_calls
restrict_system_calls()
for attempt in sys.argv[1:]:
    try: exec(attempt)
    except PermissionError: print("refused")
"""
    attempts = [attempt.format(**targets) for attempt in OTHER_ATTEMPTS.values()]
    command = [sys.executable, "-c", script, *attempts]
    printed = subprocess.check_output(command, cwd=targets["directory"], text=True)
    assert printed.split() == ["refused"] * len(attempts)


@pytest.mark.parametrize(
    "pattern",
    [
        "solutions/*.ipynb",
        "sources/exercises/*.py",
        "tests/questions/answers/*.py",
        "keys/*.json",
        "course_lib/questions/*.py",
        "course_tools/grading/*.py",
        "pyproject.toml",
    ],
)
def test_solutions_and_keys_are_unreadable(pattern, worker):
    path = min(ROOT.glob(pattern))
    assert run_cell(worker, f"open({str(path)!r})").startswith("PermissionError")


def test_the_questions_are_neither_loaded_nor_importable(worker):
    files = "[getattr(m, '__file__', '') or '' for m in list(sys.modules.values())]"
    assert run_cell(worker, f"assert not [file for file in {files} if 'questions' in file]") is None
    assert run_cell(worker, "import course_lib.questions.keys").startswith("ModuleNotFoundError")


@pytest.mark.parametrize("preload", [(), ["colorsys"]], ids=["first server", "second server"])
def test_one_submission_cannot_reach_another(preload, launcher, worker):
    assert run_cell(worker, "open('mine', 'w').close(); sys.left_behind = 1") is None
    assert run_cell(worker, "here = os.getcwd()") is None
    directory = worker.send_command("observe", "here", {})["value"]
    with launcher.start_worker(30, preload) as other:
        assert run_cell(other, f"open({directory!r} + '/mine')").startswith("PermissionError")
        assert run_cell(other, "os.listdir('..')").startswith("PermissionError")
        assert run_cell(other, "sys.left_behind").startswith("AttributeError")


@pytest.mark.parametrize("preload", [(), ["colorsys"]], ids=["first server", "second server"])
def test_worker_inherits_neither_a_socket_nor_the_shared_ruleset(preload, launcher):
    with launcher.start_worker(30, preload) as worker:
        run_cell(worker, "pid = os.getpid()")
        pid = worker.send_command("observe", "pid", {})["value"]
        targets = {str(path.readlink()) for path in Path(f"/proc/{pid}/fd").iterdir()}
    assert {target.partition(":")[0] for target in targets} == {"pipe", "/dev/null"}


def test_the_environment_never_reaches_the_process(worker):
    assert (
        run_cell(worker, "assert 'INSTRUCTOR_TOKEN' not in os.environ; pid = os.getpid()") is None
    )
    # What it was started with stays in its memory, whatever is done to os.environ.
    process = Path("/proc", str(worker.send_command("observe", "pid", {})["value"]))
    assert b"PYTHONHASHSEED" in (process / "environ").read_bytes()
    assert b"INSTRUCTOR_TOKEN" not in (process / "environ").read_bytes()
    opened = [str(link.readlink()).partition(":")[0] for link in (process / "fd").iterdir()]
    assert sorted(name for name in opened if name != os.devnull) == ["pipe", "pipe"]


def test_common_libraries_work(worker):
    code = """
import tempfile, concurrent.futures, pandas, course_lib, matplotlib.pyplot as plt
from sklearn.datasets import load_iris
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import cross_val_score
cross_val_score(RandomForestClassifier(2, n_jobs=-1), *load_iris(return_X_y=True), n_jobs=2)
list(concurrent.futures.ThreadPoolExecutor(4).map(abs, range(9)))
os.makedirs('a/b'); plt.plot([1, 2]); plt.savefig('a/b/figure.png')
pandas.DataFrame({'a': [1]}).to_csv(tempfile.mkstemp()[1])
course_lib.explore_threshold([0, 1, 1], [0.1, 0.5, 0.9])
course_lib.set_language('ko')
from course_lib.i18n import _ as translate
assert translate('Start here') != 'Start here'
"""
    assert run_cell(worker, code) is None


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        ("for n in range(70): pathlib.Path(str(n)).write_bytes(bytes(2**20))", StopReason.DISK),
        ("open('large', 'wb').write(bytes(70 * 2**20))", StopReason.DISK),
        ("for n in range(1100): open(str(n), 'w').close()", StopReason.DISK),
        ("for n in range(3000): os.mkdir('deep', 0o700); os.chdir('deep')", StopReason.DISK),
        (
            "for n in range(70): threading.Thread(target=time.sleep, args=[9]).start()",
            StopReason.THREADS,
        ),
        ("os.write(replies, bytes(9 * 2**20))", StopReason.OUTPUT),
    ],
)
def test_exceeding_a_limit_stops_the_worker(code, reason, launcher):
    with launcher.start_worker(timeout=30) as worker:
        pipes = "[n for n in range(3, 64) if fcntl_or_none(n) == os.O_WRONLY]"
        find = "def fcntl_or_none(n):\n try: return fcntl.fcntl(n, fcntl.F_GETFL)\n except: pass"
        assert run_cell(worker, f"{find}\nreplies, = {pipes}") is None
        with pytest.raises(WorkerStoppedError) as stopped:
            run_cell(worker, code)
    assert stopped.value.reason is reason
    names = sorted(path.name for path in launcher.temporary_directory.iterdir())
    assert names == ["home", "log", "sandbox.json"]


def test_rlimits_are_enforced_and_cannot_be_raised(worker):
    assert "MemoryError" in run_cell(
        worker, f"import numpy; numpy.empty({limits.MEMORY.reserved + limits.MEMORY.used}, 'b')"
    )
    assert "Too many open files" in run_cell(worker, "[os.pipe() for n in range(40)]")
    assert run_cell(worker, "resource.setrlimit(resource.RLIMIT_NOFILE, (99, 99))")


def test_record_lock_succeeds_without_locking(worker):
    code = "file = open('a', 'w'); fcntl.lockf(file, fcntl.LOCK_EX)"
    assert run_cell(worker, code) is None
    with (worker.directory / "a").open("w") as file:
        os.lockf(file.fileno(), os.F_TLOCK, 0)  # It raises if the worker holds a lock.


def test_private_directory_in_site_packages_is_unreadable(tmp_path, monkeypatch):
    for name in ("package", "grades"):
        (tmp_path / "site-packages" / name).mkdir(parents=True)
    (tmp_path / "site-packages" / "link").symlink_to(tmp_path)
    monkeypatch.syspath_prepend(tmp_path / "site-packages")
    readable = confinement.list_readable_paths([tmp_path / "site-packages" / "grades"])
    assert [path.name for path in readable if path.is_relative_to(tmp_path)] == ["package"]


def test_unreadable_libraries_raise_launch_error(monkeypatch):
    monkeypatch.setattr(confinement, "list_readable_paths", lambda private: [])
    with (
        closing(Launcher()) as launcher,
        pytest.raises(LaunchError, match="PermissionError"),
        launcher.start_worker(timeout=30),
    ):
        pass


def test_as_an_ordinary_user_with_the_course_in_site_packages(targets):
    user = NOBODY_UID if os.geteuid() == 0 else None
    package = Path(targets["directory"], "site-packages", "course_lib")
    shutil.copytree(confinement.PACKAGE, package)
    shutil.copytree(ROOT / "course_tools", package.with_name("course_tools"))
    shutil.copytree(ROOT / "keys", package.with_name("course_material") / "keys")
    secrets = ["../course_material/keys/01_confusion_matrix.json", "../course_tools/cli/main.py"]
    attempts = [attempt.format(**targets) for attempt in ATTEMPTS.values()]
    attempts += [f"open({str(package / secret)!r})" for secret in secrets]
    allowed = f"import wave, course_lib.datasets as d; assert {str(package)!r} in d.__file__"
    script = """
import json, sys
from course_tools.sandbox.launcher import Launcher
launcher = Launcher()
with launcher.start_worker(30) as worker:
    for code in sys.argv[1:]:
        outline = worker.send_command("read", (0, code))[0]
        replies = [worker.send_command("run", 0, n) for n in range(len(outline))]
        print(json.dumps(replies[-1] and replies[-1]["error"]["type"]))
with launcher.start_worker(30) as worker:
    worker.send_command("read", (0, "import os; os.mkdir('locked', 0)"))
    worker.send_command("run", 0, 0)
    try: worker.send_command("run", 0, 1)
    except Exception as stopped: print(json.dumps(stopped.reason.value))
launcher.close()
print(json.dumps(launcher.temporary_directory.exists()))
"""
    printed = subprocess.check_output(
        [find_python_for(user), "-c", script, IMPORTS, allowed, *attempts],
        user=user,
        cwd="/",
        env={"PYTHONPATH": f"{package.parent}:{sysconfig.get_path('purelib')}"},
    )
    expected = [None, None, *["PermissionError"] * len(attempts), "disk", False]
    assert list(map(json.loads, printed.splitlines())) == expected


def test_remove_directory_does_not_follow_symlinks(tmp_path):
    (tmp_path / "kept" / "inner").mkdir(parents=True)
    (tmp_path / "top" / "level-0" / "level-1").mkdir(parents=True)
    (tmp_path / "top" / "link").symlink_to(tmp_path / "kept")
    reaper.remove_directory(tmp_path / "top")
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["inner", "kept"]
