// The figure: a static background, the moving layer over it, and the grips that can be dragged.
// Positions are in points from the top left of the figure.

// How far outside its panel a click still counts, in points.
const PANEL_MARGIN = 10;

const getDistance = ([left, top, right, bottom], [x, y]) =>
  Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));

// A track's point has null for a free coordinate, and two nulls if the stop has no point.
function findNearestStop(points, [x, y]) {
  const distance = ([px, py]) =>
    (px ?? py) === null ? Infinity : Math.hypot((px ?? x) - x, (py ?? y) - y);
  return argmin(points.map(distance));
}

class Picture {
  #grips = [];
  #activeHandle = null;
  #layers = new Map(); // An element for each rendered frame.

  // `onDrag` gets [control, stop] pairs. `onHover` and `onRelease` get the index of a control.
  constructor(alt, { onDrag, onHover, onRelease }) {
    Object.assign(this, { onDrag, onHover, onRelease });
    this.image = createElement("img", { alt: "", draggable: false });
    const attributes = { class: "course-picture", role: "img", "aria-label": alt };
    this.element = createElement("div", attributes, this.image);
    const listen = (name, handler) => this.element.addEventListener(name, handler.bind(this));
    listen("pointerdown", this.#onPointerDown);
    listen("pointermove", this.#onPointerMove);
    listen("pointerup", this.#onPointerUp);
    listen("pointercancel", () => (this.#activeHandle = null));
    // Otherwise the notebook would take the focus from the slider, and the page would select text.
    listen("mousedown", (event) => this.#findHandle(event) !== null && event.preventDefault());
  }

  show(frame, background) {
    if (background !== this.background) this.#setBackground(background);
    const previous = this.frame;
    this.frame = frame;
    if (!this.#layers.has(frame)) this.prerender([]);
    this.#layers.get(previous)?.removeAttribute("data-visible");
    this.#layers.get(frame).setAttribute("data-visible", "");
    const [width, height] = background.size;
    frame.grips.forEach((box, index) => {
      this.#grips[index].hidden = !box;
      if (!box) return;
      const [left, top, right, bottom] = box;
      const insets = [top / height, 1 - right / width, 1 - bottom / height, left / width];
      this.#grips[index].style.inset = insets.map((inset) => `${100 * inset}%`).join(" ");
    });
  }

  // Keep `frames` laid out but transparent, so that a step to one of them needs no SVG layout.
  prerender(frames) {
    const kept = new Set([this.frame, ...frames]);
    for (const [frame, layer] of this.#layers) {
      if (!kept.delete(frame) && this.#layers.delete(frame)) layer.remove();
    }
    for (const frame of kept) {
      const layer = createElement("div", { class: "course-layer", "aria-hidden": true });
      // A shadow root keeps each frame's IDs apart, and the page's style rules out.
      layer.attachShadow({ mode: "open" }).innerHTML = frame.svg;
      frame.edit?.(layer.shadowRoot);
      this.image.after(layer);
      this.#layers.set(frame, layer);
    }
  }

  #setBackground(background) {
    this.background = background;
    this.image.src = background.url;
    this.element.style.setProperty("--width", background.size[0]);
    this.element.style.setProperty("--height", background.size[1]);
    while (this.#grips.length < background.handles.length) {
      this.#grips.push(this.element.appendChild(createElement("div", { class: "course-grip" })));
    }
  }

  #getPoint({ clientX, clientY }) {
    const box = this.element.getBoundingClientRect();
    const scale = this.background.size[0] / box.width;
    return [(clientX - box.left) * scale, (clientY - box.top) * scale];
  }

  #getTracks(index) {
    return (this.frame.shiftedHandles[index] ?? this.background.handles[index]).tracks;
  }

  // The handle whose grip is nearest, of those in the panel under the pointer.
  #findHandle(event) {
    const point = this.#getPoint(event);
    const distances = this.background.handles.map(({ area }, index) => {
      const isOnGrip = event.target === this.#grips[index];
      const isInRange = isOnGrip || getDistance(area, point) <= PANEL_MARGIN;
      return isInRange ? getDistance(this.frame.grips[index] ?? area, point) : Infinity;
    });
    return distances.some(Number.isFinite) ? argmin(distances) : null;
  }

  #onPointerDown(event) {
    if (event.button || !event.isPrimary) return;
    this.#activeHandle = this.#findHandle(event);
    if (this.#activeHandle === null) return;
    this.element.setPointerCapture(event.pointerId);
    // Away from a grip, a finger may be starting to scroll. It counts if it lifts without doing so.
    this.mayScroll = event.pointerType === "touch" && !this.#grips.includes(event.target);
    this.#onPointerMove(event);
  }

  #onPointerMove(event) {
    const index = this.#activeHandle ?? this.#findHandle(event);
    const tracks = index === null ? [] : this.#getTracks(index);
    const isDragging = this.#activeHandle !== null;
    this.element.style.cursor = isDragging ? "grabbing" : tracks.length ? "grab" : "";
    if (isDragging && !this.mayScroll) {
      const point = this.#getPoint(event);
      this.onDrag(tracks.map(({ control, points }) => [control, findNearestStop(points, point)]));
    } else if (tracks.length === 1) this.onHover(tracks[0].control);
  }

  #onPointerUp(event) {
    if (this.#activeHandle === null || !event.isPrimary) return;
    this.mayScroll = false;
    this.#onPointerMove(event);
    this.onRelease(this.#getTracks(this.#activeHandle)[0].control);
    this.#activeHandle = null;
    this.#onPointerMove(event);
  }
}
