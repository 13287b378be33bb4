"""The controls of an explorer: sliders and radio buttons."""

from collections.abc import Callable, Sequence
from decimal import Decimal
from typing import Any

from course_lib.i18n import _

# The browser identifies a value by the index of its stop, or by a typed number as a string.
ControlPosition = int | str


class Control:
    """One input of an explorer. Setting its `value` moves the figure.

    `options` are its stops, as (text, value). With `between`, any number from the first to the
    last can be typed as well; it is rounded if `is_integer`, which holds if all stops are ints.
    """

    def __init__(
        self, kind: str, label: str, value: Any, options: Sequence[tuple[str, Any]], between: bool
    ) -> None:
        self.kind, self.label, self.options, self.between = kind, label, options, between
        self.stops = [stop for _text, stop in options]
        self.is_integer = all(isinstance(stop, int) for stop in self.stops)
        self.on_change: Callable[[], None] = lambda: None
        self.position = self.get_position(value)

    @property
    def value(self) -> Any:
        return self.get_value(self.position)

    @value.setter
    def value(self, value: Any) -> None:
        self.position = self.get_position(value)
        self.on_change()

    def get_position(self, value: Any) -> ControlPosition:
        if value in self.stops:
            return self.stops.index(value)
        if self.between and self.stops[0] < value < self.stops[-1]:
            return str(round(value) if self.is_integer else value)
        raise ValueError(
            _("{label} cannot be set to {value}.").format(label=self.label, value=value)
        )

    def get_value(self, position: ControlPosition) -> Any:
        if isinstance(position, int):
            return self.stops[position]
        number = Decimal(position)
        is_whole = isinstance(self.stops[0], int) and number == round(number)
        return round(number) if is_whole or self.is_integer else float(number)

    def serialize(self) -> dict[str, Any]:
        """Return what the browser needs to show this control."""
        texts = [text for text, _stop in self.options]
        config = {"kind": self.kind, "label": self.label, "texts": texts}
        if self.kind == "choice":
            return config
        return config | {
            "numbers": [float(stop) for stop in self.stops],
            "between": self.between,
            "integer": self.is_integer,
            "boxLabel": _("{label}, as a number").format(label=self.label),
            "errorMessage": _("Type a number from {low} to {high}.").format(
                low=texts[0], high=texts[-1]
            ),
        }


def slider(
    label: str,
    value: float,
    low: float,
    high: float,
    step: float = 1,
    readout: str | None = None,
    *,
    between: bool = True,
) -> Control:
    """A slider over even steps: of whole numbers if `step` is one. `readout` is like ".0%".

    >>> slider("Share", 0.3, 0.1, 0.3, 0.1, ".0%").options
    [('10%', 0.1), ('20%', 0.2), ('30%', 0.3)]
    """
    readout = readout or (",d" if isinstance(step, int) else ".2f")
    stops = [round(low + count * step, 12) for count in range(round((high - low) / step) + 1)]
    return steps(label, value, [(format(stop, readout), stop) for stop in stops], between=between)


def steps(
    label: str, value: Any, options: Sequence[tuple[str, Any]], *, between: bool = True
) -> Control:
    """A slider over rising, uneven steps, given as (text, number)."""
    return Control("slider", label, value, options, between)


def choice(label: str, value: Any, options: Sequence[tuple[str, Any]]) -> Control:
    """A row of buttons, given as (text, value), of which one is pressed."""
    return Control("choice", label, value, options, between=False)
