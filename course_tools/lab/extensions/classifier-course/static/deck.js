// A notebook as slides. The cells stay where they are, so their widgets stay live: style.css
// fills the window with the notebook, and hides every cell that is not marked as shown.
import { getLabel } from "./labels.js";

const SLIDE_SIZE = { width: 1280, height: 720 };
const SCROLL_FRAME_COUNT = 10;
const SHOWN_CLASS = "course-shown";
const TEXT_INPUTS =
  "textarea, select, [contenteditable=true], input:not([type=range], [type=radio])";
// Each key's action, and the controls that keep that key while they have the focus.
const KEY_BINDINGS = {
  PageDown: ["forward"],
  PageUp: ["back"],
  ArrowRight: ["forward", `input, [role=slider], ${TEXT_INPUTS}`],
  ArrowDown: ["forward", `input, [role=slider], ${TEXT_INPUTS}`],
  ArrowLeft: ["back", `input, [role=slider], ${TEXT_INPUTS}`],
  ArrowUp: ["back", `input, [role=slider], ${TEXT_INPUTS}`],
  " ": ["forward", `button, summary, ${TEXT_INPUTS}`],
  Enter: ["forward", `a, button, summary, ${TEXT_INPUTS}`],
  Escape: ["escape"],
};

const getSlideType = ({ model }) =>
  model.getMetadata("slideshow")?.slide_type ?? (model.type === "markdown" ? "slide" : "fragment");
const isSkipped = (cell) => ["skip", "notes"].includes(getSlideType(cell));
export const hasSlides = ({ content }) => content.widgets.some((cell) => !isSkipped(cell));
const startsSlide = (cell, index) => index === 0 || getSlideType(cell).endsWith("slide");
const getFolds = (cell) => [...cell.node.querySelectorAll(".jp-RenderedMarkdown details")];
const isAnswer = (cell) => cell.model.getMetadata("tags")?.includes("answer");

/** Return the fold that settles a cell's question: its answer, or its quiz's right option. */
function findSolution(cell) {
  const isCorrect = (fold) => fold.querySelector("blockquote")?.textContent.trim().startsWith("✓");
  return isAnswer(cell) ? getFolds(cell)[0] : getFolds(cell).find(isCorrect);
}

export class Deck {
  #listeners = new AbortController();
  #counter = document.createElement("span");
  #controls = document.createElement("nav");
  #currentCell; // The last cell shown.

  constructor(panel) {
    this.panel = panel;
    this.notebook = panel.content;
    this.scroller = this.notebook.outerNode;
    this.config = this.notebook.notebookConfig;
    // Other modes leave cells undrawn until they are scrolled to.
    this.notebook.notebookConfig = { ...this.config, windowingMode: "none" };
    panel.addClass("course-deck");
    document.body.classList.add("course-presenting");
    this.#addControls();
    this.#updateScale();

    const options = { capture: true, signal: this.#listeners.signal };
    window.addEventListener("keydown", (event) => this.#onKey(event), options);
    window.addEventListener("resize", () => this.#updateScale(), options);
    panel.node.addEventListener("toggle", (event) => this.#onFold(event.target), options);
    // A double-click would open the source of the prose.
    const isProse = ({ target }) => target.closest?.(".jp-MarkdownCell");
    const blockEditing = (event) => isProse(event) && event.stopPropagation();
    window.addEventListener("dblclick", blockEditing, options);
    this.notebook.activeCellChanged.connect(this.#followActiveCell, this);
    panel.disposed.connect(this.close, this);
    // A link on a slide may open another tab, which hides this one.
    this.observer = new MutationObserver(() => panel.isVisible || this.close());
    this.observer.observe(panel.node, { attributes: true });

    this.notebook.widgets.flatMap(getFolds).forEach((fold) => (fold.open = false));
    this.#show(this.#getSlideUpTo(this.#findStep(this.notebook.activeCellIndex))[0]);
  }

  close() {
    if (this.#listeners.signal.aborted) return;
    this.#listeners.abort();
    this.observer.disconnect();
    document.body.classList.remove("course-presenting");
    if (this.panel.isDisposed) return;
    this.notebook.activeCellChanged.disconnect(this.#followActiveCell, this);
    this.#controls.remove();
    this.panel.removeClass("course-deck");
    this.notebook.widgets.forEach((cell) => cell.removeClass(SHOWN_CLASS));
    this.notebook.notebookConfig = this.config;
    this.panel.update();
    this.#restoreScrollPosition();
  }

  // Cells above the viewport have estimated heights, which change over the next few frames.
  async #restoreScrollPosition() {
    await this.notebook.scrollToItem(this.notebook.activeCellIndex, "center");
    for (let frame = 0; frame < SCROLL_FRAME_COUNT; frame++) {
      await new Promise(requestAnimationFrame);
      this.notebook.activeCell?.node.scrollIntoView({ block: "center" });
    }
  }

  /** Show the rest of a tall slide, or else the quiz's solution, or else the next cell. */
  forward() {
    const { scrollTop, clientHeight, scrollHeight } = this.scroller;
    const solution = findSolution(this.#currentCell);
    const next = this.#steps[this.#steps.indexOf(this.#currentCell) + 1];
    const hidden = this.#currentCell.node.getBoundingClientRect().bottom - clientHeight;
    if (hidden > 1 && scrollTop + clientHeight < scrollHeight - 1) {
      this.scroller.scrollBy(0, 0.8 * clientHeight);
    } else if (solution && !solution.open) {
      solution.open = true;
    } else if (next) {
      this.#show(next);
      if (isAnswer(next)) getFolds(next).forEach((fold) => (fold.open = true));
    }
  }

  back() {
    const previous = this.#steps[this.#steps.indexOf(this.#currentCell) - 1];
    getFolds(this.#currentCell).forEach((fold) => (fold.open = false));
    this.#show(previous ?? this.#currentCell);
  }

  /** Take the keys back from a control or an editor. If none has them, leave the slides. */
  escape({ shiftKey, target }) {
    if (!shiftKey && target.matches(KEY_BINDINGS.ArrowRight[1])) this.#focusCurrentCell();
    else this.close();
  }

  get #steps() {
    return this.notebook.widgets.filter((cell) => !isSkipped(cell));
  }

  #findStep(index) {
    const step = this.notebook.widgets.slice(index).find((cell) => !isSkipped(cell));
    return step ?? this.#steps.at(-1);
  }

  #getSlideUpTo(cell) {
    const precedingCells = this.#steps.slice(0, this.#steps.indexOf(cell) + 1);
    return precedingCells.slice(precedingCells.findLastIndex(startsSlide));
  }

  #show(currentCell) {
    this.#currentCell = currentCell;
    const slide = this.#getSlideUpTo(currentCell);
    this.notebook.widgets.forEach((cell) => cell.toggleClass(SHOWN_CLASS, slide.includes(cell)));
    for (const cell of slide) if (cell.model.type === "markdown") cell.rendered = true;
    const starts = this.#steps.filter(startsSlide);
    this.#counter.textContent = `${starts.indexOf(slide[0]) + 1} / ${starts.length}`;
    this.#focusCurrentCell();
    this.scroller.scrollTop = 0;
    this.#scrollTo(currentCell.node);
  }

  #focusCurrentCell() {
    this.notebook.mode = "command";
    this.notebook.activeCellIndex = this.notebook.widgets.indexOf(this.#currentCell);
    this.#currentCell.node.focus({ preventScroll: true });
  }

  /** Bring the end of an element into view, unless that would push its start out. */
  #scrollTo(element) {
    const { top, bottom } = element.getBoundingClientRect();
    this.scroller.scrollBy(0, Math.max(0, Math.min(top, bottom - this.scroller.clientHeight)));
  }

  // Running a cell with Shift + Enter moves on to the next.
  #followActiveCell(_notebook, cell) {
    if (cell && (!cell.hasClass(SHOWN_CLASS) || this.#currentCell.isDisposed)) {
      this.#show(this.#findStep(this.notebook.activeCellIndex));
    }
  }

  // One reply at a time fits on a slide.
  #onFold(opened) {
    if (!opened.open) return;
    for (const fold of opened.parentElement.querySelectorAll(":scope > details")) {
      fold.open = fold === opened;
    }
    this.#scrollTo(opened);
  }

  #onKey(event) {
    const { key, target } = event;
    const isInDeck = target === document.body || this.panel.node.contains(target);
    if (!isInDeck || event.ctrlKey || event.metaKey || event.altKey) return;
    if (key === "Enter" && event.shiftKey) return; // Runs the cell.
    const [action, exemptSelector] = KEY_BINDINGS[key] ?? [];
    if (exemptSelector && target.matches(exemptSelector)) return;
    // A clicker's other buttons send B and F5, which would insert a cell and reload the page.
    const isBlocked = key === "F5" || (key.length === 1 && !target.matches(TEXT_INPUTS));
    if (!action && !isBlocked) return;
    event.preventDefault();
    event.stopPropagation();
    if (action) this[action](event);
  }

  #updateScale() {
    const scale = Math.min(innerWidth / SLIDE_SIZE.width, innerHeight / SLIDE_SIZE.height);
    this.panel.node.style.setProperty("--course-scale", scale);
  }

  #addControls() {
    const button = (action, textContent) => {
      const label = getLabel(action);
      const element = document.createElement("button");
      element.addEventListener("mousedown", (event) => event.preventDefault());
      element.addEventListener("click", () => this[action]());
      return Object.assign(element, { textContent, title: label, ariaLabel: label });
    };
    this.#controls.className = "course-deck-controls";
    const [back, forward] = [button("back", "‹"), button("forward", "›")];
    this.#controls.append(back, this.#counter, forward, button("close", "×"));
    this.panel.node.append(this.#controls);
  }
}
