"""The mechanism behind every explorer: a still background with a small moving layer on top."""

# ruff: noqa: F401
from course_lib.explorers.live.controls import choice, slider, steps
from course_lib.explorers.live.explorer import Explorer
from course_lib.explorers.live.handles import Handle, across, hidden_grip, upright
from course_lib.explorers.live.layouts import live_figure
