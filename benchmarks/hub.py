"""A class on the documented JupyterHub recipe, on loopback: `python -m benchmarks.hub`.

Each scripted student gets a server, runs lesson 05 in a kernel, and then asks for frames with the
messages that a browser would send: all those of the threshold slider, and then single frames of the
precision–recall plane, as for steps that miss the browser's cache. Times run from a
message to the kernel's last reply, and leave out the browser's painting.
"""

import asyncio
import json
import random
import secrets
import subprocess
import sys
import time
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import httpx
import numpy as np
import psutil
import typer
from jupyter_client.session import Session
from websockets.asyncio.client import ClientConnection, connect

from tests.browser.lab import free_port, wait_for_server

RECIPE = Path(__file__).parents[1] / "docs" / "hub" / "jupyterhub_config.py"
LESSON = "notebooks/05_thresholds.ipynb"
PLANE = "from course_lib.explorers import explore_plane\nexplore_plane()"
# Nobody can sign in: the script acts through a token, and needs no accounts on the machine.
OVERRIDES = """
c.JupyterHub.authenticator_class = "null"
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = "{directory}/{{username}}"
c.JupyterHub.bind_url = "{url}"
c.JupyterHub.hub_port = {hub_port}
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{proxy_port}"
c.JupyterHub.services = [{{"name": "class", "api_token": "{token}"}}]
c.JupyterHub.load_roles = [
    {{"name": "class", "services": ["class"],
      "scopes": ["admin:users", "admin:servers", "access:servers"]}}
]
"""


@dataclass
class Student:
    """A student's kernel connection, the count of bytes received, and their explorers."""

    socket: ClientConnection
    received: int = 0
    explorers: dict[str, dict] = field(default_factory=dict)


async def _send_message(student: Student, kind: str, content: dict[str, Any]) -> list[dict]:
    """Send a message to the kernel, and collect what it publishes until it is idle again."""
    message = Session().msg(kind, content)
    await student.socket.send(json.dumps({**message, "channel": "shell"}, default=str))
    replies = []
    while True:
        text = await student.socket.recv()
        student.received += len(text)
        reply = json.loads(text)
        if reply["parent_header"].get("msg_id") == message["msg_id"]:
            assert reply["msg_type"] != "error", reply["content"]
            if reply["content"].get("execution_state") == "idle":
                return replies
            replies.append(reply["content"])


async def _start_student(client: httpx.AsyncClient, name: str) -> Student:
    """Start a student's server and run the lesson; then show the plane."""
    (await client.post(f"/hub/api/users/{name}")).raise_for_status()
    (await client.post(f"/hub/api/users/{name}/server")).raise_for_status()
    (await client.get(f"/hub/api/users/{name}/server/progress")).raise_for_status()
    lesson = (await client.get(f"/user/{name}/api/contents/{LESSON}")).json()["content"]
    kernel = (await client.post(f"/user/{name}/api/kernels")).json()["id"]
    socket = await connect(
        str(
            client.base_url.copy_with(
                scheme="ws", path=f"/user/{name}/api/kernels/{kernel}/channels"
            )
        ),
        additional_headers={"Authorization": client.headers["Authorization"]},
        max_size=None,
        open_timeout=180,
        ping_interval=None,
    )
    sources = [cell["source"] for cell in lesson["cells"] if cell["cell_type"] == "code"]
    student = Student(socket)
    for source in [*sources, PLANE]:
        for reply in await _send_message(
            student, "execute_request", {"code": source, "silent": False}
        ):
            if initial_state := reply.get("data", {}).get("state", {}).get("initial_state"):
                student.explorers[reply["comm_id"]] = initial_state
    return student


async def _request_frames(student: Student, explorer: str, positions: list[list[int]]) -> int:
    """Ask for frames, and return how many came."""
    request = {
        "id": 0,
        "layout": "wide",
        "positions": positions,
        "prefetch": False,
        "background": False,
    }
    message = {"comm_id": explorer, "data": {"method": "custom", "content": request}}
    [response] = [
        reply for reply in await _send_message(student, "comm_msg", message) if "data" in reply
    ]
    return len(response["data"]["content"]["frames"])


async def _fetch_threshold_frames(student: Student) -> None:
    # The lesson's dashboard is the explorer with presets.
    explorer, initial_state = next(each for each in student.explorers.items() if each[1]["presets"])
    positions = [[stop] for stop in range(len(initial_state["controls"][0]["texts"]))]
    while positions:
        del positions[: await _request_frames(student, explorer, positions)]


async def _time_steps(student: Student, steps: int, pause: float) -> list[float]:
    times = []
    for step in range(steps):
        await asyncio.sleep(random.uniform(0, 2 * pause))
        start = time.perf_counter()
        await _request_frames(student, list(student.explorers)[-1], [[step % 100, 50, 3]])
        times.append(1000 * (time.perf_counter() - start))
    return times


def _pop_mean_kilobytes(students: list[Student]) -> float:
    """Return what the average student has received since the previous call."""
    total = sum(student.received for student in students)
    for student in students:
        student.received = 0
    return total / len(students) / 1000


def _list_processes(hub: psutil.Process) -> list[psutil.Process]:
    return [hub, *hub.children(recursive=True)]


def _measure_megabytes(hub: psutil.Process) -> float:
    # PSS shares a library's pages out among the processes that map it.
    return sum(process.memory_full_info().pss for process in _list_processes(hub)) / 1e6


def _measure_cpu_seconds(hub: psutil.Process) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in _list_processes(hub))


async def _simulate_class(
    url: str, token: str, hub: psutil.Process, student_count: int, steps: int
) -> None:
    idle_megabytes, start = _measure_megabytes(hub), time.perf_counter()
    headers = {"Authorization": f"token {token}"}
    async with httpx.AsyncClient(base_url=url, headers=headers, timeout=600) as client:
        students = await asyncio.gather(
            *(_start_student(client, f"student{n}") for n in range(student_count))
        )
    print(
        f"{student_count} students arrive and run the lesson: {time.perf_counter() - start:.0f} s"
    )
    student_megabytes = (_measure_megabytes(hub) - idle_megabytes) / student_count
    print(f"memory: hub {idle_megabytes:.0f} MB, each student {student_megabytes:.0f} MB")
    kernels = [each for each in _list_processes(hub) if "ipykernel_launcher" in each.cmdline()]
    print(f"of which the kernel: {sum(map(_measure_megabytes, kernels)) / student_count:.0f} MB")
    print(f"Run All and the plane: {_pop_mean_kilobytes(students):.0f} kB each")
    before, cpu = _measure_megabytes(hub), _measure_cpu_seconds(hub)
    await asyncio.gather(*map(_fetch_threshold_frames, students))
    print(
        f"every frame of the threshold slider, each: {_pop_mean_kilobytes(students):.0f} kB,"
        f" CPU {1000 * (_measure_cpu_seconds(hub) - cpu) / student_count:.0f} ms,"
        f" memory {(_measure_megabytes(hub) - before) / student_count:+.1f} MB"
    )
    loads = [
        ("one alone", students[:1], 0.05),
        ("all, a step a second", students, 1),
        ("all, without pause", students, 0),
    ]
    for label, group, pause in loads:
        cpu = _measure_cpu_seconds(hub)
        moves = (_time_steps(student, steps, pause) for student in group)
        times = np.ravel(await asyncio.gather(*moves))
        cpu_ms = 1000 * (_measure_cpu_seconds(hub) - cpu) / len(times)
        median, p95 = np.percentile(times, [50, 95])
        print(
            f"an uncached step, {label}: median {median:.0f} ms, 95% under {p95:.0f},"
            f" CPU {cpu_ms:.0f} ms, {_pop_mean_kilobytes(group) / steps:.1f} kB"
        )
    await asyncio.gather(*(student.socket.close() for student in students))


def main(students: int = 30, steps: int = 20) -> None:
    url, token = f"http://127.0.0.1:{free_port()}", secrets.token_hex(16)
    with TemporaryDirectory() as directory:
        overrides = OVERRIDES.format(
            directory=directory, url=url, token=token, hub_port=free_port(), proxy_port=free_port()
        )
        Path(directory, "jupyterhub_config.py").write_text(RECIPE.read_text() + overrides)
        hub = psutil.Popen(
            [sys.executable, "-m", "jupyterhub"],
            cwd=directory,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        try:
            wait_for_server(f"{url}/hub/api", hub)
            asyncio.run(_simulate_class(url, token, hub, students, steps))
        finally:
            hub.terminate()
            hub.wait(300)


if __name__ == "__main__":
    typer.run(main)
