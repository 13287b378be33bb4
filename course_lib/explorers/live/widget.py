"""The widget through which an explorer exchanges messages with the browser."""

from base64 import b64encode
from time import monotonic
from typing import TYPE_CHECKING, Any

import traitlets
from anywidget import AnyWidget
from IPython.display import display

from course_lib.explorers.live import page
from course_lib.explorers.live.execution import get_execution_tracker

if TYPE_CHECKING:
    from course_lib.explorers.live.explorer import Explorer

# The browser requests the remaining frames again, and a cell can run in between.
_MAX_RESPONSE_SECONDS = 0.025


class ExplorerWidget(AnyWidget):
    """Handles requests for frames. They travel as messages, so no notebook ever saves them."""

    _esm, _css = page.SCRIPT, page.STYLES
    initial_state = traitlets.Dict().tag(sync=True)
    position: Any = traitlets.List().tag(sync=True)

    def __init__(self, explorer: "Explorer", state: dict[str, Any]) -> None:
        super().__init__(initial_state=state, position=explorer.position)
        self._explorer = explorer
        self.observe(lambda change: explorer.move_to(change.new), "position")
        self.on_msg(lambda _widget, request, _buffers: self.send(self.handle_request(request)))
        # A comm treats each message as a cell that ends. Where a kernel takes messages during
        # a cell, that would make pyplot show and close the figures that the cell is still drawing.
        self.comm.handle_msg = self._handle_msg

    def handle_request(self, request: dict[str, Any]) -> dict[str, Any]:
        """Render the requested frames. Decline a prefetch while a cell runs."""
        layout, tracker = request["layout"], get_execution_tracker()
        if request["prefetch"] and tracker and tracker.is_running:
            return {"id": request["id"], "busy": True}
        deadline, frames = monotonic() + _MAX_RESPONSE_SECONDS, []
        backgrounds = (
            {layout: self._explorer.render_background(layout)} if request["background"] else {}
        )
        for position in request["positions"]:
            frames.append(self._explorer.render_frame(position, layout))
            if monotonic() > deadline:
                break
        return {"id": request["id"], "backgrounds": backgrounds, "frames": frames}

    def show(self, picture: bytes, width: int, text: str) -> None:
        """Display the widget and its still picture as one output, of which a viewer picks one."""
        data, metadata = self._repr_mimebundle_() or ({}, {})
        advice = page.get_rerun_advice()  # The course's extension shows it above the picture.
        display(
            data | {"image/png": b64encode(picture).decode(), "text/plain": text},
            metadata=metadata | {"image/png": {"width": width, "alt": text, "caption": advice}},
            raw=True,
        )
        # JupyterLab alone picks a widget that it no longer has, and shows an error.
        fallback = page.render_fallback(picture, width, text)
        display({"text/html": fallback}, metadata={page.FALLBACK_KEY: True}, raw=True)
