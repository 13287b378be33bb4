// Sliders, rows of buttons and presets. A control's `position` is the index of one of its stops, or
// a typed number as a string.

function createElement(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

// The index of the smallest of `numbers`, and the first if several tie.
const argmin = (numbers) => numbers.indexOf(Math.min(...numbers));

// Notebooks have shortcuts on nearly every key. A control captures those that it handles,
// at the window, because Notebook 7 acts on a key before it reaches its target.
const keyHandlers = new WeakMap();
addEventListener("keydown", (event) => keyHandlers.get(event.composedPath()[0])?.(event), true);

function captureKeys(element, handlesKey, handler = () => {}) {
  keyHandlers.set(element, (event) => {
    const runsCell = event.key === "Enter" && event.shiftKey;
    if (event.ctrlKey || event.metaKey || event.altKey || runsCell) return;
    if (!handlesKey(event.key)) return;
    event.stopPropagation();
    handler(event);
  });
}

// Parse "0.35", "0,35", "1,000" or "6/8". Anything else is NaN.
function parseNumber(text) {
  const parts = text.split("/");
  if (parts.length === 2) return parseNumber(parts[0]) / parseNumber(parts[1]);
  const hasThousands = /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(text);
  return Number(text.replaceAll(",", hasThousands ? "" : ".") || NaN);
}

// Remove the rounding error of dividing or multiplying by 100.
const roundFloat = (number) => Number(number.toPrecision(15));

class Slider {
  constructor(config, move, hasKernel) {
    Object.assign(this, config, { move });
    this.between &&= hasKernel;
    this.lastIndex = this.texts.length - 1;
    this.isPercent = this.texts[0].endsWith("%");
    this.range = createElement("input", { type: "range", min: 0, max: this.lastIndex });
    this.range.setAttribute("aria-label", this.label);
    const width = Math.max(5, ...this.texts.map((text) => text.length));
    this.box = createElement("input", { type: "text", autocomplete: "off" });
    this.box.setAttribute("aria-label", this.boxLabel);
    this.box.style.width = `${width + 1}ch`;
    const name = createElement("span", { "aria-hidden": true }, this.label);
    this.element = createElement("div", { class: "course-slider" }, name, this.range, this.box);

    this.range.addEventListener("input", () => move(this.range.valueAsNumber));
    this.range.addEventListener("click", () => this.focus());
    captureKeys(
      this.range,
      (key) => this.#getPositionAfterKey(key) !== undefined,
      (event) => {
        event.preventDefault();
        move(this.#getPositionAfterKey(event.key));
      },
    );
    this.box.addEventListener("focus", () => this.box.select());
    this.box.addEventListener("input", () => this.box.setCustomValidity(""));
    this.box.addEventListener("blur", () => this.#submitText() || this.show(this.position));
    captureKeys(
      this.box,
      (key) => !key.startsWith("Page"),
      ({ key }) => {
        if (key === "Escape") this.show(this.position);
        else if (key !== "Enter") return;
        if (this.#submitText()) return this.focus();
        this.box.setCustomValidity(this.errorMessage);
        this.box.reportValidity();
      },
    );
  }

  focus() {
    this.range.focus({ preventScroll: true });
  }

  // The stop that a position is at or nearest to.
  getNearestStop(position) {
    if (typeof position === "number") return position;
    return argmin(this.numbers.map((number) => Math.abs(number - position)));
  }

  show(position) {
    this.position = position;
    this.text = this.isPercent ? `${roundFloat(position * 100)}%` : position;
    if (typeof position === "number") this.text = this.texts[position];
    this.range.value = this.getNearestStop(position);
    this.range.setAttribute("aria-valuetext", this.text);
    this.box.value = this.text;
    if (this.box.validity.customError) this.box.setCustomValidity("");
  }

  #getPositionAfterKey(key) {
    const typed = typeof this.position === "number" ? null : Number(this.position);
    const above = typed === null ? this.position + 1 : this.numbers.findIndex((n) => n > typed);
    const below = typed === null ? this.position - 1 : above - 1;
    const [up, down] = [Math.min(above, this.lastIndex), Math.max(below, 0)];
    const ends = { Home: 0, End: this.lastIndex };
    return { ArrowRight: up, ArrowUp: up, ArrowLeft: down, ArrowDown: down, ...ends }[key];
  }

  // Move to the number in the box. Return false if its text is not a number.
  #submitText() {
    if (this.box.value === this.text) return true;
    const text = this.box.value.normalize("NFKC").replace("−", "-").replace(/\s/g, "");
    const position = this.#parsePosition(text);
    if (position === undefined) return false;
    this.move(position);
    this.show(position);
    return true;
  }

  #parsePosition(text) {
    if (this.texts.includes(text)) return this.texts.indexOf(text);
    let number = parseNumber(text.replace(/%$/, ""));
    if (!Number.isFinite(number)) return undefined;
    // In a box that shows percentages, a bare number is one. The exception has only one valid
    // meaning: 0.9, where the stops run from 60% to 100%.
    const [low, high] = [this.numbers[0], this.numbers[this.lastIndex]];
    const isShare = text.includes("/") || (low > 0.01 && low <= number && number <= high);
    if (text.endsWith("%") || (this.isPercent && !isShare)) number = roundFloat(number / 100);
    if (this.integer) number = Math.round(number);
    if (number <= low) return 0;
    if (number >= high) return this.lastIndex;
    const typed = String(number);
    return this.between && !this.numbers.includes(number) ? typed : this.getNearestStop(typed);
  }
}

class Choice {
  constructor(config, move) {
    Object.assign(this, config);
    const name = `course-choice-${Math.random()}`;
    this.radios = this.texts.map((_text, stop) => {
      const radio = createElement("input", { type: "radio", name });
      radio.addEventListener("change", () => move(stop));
      captureKeys(radio, (key) => key.startsWith("Arrow") || key === " ");
      return radio;
    });
    this.element = createElement(
      "div",
      { class: "course-choice", role: "radiogroup", "aria-label": this.label },
      createElement("span", { "aria-hidden": true }, this.label),
      ...this.radios.map((radio, stop) => createElement("label", {}, radio, this.texts[stop])),
    );
  }

  getNearestStop(position) {
    return position;
  }

  show(position) {
    this.radios[position].checked = true;
  }
}

function createPresetButton(label, onClick) {
  const button = createElement("button", { type: "button" }, label);
  button.addEventListener("click", onClick);
  captureKeys(button, (key) => key === "Enter" || key === " ");
  return button;
}
