import shutil

import pytest
from typer.testing import CliRunner

from course_lib.material import material_dir
from course_tools.cli import release as command
from course_tools.cli.main import app


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """The built course with no sources, as it is once installed."""
    folder = tmp_path_factory.mktemp("built")
    for name in ("notebooks", "exercises", "keys"):
        shutil.copytree(material_dir() / name, folder / name)
    shutil.copy(material_dir() / "pyproject.toml", folder)
    return folder


@pytest.fixture(scope="module")
def release(built):
    def run(*arguments, material=built):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(command, "material_dir", lambda: material)
            result = CliRunner().invoke(app, ["release", *map(str, arguments)])
        # An error is wrapped inside a box.
        return result.exit_code, " ".join(result.output.replace("│", " ").split())

    return run
