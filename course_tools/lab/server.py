"""Starting JupyterLab."""

import json
import os
import sys
from collections.abc import Sequence
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import quote

lazy from jupyter_server.serverapp import flags as server_flags
lazy from jupyterhub.singleuser import main as run_hub_server
lazy from jupyterlab.labapp import LabApp

from course_lib.i18n import LANGUAGES
from course_tools.utils.files import write_if_changed


def split_arguments(arguments: Sequence[str]) -> tuple[list[str], list[str]]:
    """Split `arguments` into positional arguments, and JupyterLab's options with their values."""
    positionals: list[str] = []
    options: list[str] = []
    for previous, argument in zip(["", *arguments], arguments, strict=False):
        is_option = argument.startswith("-") or _takes_value(previous)
        (options if is_option else positionals).append(argument)
    return positionals, options


def _takes_value(argument: str) -> bool:
    if not argument.startswith("-") or "=" in argument:
        return False
    return argument.lstrip("-") not in {**server_flags, **LabApp.flags}


def _create_config_files(directory: Path, start_path: PurePath, language: str) -> dict[str, Any]:
    default_url = f"/lab/tree/{quote(start_path.as_posix())}"
    # Defaults only: a user's own JupyterLab settings take precedence.
    settings: dict[str, Any] = {
        "@jupyterlab/translation-extension:plugin": {"locale": LANGUAGES[language]},
        "@jupyterlab/apputils-extension:notification": {"fetchNews": "false"},
    }
    if start_path.parts[0] == "sources":
        viewers = {"python": "Jupytext Notebook"}
        settings["@jupyterlab/docmanager-extension:plugin"] = {"defaultViewers": viewers}
    return {
        "jupyter_server_config.json": {
            "ServerApp": {
                "root_dir": str(directory),
                "default_url": default_url,
                "ip": "127.0.0.1",
                # Containers and WSL often have no user but root. The token stays on.
                "allow_root": True,
            },
            "LabApp": {"default_url": default_url},
            "MappingKernelManager": {"transport_encryption": "auto"},
        },
        "labconfig/default_setting_overrides.json": settings,
    }


def run_server(
    directory: Path, start_path: PurePath, language: str, options: Sequence[str], hub: bool = False
) -> None:
    """Run JupyterLab in `directory`, with `start_path` open. `options` override our settings."""
    with TemporaryDirectory(prefix="course-lab-") as config_directory:
        for name, values in _create_config_files(directory, start_path, language).items():
            write_if_changed(Path(config_directory, name), json.dumps(values).encode())
        search_path = [config_directory, os.environ.get("JUPYTER_CONFIG_PATH")]
        os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, search_path))
        # A "python3" kernel from another installation would lack course_lib.
        os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"
        if hub:
            # Kernels that start together pick the same free TCP ports, and fail. Socket files
            # cannot collide, but their paths must be short.
            os.environ["JUPYTER_RUNTIME_DIR"] = config_directory
            sys.argv[1:] = ["--KernelManager.transport=ipc", *options]
            run_hub_server()
        else:
            LabApp.launch_instance(list(options))
