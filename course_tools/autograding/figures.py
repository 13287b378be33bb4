"""Supplies the parameters of an exercise's figure from the key, which a worker cannot read."""

import pickle
import pkgutil
from base64 import b64encode
from functools import cache
from importlib import import_module

from course_lib.questions import Question

PACKAGE = "course_lib.plots.exercise_figures"


def serialize_figure_parameters(question: Question) -> str:
    """Return a Base64 pickle of only those names of `question` that its figure draws."""
    parameters = {
        name: question.names[name] for name in _map_parameter_names().get(question.id, ())
    }
    return b64encode(pickle.dumps(parameters)).decode()


@cache
def _map_parameter_names() -> dict[str, list[str]]:
    modules = pkgutil.iter_modules(import_module(PACKAGE).__path__, f"{PACKAGE}.")
    values = (value for module in modules for value in vars(import_module(module.name)).values())
    return {draw.question: draw.numbers for draw in values if hasattr(draw, "question")}
