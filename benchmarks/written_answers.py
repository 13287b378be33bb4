"""The page of written answers: Chromium's main-thread CPU time for each kind of key press."""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.phone_driver import open_phone
from tests.reports.test_marking_page import PAGE, create_course

SENTENCE = "A false negative reaches a patient, and a false positive costs a second test. "
REPEAT_COUNT = 20


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--answers", type=int, default=1000)
    answer_count = parser.parse_args().answers
    texts = {f"Student {n:04}": f"{SENTENCE * 4}{n}" for n in range(answer_count)}
    with TemporaryDirectory() as directory, open_phone() as tab:
        path = create_course(Path(directory), texts).output_directory / PAGE
        tab.set_viewport_size({"width": 1280, "height": 720})
        tab.goto(path.as_uri())
        session = tab.context.new_cdp_session(tab)
        session.send("Performance.enable", {"timeDomain": "threadTicks"})

        def get_cpu_seconds() -> float:
            metrics = session.send("Performance.getMetrics")["metrics"]
            return next(float(m["value"]) for m in metrics if m["name"] == "TaskDuration")

        def measure_keys(label: str, keys: list[str]) -> None:
            start = get_cpu_seconds()
            for key in keys:
                tab.keyboard.press(key)
                tab.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
            print(f"{label}: {(get_cpu_seconds() - start) / len(keys) * 1000:.1f} ms per key")

        # The worst case is the end of the work, when nearly every answer has the item.
        tab.evaluate(
            """count => { while (count-- > 0) {
              document.querySelector(".apply").click(); document.querySelector("#next").click();
            } }""",
            answer_count - REPEAT_COUNT,
        )
        print(f"{answer_count} answers, {path.stat().st_size / 1000:.0f} kB")
        measure_keys("Apply an item, go to the next answer", ["1", "Enter"] * REPEAT_COUNT)
        print(tab.inner_text("#left"))
        tab.focus(".item textarea")
        measure_keys("Edit an item that every answer has", [*SENTENCE[:REPEAT_COUNT]])


if __name__ == "__main__":
    main()
