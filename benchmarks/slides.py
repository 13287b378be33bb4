"""Step through every deck at 1280×720 and name the slides that do not fit.

`python -m benchmarks.slides [--lang ko] [--only 05] [--screenshots FOLDER]`
"""

from pathlib import Path
from tempfile import TemporaryDirectory

import typer

from course_tools.syllabus import TITLES, list_student_notebooks
from tests.browser.lab import lab_session
from tests.browser.slides import step_through


def main(lang: str = "en", only: str = "", screenshots: Path | None = None) -> None:
    lessons = [path for path in list_student_notebooks(lang) if path.parts[0] == "notebooks"]
    overflow_count = 0
    with TemporaryDirectory() as directory, lab_session(directory, "--lang", lang) as lab:
        for lesson in (p for p in lessons if p.stem in TITLES and p.stem.startswith(only)):
            lab.open(lesson)
            lab.run_all()

            def take_screenshot(slide: dict[str, int], name: str = f"{lang}_{lesson.stem}") -> None:
                if screenshots:
                    lab.page.screenshot(path=screenshots / f"{name}_{slide['number']:02}.png")

            slides = step_through(lab, on_each_click=take_screenshot)
            print(f"{lesson}: {len(slides)} slides")
            for number, (overflow, start) in enumerate(slides, 1):
                if overflow:
                    overflow_count += 1
                    print(f"  slide {number} scrolls by {overflow} px: {start!r}")
            lab.shut_down_kernels()
    raise typer.Exit(int(overflow_count > 0))


if __name__ == "__main__":
    typer.run(main)
