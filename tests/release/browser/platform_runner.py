"""Runs cells or the metric tests. It also runs in Pyodide, so it cannot import `course_tools`."""

import ast
import json
import os
import re
import subprocess
import sys
import warnings
from contextlib import redirect_stdout
from importlib.util import find_spec
from io import StringIO
from types import ModuleType

REFERENCE_MODULES = ("pandas", "polars", "pytrec_eval", "scipy", "sklearn")


def run_cell(source, namespace):
    """Return what `source` prints, with its value or its error."""
    with redirect_stdout(output := StringIO()), warnings.catch_warnings(action="ignore"):
        try:
            module = ast.parse(source)
            last = module.body.pop() if isinstance([None, *module.body][-1], ast.Expr) else None
            exec(compile(module, "<cell>", "exec"), namespace)
            if last:
                print(repr(eval(compile(ast.Expression(last.value), "<cell>", "eval"), namespace)))
        except Exception as error:
            print(f"raised {type(error).__name__}: {error}")
    return re.sub(r"0x[0-9a-f]+", "0x", output.getvalue())


class ImportBlocker:
    def __init__(self, names):
        self.names = names

    def find_spec(self, name, path=None, target=None):
        if name in self.names:
            raise ModuleNotFoundError(f"{name} is not in the distribution")


def run_notebooks(request):
    """Print the outputs of each list of cells in `request`, without its `blocked` modules."""
    os.environ["MPLBACKEND"] = "agg"
    from matplotlib import pyplot

    sys.meta_path.insert(0, ImportBlocker(request["blocked"]))
    outputs = {}
    for name, sources in request["notebooks"].items():
        namespace = {"__name__": "__main__"}
        outputs[name] = [run_cell(source, namespace) for source in sources]
        pyplot.close("all")
    print(json.dumps(outputs))
    return 0


class SkippingModule(ModuleType):
    """Replaces a library that Pyodide lacks. A test that calls it is skipped."""

    def __getattr__(self, name):
        if name.startswith("_"):
            raise AttributeError(name)
        return SkippingModule(f"{self.__name__}.{name}")

    def __call__(self, *arguments, **options):
        if "PYTEST_CURRENT_TEST" in os.environ:
            sys.modules["pytest"].skip(f"it needs {self.__name__}")
        return self

    def __repr__(self):
        return "<missing library>"


def pytest_runtest_setup(item):
    if "<missing library>" in repr(getattr(item, "callspec", None)):
        sys.modules["pytest"].skip("a parameter needs a missing library")


def run_metric_tests(*arguments):
    import pytest

    missing = [name for name in REFERENCE_MODULES if not find_spec(name)]
    import_module = __import__

    # Not in sys.modules, where the library looks for the types of its inputs.
    def import_or_skip(name, globals=None, locals=None, fromlist=(), level=0):
        if not level and name.partition(".")[0] in missing:
            return SkippingModule(name)
        return import_module(name, globals, locals, fromlist, level)

    sys.modules["builtins"].__import__ = import_or_skip
    import_module("matplotlib.font_manager")  # It tries to start a process.
    subprocess.run = SkippingModule("processes")
    os.environ |= {"MPLBACKEND": "agg", "HYPOTHESIS_STORAGE_DIRECTORY": "/tmp/hypothesis"}
    options = "-q -o addopts= --noconftest --import-mode=importlib --capture=sys --assert=plain"
    plugins = "-p no:cacheprovider -p no:faulthandler"
    return int(
        pytest.main([*options.split(), *plugins.split(), *arguments], [sys.modules[__name__]])
    )


def main(task, *arguments):
    if task == "metrics":
        return run_metric_tests(*arguments)
    return run_notebooks(json.load(sys.stdin))
