// The frames that Python has rendered, and the requests for more.

// The higher the latency, the more requests may be pending, so that a drag stays smooth. Prefetch
// requests are few, and Python limits their duration, so they never delay a cell.
const MAX_REQUESTS = 6;
const LATENCY_MS_PER_REQUEST = 25;
const MAX_PREFETCH_REQUESTS = 2;
const PREFETCH_BATCH_SIZE = 24;
const MAX_FRAMES = 1500;
const TIMEOUT_MS = 2000;
// A prefetch waits until the screen is painted, and longer while the kernel runs a cell.
const PREFETCH_DELAY_MS = 16;
const BUSY_RETRY_MS = 400;

const getKey = (layout, position) => JSON.stringify([layout, position]);

class FrameCache {
  backgrounds = {};
  frames = new Map();
  timeoutCount = 0; // Consecutive timeouts.
  #baseFrames = new Map();
  #requests = new Map();
  #minLatencyMs = Infinity;
  #target = null;
  #prefetchTimer;
  #timeoutTimer;

  // Without a kernel, `send` is undefined and `state` holds every frame.
  constructor(state, send, onChange) {
    Object.assign(this, { state, send, onChange });
    this.#store(state);
  }

  get(layout, position) {
    const key = getKey(layout, position);
    const base = !this.frames.has(key) && this.#baseFrames.get(this.#getBaseKey(layout, position));
    if (base) this.#add(deriveFrame(base, position, this.state, this.backgrounds[layout]));
    return this.frames.get(key);
  }

  // Request `position` now. Then prefetch it in `nextLayout`, and all of `getPrefetchPositions()`.
  fetch(target) {
    if (!this.send) return;
    this.#target = target;
    const limit = Math.min(MAX_REQUESTS, 1 + this.#minLatencyMs / LATENCY_MS_PER_REQUEST);
    if (this.#isMissing(target.layout, target.position) && this.#requests.size < limit) {
      this.#request(target.layout, [target.position], false);
    }
    this.#prefetchTimer ??= setTimeout(() => this.#prefetch(), PREFETCH_DELAY_MS);
  }

  receive(response) {
    const sentAt = this.#requests.get(response.id)?.sentAt ?? -Infinity;
    this.#minLatencyMs = Math.min(this.#minLatencyMs, performance.now() - sentAt);
    this.#requests.delete(response.id);
    this.timeoutCount = 0;
    this.#store(response);
    if (response.busy) {
      clearTimeout(this.#prefetchTimer);
      this.#prefetchTimer = setTimeout(() => this.#prefetch(), BUSY_RETRY_MS);
    }
    this.#resetTimeout();
    this.onChange();
    if (!response.busy) this.#prefetch();
  }

  close() {
    this.#target = null;
    this.#requests.clear();
    this.#resetTimeout();
  }

  #store({ backgrounds = {}, frames = [] }) {
    Object.assign(this.backgrounds, backgrounds);
    for (const frame of frames) {
      this.#add(frame);
      if (!this.state.browserUpdate) continue;
      this.#baseFrames.set(this.#getBaseKey(frame.layout, frame.position), frame);
    }
  }

  #add(frame) {
    this.frames.set(getKey(frame.layout, frame.position), frame);
    if (this.send && this.frames.size > MAX_FRAMES) {
      this.frames.delete(this.frames.keys().next().value);
    }
  }

  // Frames that differ only in the controls that the browser can update share one key.
  #getBaseKey(layout, position) {
    const ignored = this.state.browserUpdate?.controls ?? [];
    return getKey(layout, position.filter((_, index) => !ignored.includes(index)));
  }

  #isMissing(layout, position) {
    const key = getKey(layout, position);
    const baseKey = this.#getBaseKey(layout, position);
    if (this.frames.has(key) || this.#baseFrames.has(baseKey)) return false;
    return ![...this.#requests.values()].some(({ keys }) => keys.includes(key));
  }

  #prefetch() {
    clearTimeout(this.#prefetchTimer);
    this.#prefetchTimer = undefined;
    if (!this.#target || this.timeoutCount) return;
    const { layout, nextLayout, position, getPrefetchPositions } = this.#target;
    while (this.#requests.size < MAX_PREFETCH_REQUESTS) {
      const missing = getPrefetchPositions().filter((each) => this.#isMissing(layout, each));
      if (this.#isMissing(nextLayout, position)) this.#request(nextLayout, [position], true);
      else if (missing.length) this.#request(layout, missing.slice(0, PREFETCH_BATCH_SIZE), true);
      else break;
    }
  }

  #request(layout, positions, prefetch) {
    // Every view of a widget receives every response, so a counter would not be unique.
    const id = Math.random();
    const keys = positions.map((position) => getKey(layout, position));
    this.#requests.set(id, { keys, sentAt: performance.now() });
    if (this.#requests.size === 1) this.#resetTimeout();
    this.send({ id, layout, positions, prefetch, background: !(layout in this.backgrounds) });
  }

  // A request may be lost with the connection. Retry with exponential backoff.
  #resetTimeout() {
    clearTimeout(this.#timeoutTimer);
    if (!this.#requests.size) return;
    const onTimeout = () => {
      this.timeoutCount += 1;
      this.#requests.clear();
      this.onChange();
    };
    this.#timeoutTimer = setTimeout(onTimeout, TIMEOUT_MS * 2 ** Math.min(this.timeoutCount, 4));
  }
}
