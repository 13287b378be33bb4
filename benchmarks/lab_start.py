"""How soon `course lab` answers, against plain `jupyter lab`: `python -m benchmarks.lab_start`.

The clock runs from the command's start until the server has sent JupyterLab's page. The commands
alternate, and `course lab` gets a new directory each time, so it also copies every notebook.
"""

import os
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, sleep
from urllib.request import urlopen

import typer

from tests.browser.lab import free_port

COMMANDS = ["jupyter-lab --allow-root", "course lab --lang=en", "course lab --lang=ko"]


def _measure_startup_seconds(command: str) -> float:
    program, *arguments = command.split()
    port = free_port()
    with TemporaryDirectory() as directory:
        start_time = perf_counter()
        process = subprocess.Popen(
            [
                Path(sys.executable).with_name(program),
                *arguments,
                directory,
                f"--port={port}",
                "--no-browser",
            ],
            env=os.environ | {"JUPYTER_TOKEN": "benchmark"},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        try:
            while process.poll() is None:
                try:
                    urlopen(f"http://127.0.0.1:{port}/lab?token=benchmark").close()
                    return perf_counter() - start_time
                except OSError:
                    sleep(0.01)
            raise RuntimeError(f"`{command}` stopped before it answered.")
        finally:
            process.terminate()
            process.wait()


def main(repeats: int = 5) -> None:
    rounds = [
        [_measure_startup_seconds(command) for command in COMMANDS] for _repeat in range(repeats)
    ]
    medians = [median(times) for times in zip(*rounds, strict=True)]
    for command, seconds in zip(COMMANDS, medians, strict=True):
        print(f"{command:26} {seconds:.2f} s  {seconds / medians[0]:.2f}×")


if __name__ == "__main__":
    typer.run(main)
