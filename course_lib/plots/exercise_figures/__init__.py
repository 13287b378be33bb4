"""The figures that "read a plot" questions ask about. The questions hold their data."""

from collections.abc import Callable
from functools import wraps
from inspect import getfullargspec
from typing import Any

from course_lib.plots.style import styled


def figure_of[Drawn](question_id: str) -> Callable[[Callable[..., Drawn]], Callable[..., Drawn]]:
    """Style a figure, and fill its missing keyword-only arguments from a question's numbers."""

    def decorate(draw: Callable[..., Drawn]) -> Callable[..., Drawn]:
        parameter_names = getfullargspec(draw).kwonlyargs

        @wraps(draw)
        def draw_with_numbers(*arguments: Any, **given: Any) -> Drawn:
            if missing := [name for name in parameter_names if name not in given]:
                from course_lib.questions.catalog import NEAR_NOTEBOOK, find_question

                numbers = find_question(question_id, NEAR_NOTEBOOK).names
                given |= {name: numbers[name] for name in missing}
            return styled(draw)(*arguments, **given)

        vars(draw_with_numbers).update(numbers=parameter_names, question=question_id)
        return draw_with_numbers

    return decorate
