"""The script, styles and HTML that put an explorer on a page."""

import json
from base64 import b64encode
from collections.abc import Mapping, Sequence
from html import escape
from pathlib import Path
from typing import Any
from uuid import uuid4

from course_lib.i18n import _


def _read_static_files(*names: str) -> str:
    return "\n".join((Path(__file__).with_name("static") / n).read_text("utf-8") for n in names)


# A widget's module cannot import other files, so the files are joined.
SCRIPT = _read_static_files(
    "browser-update.js", "frame-cache.js", "controls.js", "picture.js", "view.js"
)
STYLES = _read_static_files("explorer.css")
# The key, in an output's metadata, that marks it as a fallback.
FALLBACK_KEY = "course_stand_in"


def to_data_url(png: bytes) -> str:
    return f"data:image/png;base64,{b64encode(png).decode()}"


def get_rerun_advice() -> str:
    return _("To make this figure move, run the cells above it and then this one.")


def render_fallback(png: bytes, width: int, text: str) -> str:
    """Return a picture and advice that stay hidden, unless JupyterLab cannot show the widget."""
    install_advice = _(
        "This figure cannot move because the Jupyter server lacks the package anywidget. Run "
        "“pip install anywidget” in the server's environment, or ask its administrator to. Then "
        "reload this page and run the cells again."
    )
    # The image's size is zero as well, for the sanitizers that drop `hidden`.
    return (
        f"<style>{_read_static_files('fallback.css')}</style>"
        f'<div class="course-fallback" style="max-width:{width}px" hidden>'
        f'<p data-no-anywidget="{escape(install_advice)}">{escape(get_rerun_advice())}</p>'
        f'<img alt="{escape(text)}" width="0" height="0" src="{to_data_url(png)}">'
        f"<script>{_read_static_files('fallback.js')}</script></div>"
    )


def render_standalone(state: Mapping[str, Any], position: Sequence[Any]) -> str:
    """Return an explorer that has all its frames with it."""
    name = f"explorer-{uuid4().hex}"
    # No text may close the script. A backslash before `/` or `!` changes nothing in JavaScript.
    arguments = json.dumps([state, position], ensure_ascii=False, separators=(",", ":"))
    arguments = arguments.replace("</", r"<\/").replace("<!", r"<\!")
    return (
        f'<style>{STYLES}</style><div id="{name}"></div><script type="module">{SCRIPT}\n'
        f'new View(document.getElementById("{name}"), ...{arguments});</script>'
    )
