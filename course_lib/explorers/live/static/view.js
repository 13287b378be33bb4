// One explorer on the page: its controls, its picture and its reading (the sentence below it).

// Below this width in pixels, the wide layout's labels are too small to read.
const NARROW_BREAKPOINT_PX = 620;
// Python receives the position once the controls have been idle this long.
const SYNC_DEBOUNCE_MS = 400;

// The order in which to fetch a control's stops: the neighbors, for the arrow keys; then every
// eighth stop, every fourth and so on, so that a fast drag always finds a frame near the pointer.
function sortStopsByPriority(count, current) {
  const coarseness = (stop) => [8, 4, 2, 1].findIndex((every) => stop % every === 0);
  const rank = (stop) => (Math.abs(stop - current) <= 4 ? 0 : 1 + coarseness(stop));
  const stops = Array.from({ length: count }, (_, stop) => stop);
  return stops.sort((a, b) => rank(a) - rank(b) || Math.abs(a - current) - Math.abs(b - current));
}

class View {
  // The layout that is shown, and the one that suits the width.
  #layout = "wide";
  #nextLayout = "wide";
  // The index of the control that is likely to move next.
  #activeControl = null;
  #isDisconnected = false;
  #syncTimer;
  #prerenderTimer;

  // `kernel` has `send(request)` and `sync(position)`. Without it, `state` has every frame.
  constructor(element, state, position, kernel) {
    Object.assign(this, { element, state, position, kernel });
    this.cache = new FrameCache(state, kernel?.send, () => this.#refresh());
    this.controls = state.controls.map((config, index) => {
      const ControlClass = config.kind === "choice" ? Choice : Slider;
      const control = new ControlClass(config, (value) => this.move([[index, value]]), !!kernel);
      control.show(position[index]);
      this.#activateOnHover(control.element, index);
      return control;
    });
    const buttons = state.presets.map(({ label, changes }) => {
      const button = createPresetButton(label, () => this.move(changes));
      this.#activateOnHover(button, changes[0][0]);
      return button;
    });
    this.picture = new Picture(state.alt, {
      onDrag: (changes) => this.move(changes),
      onHover: (index) => this.#activate(index),
      onRelease: (index) => this.controls[index].focus(),
    });
    const rows = [...this.controls.map((control) => control.element), ...buttons];
    this.panel = createElement("fieldset", { class: "course-controls" }, ...rows);
    this.reading = createElement("p", { class: "course-reading", role: "status" }, "");
    this.notice = createElement("p", { class: "course-notice", role: "alert", hidden: "" });
    element.classList.add("course-explorer");
    element.lang = state.language;
    element.append(this.panel, this.notice, this.picture.element, this.reading);
    element.addEventListener("pointerleave", () => {
      if (!element.matches(":focus-within")) this.#activate(null);
    });

    this.#show(state.frames[0]);
    this.#refresh();
    this.resizeObserver = new ResizeObserver(([{ contentRect }]) => {
      if (!contentRect.width) return;
      this.#nextLayout = contentRect.width < NARROW_BREAKPOINT_PX ? "narrow" : "wide";
      requestAnimationFrame(() => this.#refresh());
    });
    this.resizeObserver.observe(element);
  }

  // Apply user input, given as [control index, control position] pairs.
  move(changes) {
    const position = this.#applyChanges(changes);
    if (this.#isDisconnected || getKey("", position) === getKey("", this.position)) return;
    this.#activeControl = changes.length === 1 ? changes[0][0] : null;
    clearTimeout(this.#syncTimer);
    this.#syncTimer = setTimeout(() => this.kernel?.sync(this.position), SYNC_DEBOUNCE_MS);
    this.setPosition(position);
  }

  setPosition(position) {
    this.controls.forEach((control, index) => {
      if (position[index] !== this.position[index]) control.show(position[index]);
    });
    this.position = position;
    this.#refresh();
  }

  // With no kernel, the controls go back to what the picture shows, and stay there.
  disconnect() {
    clearTimeout(this.#syncTimer);
    this.#isDisconnected = this.panel.disabled = this.picture.element.inert = true;
    this.setPosition(this.picture.frame.position);
  }

  close() {
    this.cache.close();
    this.resizeObserver.disconnect();
    clearTimeout(this.#syncTimer);
    clearTimeout(this.#prerenderTimer);
  }

  #applyChanges(changes) {
    return Object.assign([...this.position], Object.fromEntries(changes));
  }

  #activateOnHover(element, index) {
    for (const name of ["pointerenter", "focusin"]) {
      element.addEventListener(name, () => this.#activate(index));
    }
  }

  #activate(index) {
    if (index === this.#activeControl) return;
    this.#activeControl = index;
    this.#refresh();
  }

  #refresh() {
    const { cache, position, state } = this;
    if (cache.get(this.#nextLayout, position)) this.#layout = this.#nextLayout;
    const exact = cache.get(this.#layout, position);
    this.#show(exact ?? this.#findNearestFrame());
    const timeoutNotice = !exact && cache.timeoutCount ? state.timeoutNotice : "";
    const notice = this.#isDisconnected ? state.rerunAdvice : timeoutNotice;
    if (notice !== this.notice.textContent) {
      this.notice.textContent = notice;
      this.notice.hidden = !notice;
    }
    if (this.reading.ariaBusy !== String(!exact)) this.reading.ariaBusy = String(!exact);
    if (this.#isDisconnected) return cache.close();
    const getPrefetchPositions = () => this.#getPrefetchPositions();
    const [layout, nextLayout] = [this.#layout, this.#nextLayout];
    cache.fetch({ layout, nextLayout, position, getPrefetchPositions });
    clearTimeout(this.#prerenderTimer);
    this.#prerenderTimer = setTimeout(() => {
      const neighbors = this.#getPrefetchPositions().slice(0, 3);
      const presets = state.presets.map(({ changes }) => this.#applyChanges(changes));
      const positions = neighbors.length ? [...neighbors, ...presets] : [];
      this.picture.prerender(positions.flatMap((each) => cache.get(layout, each) ?? []));
    }, 2 * PREFETCH_DELAY_MS);
  }

  #show(frame) {
    if (frame === this.picture.frame) return;
    this.picture.show(frame, this.cache.backgrounds[frame.layout]);
    this.reading.firstChild.data = frame.reading;
  }

  #getPrefetchPositions() {
    if (this.#activeControl === null) return [];
    const control = this.controls[this.#activeControl];
    const current = control.getNearestStop(this.position[this.#activeControl]);
    const stops = sortStopsByPriority(control.texts.length, current);
    return stops.map((stop) => this.position.with(this.#activeControl, stop));
  }

  // A placeholder for a missing frame: the nearest one that changes no control that is correct.
  #findNearestFrame() {
    const getDistances = ({ position }) =>
      this.controls.map((control, index) => {
        const [a, b] = [position, this.position].map((each) => control.getNearestStop(each[index]));
        return Math.abs(a - b) / control.texts.length;
      });
    let best = this.picture.frame;
    const isMatched = getDistances(best).map((distance) => distance === 0);
    let minDistance = Math.hypot(...getDistances(best));
    for (const frame of this.cache.frames.values()) {
      const distances = getDistances(frame);
      if (frame.layout !== best.layout || distances.some((d, i) => d && isMatched[i])) continue;
      const distance = Math.hypot(...distances);
      if (distance < minDistance) [best, minDistance] = [frame, distance];
    }
    return best;
  }
}

export default {
  render({ model, el }) {
    const send = (request) => model.send(request);
    const sync = (position) => {
      model.set("position", position);
      model.save_changes();
    };
    const view = new View(el, model.get("initial_state"), model.get("position"), { send, sync });
    model.on("change:position", () => view.setPosition(model.get("position")));
    model.on("msg:custom", (response) => view.cache.receive(response));
    // ipywidgets reports a restart of the kernel, but not a shutdown.
    model.on("comm_live_update", () => view.disconnect());
    model.widget_manager?.kernel?.disposed?.connect(() => view.disconnect());
    return () => view.close();
  },
};
