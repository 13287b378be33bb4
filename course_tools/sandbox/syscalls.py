"""The system calls that confined code may make. Landlock guards files; this guards the rest."""

import contextlib
import errno
import fcntl
import os
import socket
import termios
from functools import cache

import seccompy
from seccompy import Action, ArgCmp, CmpOp, Filter

# Left out on purpose: sockets, new processes, tracing, links, shared memory, io_uring, and
# changes to a file's mode, owner, times or attributes, which Landlock does not see.
ALLOWED = """
    read readv pread64 preadv preadv2 write writev pwrite64 pwritev pwritev2 lseek sendfile
    close close_range dup dup2 dup3 pipe pipe2 fsync fdatasync ftruncate fadvise64
    stat lstat fstat newfstatat statx statfs fstatfs access faccessat faccessat2
    readlink readlinkat getdents getdents64 getcwd chdir fchdir umask
    mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2
    brk mmap mremap munmap mprotect madvise msync mbind get_mempolicy membarrier
    futex set_robust_list set_tid_address rseq arch_prctl sched_yield sched_getaffinity getcpu
    rt_sigaction rt_sigprocmask rt_sigreturn rt_sigpending rt_sigsuspend rt_sigtimedwait
    sigaltstack restart_syscall alarm setitimer getitimer pause nanosleep clock_nanosleep
    select pselect6 poll ppoll epoll_create1 epoll_ctl epoll_wait epoll_pwait epoll_pwait2
    eventfd2 sendto recvfrom getsockname
    time times gettimeofday clock_gettime clock_getres getrandom getrusage getrlimit uname sysinfo
    getpid getppid gettid getuid geteuid getgid getegid getgroups exit exit_group
"""
SIGNALING_CALLS = ("kill", "tgkill")
CLONE_THREAD = 0x10000
# Other commands can lock shared files or direct SIGIO at another process.
ALLOWED_FCNTL = "F_DUPFD F_DUPFD_CLOEXEC F_GETFD F_SETFD F_GETFL F_SETFL F_GETLK"


def _match_bits(argument: int, mask: int, value: int) -> ArgCmp:
    return ArgCmp(argument, CmpOp.MASKED_EQ, value, mask)


def restrict_system_calls() -> None:
    """Irreversibly make every system call that is not allowed here fail with EPERM."""
    # A call must pass both filters. The second forbids loading any more.
    own_process_only = Filter(default=Action.ALLOW)
    for name in SIGNALING_CALLS:
        own_process_only.errno(name, errno.EPERM, args=[ArgCmp(0, CmpOp.NE, os.getpid())])
    own_process_only.load()
    compile_shared_filter().load()


@cache
def compile_shared_filter() -> Filter:
    """Return the rules that do not depend on the process. Forked workers inherit the result."""
    rules = Filter(default=Action.ERRNO | errno.EPERM)
    for name in (*ALLOWED.split(), *SIGNALING_CALLS):
        with contextlib.suppress(ValueError):  # Arm lacks the older ones.
            rules.allow(name)

    for name, flags in (("open", 1), ("openat", 2)):
        with contextlib.suppress(ValueError):
            # Before Linux 6.2, Landlock lets O_TRUNC empty a file that is not opened for writing.
            for mode in (os.O_RDONLY, os.O_ACCMODE):
                truncating = _match_bits(flags, os.O_ACCMODE | os.O_TRUNC, mode | os.O_TRUNC)
                rules.errno(name, errno.EACCES, args=[truncating])
            rules.allow(name)

    # Threads, but no processes. A filter cannot read clone3's flags; libc falls back to clone.
    rules.allow("clone", args=[_match_bits(0, CLONE_THREAD, CLONE_THREAD)])
    rules.errno("clone3", errno.ENOSYS)
    rules.allow("prlimit64", args={0: 0, 2: 0})  # Reading its own limits.
    # asyncio needs a pair. Unlike a datagram pair, a stream pair cannot send anywhere else.
    stream = [ArgCmp(0, CmpOp.EQ, socket.AF_UNIX), _match_bits(1, 0xF, socket.SOCK_STREAM)]
    rules.allow("socketpair", args=stream)
    for name in ALLOWED_FCNTL.split():
        rules.allow("fcntl", args={1: getattr(fcntl, name)})
    # SQLite needs record locks. With errno 0 the call is skipped and reports success, so no lock
    # is taken. That is equivalent in a worker's directory, which no other process uses.
    for command in (fcntl.F_SETLK, fcntl.F_SETLKW):
        rules.errno("fcntl", 0, args={1: command})
    for request in (termios.FIOCLEX, termios.FIONCLEX, termios.FIONBIO):
        rules.allow("ioctl", args={1: request})
    rules.errno("ioctl", errno.ENOTTY)
    _compiled = rules.program  # The filter caches it.
    return rules


def can_restrict_system_calls() -> bool:
    """Return whether this kernel and architecture support the filter."""
    try:
        seccompy.arch()
        return seccompy.supported()
    except OSError, seccompy.UnsupportedError:
        return False
