"""The style of every figure: a colour per concept, readable sizes and a font with Hangul."""

from collections.abc import Callable
from functools import wraps
from math import isnan
from threading import RLock
from typing import Any

import matplotlib as mpl
from matplotlib import font_manager, patheffects, rcsetup
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.text import Text

from course_lib.i18n import _
from course_lib.material import FONT_DIR, HANGUL_FAMILY, HANGUL_FONTS

# Okabe and Ito's colour-blind-safe hues, darkened where they also serve as text on white.
INK, MUTED, FAINT = "#222222", "#666666", "#e4e4e4"
BLUE, ORANGE, GREEN, VERMILION = "#0072b2", "#c77c00", "#00805e", "#c44e00"
PURPLE, SKY = "#a8508a", "#56b4e9"

TP, FN, FP, TN = BLUE, PURPLE, VERMILION, "#707070"
CELL_COLOURS = {"tp": TP, "fn": FN, "fp": FP, "tn": TN}
POSITIVE, NEGATIVE = BLUE, "#9a9a9a"
PRECISION, RECALL, F1, ACCURACY = VERMILION, PURPLE, GREEN, INK
# Each metric shares the colour of the error that lowers it. Markers repeat what colours say.
POSITIVE_MARKER, NEGATIVE_MARKER = "o", "s"
IDEAL, REALISTIC, CHANCE, THRESHOLD = BLUE, ORANGE, MUTED, INK
MODEL_COLOURS = [BLUE, ORANGE, GREEN, PURPLE]
MODEL_LINES = ["-", "--", "-.", ":"]

# For `path_effects=`: keeps a label legible where it crosses a line.
HALO: list[patheffects.AbstractPathEffect] = [
    patheffects.withStroke(linewidth=3, foreground="white")
]

FONTS = ["DejaVu Sans"]
if FONT_DIR.is_dir():
    FONTS.append(HANGUL_FAMILY)
    font_manager.fontManager.ttflist += [
        font_manager.FontEntry(str(path), name=HANGUL_FAMILY, weight=weight, size="scalable")
        for weight, path in HANGUL_FONTS.items()
    ]

RC: dict[Any, Any] = {
    "font.family": FONTS,
    "font.size": 12,
    "text.parse_math": False,
    "text.color": INK,
    "figure.facecolor": "white",
    "figure.titlesize": 14,
    "axes.facecolor": "white",
    "axes.edgecolor": MUTED,
    "axes.labelcolor": INK,
    "axes.titlesize": 13,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.prop_cycle": rcsetup.cycler(color=MODEL_COLOURS),
    "xtick.color": INK,
    "ytick.color": INK,
    "xtick.labelsize": 11,
    "ytick.labelsize": 11,
    "lines.linewidth": 2.2,
    "legend.frameon": False,
    "legend.fontsize": 11,
}

# rcParams are global, and an explorer may draw in its own thread while a cell runs.
_rc_lock = RLock()


def styled[**Arguments, Drawn](draw: Callable[Arguments, Drawn]) -> Callable[Arguments, Drawn]:
    """Run a drawing function in the course's style, leaving the caller's rcParams alone."""

    @wraps(draw)
    def wrapper(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Drawn:
        with _rc_lock:
            # `rc_context` would also undo the interactive mode that a notebook's first figure
            # turns on, and no later figure would be shown.
            previous = {key: mpl.rcParams[key] for key in RC}
            mpl.rcParams.update(RC)
            try:
                drawn = draw(*args, **kwargs)
            finally:
                mpl.rcParams.update(previous)
            if isinstance(drawn, Axes | Figure):
                # The caller's own axes, and ticks made later, would lack Hangul otherwise.
                for text in drawn.findobj(Text):
                    text.set_fontfamily(FONTS)
        return drawn

    return wrapper


def format_metric(value: float, spec: str = ".2f") -> str:
    """Format a metric for a label.

    >>> format_metric(0.75), format_metric(0.75, ".0%"), format_metric(float("nan"))
    ('0.75', '75%', 'undefined')
    """
    return _("undefined") if isnan(value) else format(value, spec)
