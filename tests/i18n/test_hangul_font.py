"""The font that comes with the course."""

import shutil
import subprocess
import sys
from io import BytesIO

import pytest
from matplotlib.figure import Figure
from matplotlib.ft2font import FT2Font

from course_lib.material import HANGUL_FONTS, PACKAGE_DIR
from course_lib.plots.style import styled


@pytest.mark.parametrize("path", HANGUL_FONTS.values(), ids=lambda path: path.name)
def test_font_has_every_syllable(path):
    assert set(range(ord("가"), ord("힣") + 1)) <= set(FT2Font(str(path)).get_charmap())


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("kind", ["png", "svg", "pdf"])
def test_a_figure_is_saved_with_no_glyph_or_weight_missing(kind, caplog):
    @styled
    def draw():
        figure = Figure(figsize=(2, 1))
        figure.text(0, 0, "정밀도 −1")
        figure.text(0, 0.5, "똠방각하 β", weight="bold")
        return figure

    draw().savefig(BytesIO(), format=kind)
    assert not caplog.records


def test_english_figure_renders_without_font_or_warning(tmp_path):
    shutil.copytree(PACKAGE_DIR, tmp_path / "course_lib", ignore=shutil.ignore_patterns("fonts"))
    program = (
        "import matplotlib; matplotlib.use('agg')\n"
        "from course_lib import confusion_matrix\n"
        "from course_lib.plots import matrix, style\n"
        "matrix.plot_confusion_matrix(confusion_matrix([0, 1], [0, 1])).figure.savefig('it.png')\n"
        "print(style.FONTS)"
    )
    run = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True)
    assert (run.stdout.strip(), run.stderr) == (b"['DejaVu Sans']", b"")
