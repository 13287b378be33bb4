"""Bind a figure to its controls, and render the frames that a browser requests."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from threading import RLock
from typing import TYPE_CHECKING, Any

from matplotlib.artist import Artist
from matplotlib.axes import Axes

from course_lib.explorers.live import page
from course_lib.explorers.live.controls import Control, ControlPosition
from course_lib.explorers.live.execution import get_execution_tracker
from course_lib.explorers.live.frame import get_transforms, is_plain_label, render_svg
from course_lib.explorers.live.handles import Handle
from course_lib.explorers.live.layouts import NARROW, WIDE, Layouts
from course_lib.i18n import _, get_language, using_language
from course_lib.metrics import allow_undefined
from course_lib.plots.figure import CourseFigure
from course_lib.plots.style import styled

if TYPE_CHECKING:
    from course_lib.explorers.live.widget import ExplorerWidget

# One position for each control, in order.
Position = Sequence[ControlPosition]


class Explorer:
    """A figure that follows its controls. In a notebook it shows itself as soon as it is made.

    `update` takes each control's value by name, changes the `moving` artists and returns a
    sentence that reads the picture. Everything else is drawn once, so axes must stay fixed.
    Frames are drawn ahead and in any order, so `update` must depend on its arguments alone.

    `presets` gives each button's text, and the values that it sets. `stacked` gives the panels'
    order, and their heights in inches, for a narrow window. `browser_update` is described
    in static/browser-update.js.
    """

    def __init__(
        self,
        figure: CourseFigure,
        *,
        controls: Mapping[str, Control],
        moving: Iterable[Artist],
        update: Callable[..., str],
        handles: Sequence[Handle] = (),
        presets: Mapping[str, Mapping[str, Any]] | None = None,
        stacked: Mapping[Axes, float] | None = None,
        browser_update: Mapping[str, Any] | None = None,
    ) -> None:
        self.figure, self.controls, self.handles = figure, controls, handles
        self.presets, self._browser_update = presets or {}, browser_update
        self.moving = sorted(
            moving, key=lambda artist: (is_plain_label(artist), artist.get_zorder())
        )
        self._update, self._language = update, get_language()
        self._layouts = Layouts(figure, self.moving, stacked)
        # Some kernels handle the browser's requests on a second thread, while a cell runs.
        self._lock = RLock()
        self._widget: ExplorerWidget | None = None
        self.reading = self._apply_position(self.position)
        for control in controls.values():
            control.on_change = lambda: self.move_to(self.position)
        if tracker := get_execution_tracker():
            self._show()
        self._created_in_cell = tracker.cell_count if tracker else None

    @property
    def position(self) -> list[ControlPosition]:
        return [control.position for control in self.controls.values()]

    def move_to(self, position: Position) -> None:
        """Set every control, here and in the browser."""
        for control, control_position in zip(self.controls.values(), position, strict=True):
            control.position = control_position
        self.reading = self._apply_position(position)
        if self._widget is not None:
            self._widget.position = self.position

    def _apply_position(self, position: Position) -> str:
        pairs = zip(self.controls.items(), position, strict=True)
        values = {name: control.get_value(at) for (name, control), at in pairs}
        with self._lock, using_language(self._language), allow_undefined():
            return self._update(**values)

    def render_frame(self, position: Position | None = None, layout: str = WIDE) -> dict[str, Any]:
        """Return the moving marks as SVG, with their reading and where they can be grabbed."""
        position = self.position if position is None else position
        with self._lock:
            self._layouts.activate(layout)
            reading = self._apply_position(position)
            return {
                "layout": layout,
                "position": position,
                "reading": reading,
                "svg": render_svg(self.figure, self.moving),
                "grips": [handle.get_grip_box() for handle in self.handles],
                "shiftedHandles": [
                    h.serialize(self.controls) if h.shifting else None for h in self.handles
                ],
            }

    def render_background(self, layout: str) -> dict[str, Any]:
        """Return what all the frames of one layout have in common."""
        with self._lock:
            return {
                "url": page.to_data_url(self._layouts.activate(layout)),
                "size": [float(side) for side in self.figure.bbox.size],
                "transforms": get_transforms(self.figure, self.moving),
                "handles": [handle.serialize(self.controls) for handle in self.handles],
            }

    @styled
    def picture(self) -> bytes:
        """Return the whole figure, as the controls now stand, as a PNG."""
        with self._lock:
            self._apply_position(self.position)
            return self._layouts.render_png()

    @styled
    def _get_initial_state(
        self, layouts: Sequence[str], positions: Sequence[Position]
    ) -> dict[str, Any]:
        """Return the browser's initial state, with a frame for each layout and position."""
        presets = [
            {"label": label, "changes": self._get_changes(values)}
            for label, values in self.presets.items()
        ]
        with using_language(self._language):
            return {
                "language": self._language,
                "alt": self.figure.alt,
                "controls": [control.serialize() for control in self.controls.values()],
                "presets": presets,
                "timeoutNotice": _(
                    "Waiting for Python. If nothing happens, run the cells above this figure and "
                    "then this one."
                ),
                "browserUpdate": self._browser_update,
                "rerunAdvice": page.get_rerun_advice(),
                "backgrounds": {layout: self.render_background(layout) for layout in layouts},
                "frames": [
                    self.render_frame(each, layout) for layout in layouts for each in positions
                ],
            }

    def _get_changes(self, values: Mapping[str, Any]) -> list[tuple[int, ControlPosition]]:
        return [
            (index, control.get_position(values[name]))
            for index, (name, control) in enumerate(self.controls.items())
            if name in values
        ]

    def standalone_html(self) -> str | None:
        """Return HTML that is live with no kernel or network; None if there are several controls.

        It holds a frame for every stop, and several controls have too many combinations.
        """
        if len(self.controls) != 1:
            return None
        [control] = self.controls.values()
        positions = dict.fromkeys([control.position, *range(len(control.stops))])
        state = self._get_initial_state([WIDE, NARROW], [[at] for at in positions])
        return page.render_standalone(state, self.position)

    def _show(self) -> None:
        # Scripts, the grader and the static site never need ipywidgets, which is slow to import.
        from course_lib.explorers.live.widget import ExplorerWidget

        picture, width = self.picture(), self.figure.display_width
        if self._widget is None:
            self._widget = ExplorerWidget(self, self._get_initial_state([WIDE], [self.position]))
        with using_language(self._language):
            self._widget.show(picture, width, f"{self.figure.alt} {self.reading}")

    def _ipython_display_(self) -> None:
        if (tracker := get_execution_tracker()) is None:
            self.figure.show_png(self.picture(), f"{self.figure.alt} {self.reading}")
        elif tracker.cell_count != self._created_in_cell:
            self._show()
