// A drag of two controls at once has too many positions to prefetch, and each would cost a round
// trip. So the browser repeats that explorer's `update`, and edits a frame that Python rendered.
// `browser_update` gives the function's `name`, the indices of the `controls` that it handles, and
// the format string of the `reading`.

// Each returns the artists' data by gid (points, or a label's text), and the reading's fields.
const BROWSER_UPDATES = {
  // Mirrors plane.py. A browser test compares the two.
  plane(precision, recall, beta) {
    const weight = beta ** 2 / (1 + beta ** 2);
    const f = 1 / (weight / recall + (1 - weight) / precision);
    const sum = precision + recall;
    const means = [sum / 2, (2 * precision * recall) / sum, f];
    const texts = means.map((mean) => (mean + 1e-12).toPrecision(3));
    const arm = Array.from({ length: 20 }, (_, index) => f ** (1 - index / 19));
    const [low, high] = [Math.max(0, sum - 1), Math.min(1, sum)];
    const artists = {
      point: [[recall, precision]],
      same_mean: [[low, high], [high, low]],
      same_f: [
        ...arm.map((p) => [weight / (1 / f - (1 - weight) / p), p]).reverse(),
        ...arm.map((r) => [r, (1 - weight) / (1 / f - weight / r)]),
      ],
    };
    means.forEach((mean, row) => (artists[`gauge${row}`] = [[0, row], [mean, row]]));
    texts.forEach((text, row) => (artists[`gauge${row + 3}`] = text));
    const [arithmetic, f1, f_beta] = texts;
    return { artists, fields: { arithmetic, f1, f_beta, beta: Number(beta.toPrecision(6)) } };
  },
};

function deriveFrame(base, position, { controls, browserUpdate }, { transforms }) {
  const values = position.map((at, i) => (typeof at === "number" ? controls[i].numbers[at] : +at));
  const { artists, fields } = BROWSER_UPDATES[browserUpdate.name](...values);
  const toPage = (gid) => {
    const [scaleX, , , scaleY, left, top] = transforms[gid];
    return artists[gid].map(([x, y]) => [left + scaleX * x, top + scaleY * y]);
  };
  function edit(root) {
    for (const [gid, data] of Object.entries(artists)) {
      const element = root.getElementById(gid);
      const marker = element.querySelector("use");
      if (typeof data === "string") element.textContent = data;
      else if (marker) [marker.x.baseVal.value, marker.y.baseVal.value] = toPage(gid)[0];
      else element.firstChild.setAttribute("d", `M ${toPage(gid).join(" L ")}`);
    }
  }
  const reading = browserUpdate.reading.replace(/\{(\w+).*?\}/g, (_, name) => fields[name]);
  const [grip] = toPage("point");
  return { ...base, position, reading, grips: [[...grip, ...grip]], edit };
}
