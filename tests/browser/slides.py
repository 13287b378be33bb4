"""Stepping through a notebook's slides with a clicker."""

_STATE = """async () => {
  await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
  const cells = [...document.querySelectorAll('.course-shown')];
  return {
    number: parseInt(document.querySelector('.course-deck-controls span').textContent),
    overflow: Math.round(cells.at(-1).getBoundingClientRect().bottom - innerHeight
      + document.querySelector('.course-deck .jp-WindowedPanel-outer').scrollTop),
    bottom: cells.at(-1).getBoundingClientRect().bottom,
    cells: cells.length,
    text: cells.map(cell => cell.innerText).join('\\n').trim(),
  };
}"""


def present(lab, from_cell=0):
    lab.page.evaluate(
        "index => { window.jupyterapp.shell.currentWidget.content.activeCellIndex = index }",
        from_cell,
    )
    lab.page.locator("[data-command='course:present']:visible").click()
    lab.page.locator(".course-deck").wait_for()


def step_through(lab, key="PageDown", on_each_click=lambda slide: None):
    """Return, for each slide, how many pixels too tall it grows, and how it starts."""
    present(lab)
    slides, previous = {}, None
    while (slide := lab.page.evaluate(_STATE)) != previous:
        on_each_click(slide)
        slides[slide["number"]] = max(slide["overflow"], 0), slide["text"][:60]
        lab.page.keyboard.press(key)
        previous = slide
    counter = lab.page.locator(".course-deck-controls span").inner_text()
    assert counter == f"{len(slides)} / {len(slides)}", "the key did not reach the last slide"
    lab.page.keyboard.press("Escape")
    return list(slides.values())
