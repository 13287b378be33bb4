"""Cleanup without POSIX signals and with read-only files, as on Windows."""

import _thread
import signal
import threading
from contextlib import closing

import pytest

from course_tools.sandbox.launcher import Launcher
from tests.autograding.helpers import create_submission, edit_solution, grade_submissions


def test_ctrl_c_does_not_wait_for_the_running_notebook(tmp_path, request):
    started, ended = tmp_path / "began", tmp_path / "ended"
    cell = f"open({str(started)!r}, 'w'); import time; time.sleep(30); open({str(ended)!r}, 'w')"
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, previous))
    request.addfinalizer((finished := threading.Event()).set)

    def send_interrupt():
        while not finished.wait(0.05):
            if started.exists():
                # Like Ctrl-C on Windows, this is noticed only between two waits.
                return _thread.interrupt_main()
        return None

    threading.Thread(target=send_interrupt).start()
    submission = create_submission(tmp_path, "kim", edit_solution(after={"imports": [cell]}))
    with pytest.raises(KeyboardInterrupt):
        grade_submissions([submission], confined=False, timeout=300)
    assert not ended.exists()


def test_close_removes_read_only_files():
    with closing(Launcher(confined=False)) as launcher:
        (launcher.temporary_directory / "kept by a notebook").touch(0o444)
    assert not launcher.temporary_directory.exists()
