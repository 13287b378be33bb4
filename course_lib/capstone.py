"""The capstone's data, under the import path that its notebooks use."""

from typing import NoReturn

from course_lib.datasets.clinic import patients
from course_lib.i18n import N_, _

__all__ = ["Model", "patients"]

OUTDATED_NOTEBOOK = N_(
    "This is the capstone notebook of release 0.1, which is no longer checked or graded. Run "
    "course lab: it leaves this file as it is, and puts the current capstone beside it."
)


class Model:
    """Unused, except by an import statement in the capstone key that 0.2 stored in user folders."""


def __getattr__(name: str) -> NoReturn:
    if name in ("freeze", "register", "stand_ins", "train"):
        raise ImportError(_(OUTDATED_NOTEBOOK))
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
