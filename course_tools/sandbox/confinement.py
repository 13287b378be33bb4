"""Restricts what students' code can access. See docs/confinement.md."""

import contextlib
import importlib.util
import signal
import sys
import sysconfig
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path
lazy import ctypes

lazy from landlockpy import AccessFS, Ruleset, Scope

import course_lib
from course_lib.i18n import _

PACKAGE = Path(course_lib.__file__).resolve().parent
# The packages that contain the keys and the grader.
PRIVATE_PACKAGES = ("course_material", "course_tools")
SYSTEM_PATHS = (
    "/lib",
    "/lib64",
    "/usr/lib",
    "/usr/lib64",
    "/usr/local/lib",
    "/usr/share/zoneinfo",
    "/etc/ld.so.cache",
    "/etc/localtime",
    "/etc/mime.types",
    "/dev/urandom",
    "/sys/devices/system/cpu",
)
PR_SET_PDEATHSIG = 1


def get_sandbox_unavailable_reason() -> str:
    """Return why this system cannot confine code, or "" if it can."""
    if sys.platform != "linux":
        return _("Confinement needs Linux.")
    import landlockpy

    from course_tools.sandbox.syscalls import can_restrict_system_calls

    try:
        has_landlock = landlockpy.supported()
    except landlockpy.LandlockError:  # A container may forbid even asking.
        has_landlock = False
    if not has_landlock:
        return _("This kernel does not offer Landlock, which came with Linux 5.13.")
    if not can_restrict_system_calls():
        return _("This system does not offer seccomp filters on an x86-64 or Arm64 processor.")
    return ""


def list_library_directories() -> list[Path]:
    """Return the directories of the standard library and the installed packages."""
    directories = [Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix, sys.platlibdir)]
    directories += [Path(p) for p in sys.path if Path(p).name in ("site-packages", "dist-packages")]
    numpy = importlib.util.find_spec("numpy")
    if numpy and numpy.origin:  # Elsewhere after `pip install --target`.
        directories.append(Path(numpy.origin).parents[1])
    return [directory.resolve() for directory in directories if directory.is_dir()]


def list_readable_paths(private: Iterable[Path] = ()) -> list[Path]:
    """Return the paths that confined code may read: the libraries, except `private`."""
    libraries = list_library_directories()
    excluded = {directory / name for directory in libraries for name in PRIVATE_PACKAGES}
    if PACKAGE.parent not in libraries:
        excluded.add(PACKAGE.parent)  # A checkout, with its solutions.
    excluded |= {Path.home(), Path(tempfile.gettempdir()), *private}
    excluded = {private_path.resolve() for private_path in excluded if private_path.exists()}

    found = {
        path
        for root in {*libraries, *map(Path, SYSTEM_PATHS)}
        for path in _exclude_paths(root, excluded)
    }
    found.update(_exclude_paths(PACKAGE, {PACKAGE / "questions"}))  # The judging code.
    return [path for path in found if path.exists()]


def _exclude_paths(root: Path, excluded: set[Path]) -> Iterator[Path]:
    """Yield paths that cover `root` except `excluded`, since Landlock has no deny rules."""
    ancestors = {parent for path in excluded for parent in path.parents}
    pending = [root.resolve()]
    while pending:
        if (path := pending.pop()) in excluded:
            continue
        if path in ancestors:
            pending += (entry for entry in path.iterdir() if not entry.is_symlink())
        else:
            yield path


class Sandbox:
    """The restrictions of workers. The fork server prepares the part that they all share.

    Landlock allows only what every layer allows. The shared layer has a rule for each `readable`
    path, and allows `workspace`. A worker's own layer allows whole libraries, which takes few
    rules, but of `workspace` only its own directory.
    """

    def __init__(self, readable: Iterable[str], workspace: str) -> None:
        from course_tools.sandbox.syscalls import compile_shared_filter

        # Both libraries locate libc on first use, by running ldconfig.
        get_sandbox_unavailable_reason()
        compile_shared_filter()
        self._prctl = ctypes.CDLL(None).prctl
        self._libraries = [PACKAGE, *list_library_directories()]
        roots = filter(Path.exists, {*self._libraries, *map(Path, SYSTEM_PATHS)})
        self._roots = [*(*_exclude_paths(root, {Path(workspace)}) for root in roots)]
        self._shared_layer = self._create_layer(map(Path, readable), workspace)

    def confine_process(self, directory: str) -> None:
        """Limit this single-threaded process to reading libraries and writing in `directory`."""
        from course_tools.sandbox.syscalls import restrict_system_calls

        self._prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
        for layer in (self._create_layer(self._roots, directory), self._shared_layer):
            with layer:
                layer.restrict()
        restrict_system_calls()

    def _create_layer(self, readable: Iterable[Path], directory: str) -> Ruleset:
        read = AccessFS.READ_FILE | AccessFS.READ_DIR
        write = AccessFS.WRITE_FILE | AccessFS.TRUNCATE
        make = AccessFS.MAKE_REG | AccessFS.MAKE_DIR | AccessFS.REFER
        remove = AccessFS.REMOVE_FILE | AccessFS.REMOVE_DIR
        rules = Ruleset(scoped=Scope.SIGNAL | Scope.ABSTRACT_UNIX_SOCKET)
        for path in readable:
            rules.allow_path(path, read if path.is_dir() else AccessFS.READ_FILE)
        for library in self._libraries:  # `import` needs the names of their entries.
            rules.allow_path(library, AccessFS.READ_DIR)
        rules.allow_path("/dev/null", AccessFS.READ_FILE | write)
        rules.allow_path(directory, read | write | make | remove)
        return rules


def confine_without_landlock() -> None:
    """Filter system calls if possible, and deny Python's ways to start a process."""
    if sys.platform == "linux":
        from course_tools.sandbox import syscalls

        if syscalls.can_restrict_system_calls():
            with contextlib.suppress(OSError):  # An emulated kernel may know only some filters.
                syscalls.restrict_system_calls()
    events = {"subprocess.Popen", "os.system", "os.fork", "os.forkpty", "os.exec", "os.spawn"}
    events |= {"os.posix_spawn", "os.startfile"}

    def deny_process_creation(event: str, arguments: object) -> None:
        if event in events:
            raise PermissionError("Operation not permitted")

    sys.addaudithook(deny_process_creation)
