// Rendering, storage, keys and files.

const MAX_UNDO_STEPS = 100;
const originalPage = document.documentElement.cloneNode(true);
const getElement = (id) => document.getElementById(id);
const settings = JSON.parse(document.querySelector("main").dataset.settings);
const { storageKey, question, maxScore } = settings;
const filenamePrefix = question.replaceAll(" ", "_");
const answers = [...document.querySelectorAll("article")].map((element) => ({ element, ...JSON.parse(element.dataset.answer) }));
const savedFiles = Object.entries(settings.savedCodes).map(([filename, codes]) => ({ filename, codes: new Set(codes) }));
const undoStack = [];
let state = { items: [createItem(maxScore || null)], grades: {}, grader: "", currentCode: "", isUnsaved: false };
let current = answers[0];
let editedField = null; // Consecutive edits of one field are one undo step.
let hasStorage = true;

const getGrade = (answer) => state.grades[answer.code] ?? createGrade();
const getFilename = () => `${filenamePrefix}_${state.grader.normalize().replace(/[^\p{L}\p{N}]+/gu, "_")}.csv`;
const countUses = (item) => Object.values(state.grades).filter((grade) => grade.itemIds.includes(item.id)).length;

/** Return whether `path` is this grader's file, whatever number a browser added to its name. */
function isOwnFile(path) {
  const filename = path.split("/").at(-1).normalize().replace(/ ?\(\d+\)(?=\.csv$)/i, "");
  return filename.toLowerCase() === getFilename().toLowerCase();
}

function formatMessage(name, values = {}) {
  const template = getElement("messages").querySelector(`[data-name="${name}"]`).textContent;
  return template.replace(/\{(\w+)\}/g, (_match, key) => values[key]);
}

function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

function showNotice(name, values) {
  setText(getElement("notice"), name ? formatMessage(name, values) : hasStorage ? "" : formatMessage("noStorage"));
  if (name) document.querySelector("aside").scrollTop = 0;
}

// Rendering

function renderAnswer(answer) {
  const { element, code, conflicts } = answer;
  // The next save replaces what came from this grader's own file.
  const sources = savedFiles.filter(({ codes }) => codes.has(code));
  const isReplaced = code in state.grades && sources.length > 0 && sources.every(({ filename }) => isOwnFile(filename));
  const scores = isReplaced ? [] : answer.scores;
  const isSettled = answer.isSettled && !isReplaced;
  const score = computeScore(state, getGrade(answer), maxScore);
  const comment = composeComment(state, getGrade(answer));
  const isDisputed = conflicts.some(([path, other]) => !isOwnFile(path) && other !== score);
  answer.isLeft = isDisputed || !(isSettled || (maxScore ? score !== null : comment));
  element.classList.toggle("left", answer.isLeft);
  const shownScore = score ?? (isSettled ? scores.join(", ") : "");
  const parts = [shownScore !== "" && `${shownScore} / ${maxScore}`, answer.isLeft && maxScore && formatMessage("waiting")];
  setText(element.querySelector(".score"), parts.filter(Boolean).join(" · "));
  setText(element.querySelector(".comment"), comment);
  const isMismatch = score !== null && scores.some((other) => other !== score);
  setText(element.querySelector(".mismatch"), isMismatch ? formatMessage("mismatch") : "");
}

function setValue(field, value) {
  if (field === editedField) return; // Assigning would end an input method's composition.
  field.value = value ?? "";
  field.ariaInvalid = null;
}

function renderPanel() {
  const grade = getGrade(current);
  const rubric = getElement("rubric");
  while (rubric.children.length > state.items.length) rubric.lastChild.remove();
  state.items.forEach((item, index) => {
    const row = rubric.children[index] ?? rubric.appendChild(createItemRow(index));
    row.querySelector(".apply").ariaPressed = grade.itemIds.includes(item.id);
    setValue(row.querySelector("input"), item.points);
    setValue(row.querySelector("textarea"), item.comment);
    setText(row.querySelector(".count"), String(countUses(item)));
  });
  setValue(getElement("score"), grade.score);
  setValue(getElement("comment"), grade.comment);
  setValue(getElement("grader"), state.grader);
  const count = answers.filter((answer) => answer.isLeft).length;
  setText(getElement("left"), formatMessage("left", { count, total: answers.length }));
  document.querySelector("progress").value = answers.length - count;
  getElement("zero").ariaPressed = grade.score === 0;
  getElement("undo").disabled = !undoStack.length;
  getElement("save").classList.toggle("unsaved", state.isUnsaved);
}

function createItemRow(index) {
  const row = getElement("item").content.firstElementChild.cloneNode(true);
  const [applyButton, deleteButton] = row.querySelectorAll("button");
  applyButton.textContent = index + 1;
  applyButton.onclick = () => applyItem(index);
  deleteButton.onclick = () => {
    const count = countUses(state.items[index]);
    updateState(() => state.items.splice(index, 1));
    showNotice("deleted", { count });
  };
  bindPoints(row.querySelector("input"), -maxScore, (points) => updateState(() => (state.items[index].points = points)));
  bindField(row.querySelector("textarea"), (text) => updateState(() => (state.items[index].comment = text)));
  return row;
}

// State

function storeState() {
  try {
    localStorage.setItem(storageKey, JSON.stringify(state));
  } catch {
    hasStorage = false;
    showNotice();
  }
}

function restoreState() {
  try {
    state = JSON.parse(localStorage.getItem(storageKey)) ?? state;
  } catch {
    hasStorage = false;
  }
}

function refreshPage(changedAnswers = answers) {
  changedAnswers.forEach(renderAnswer);
  renderPanel();
  storeState();
}

/** Run `mutate` as one undo step, and return its result. */
function updateState(mutate, changedAnswers = answers) {
  if (!editedField || undoStack.at(-1)?.field !== editedField) {
    const snapshot = JSON.stringify({ items: state.items, grades: state.grades });
    if (undoStack.push({ snapshot, answer: current, field: editedField }) > MAX_UNDO_STEPS) undoStack.shift();
  }
  const result = mutate();
  state.isUnsaved = true;
  showNotice();
  refreshPage(changedAnswers);
  return result;
}

function updateGrade(mutate) {
  updateState(() => mutate((state.grades[current.code] ??= createGrade())), [current]);
  current.element.scrollIntoView({ block: "nearest" }); // A key must not change an answer unseen.
}

function applyItem(index) {
  const item = state.items[index];
  if (!item) return;
  updateGrade((grade) => {
    toggleItem(grade, item);
    if (item.points !== null && grade.itemIds.includes(item.id)) grade.score = null;
  });
}

function undoChange() {
  const { snapshot, answer } = undoStack.pop();
  Object.assign(state, JSON.parse(snapshot), { isUnsaved: true });
  answers.forEach(renderAnswer);
  selectAnswer(answer);
}

function selectAnswer(answer, shouldScroll = true) {
  if (!answer) return;
  current.element.ariaCurrent = null;
  current = answer;
  current.element.ariaCurrent = "true";
  state.currentCode = answer.code;
  showNotice();
  refreshPage([]);
  if (shouldScroll) current.element.scrollIntoView();
}

function selectNextLeft() {
  const index = answers.indexOf(current);
  const next = [...answers.slice(index + 1), ...answers.slice(0, index)].find((answer) => answer.isLeft);
  if (next) selectAnswer(next);
  else showNotice("finished");
}

// Files

function downloadFile(filename, text, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: filename }).click();
}

function saveFile() {
  if (!state.grader.trim()) {
    getElement("grader").focus();
    return showNotice("needsName");
  }
  for (const { filename, codes } of savedFiles) {
    if (isOwnFile(filename) && codes.values().some((code) => !state.grades[code])) return showNotice("needsLoad", { filename });
  }
  downloadFile(getFilename(), encodeCsv(state, settings), "text/csv");
  state.isUnsaved = false;
  refreshPage([]);
  showNotice("saved", { filename: getFilename() });
}

async function loadFile(file) {
  const filename = file.name;
  const allRows = parseCsv(decodeText(await file.bytes(), document.documentElement.lang));
  const rows = allRows.filter((row) => row.student === ANY_STUDENT && row.question === question && /^(#\d+|A\w+)$/.test(row.attempt));
  if (!rows.length) return showNotice("invalidFile", { filename, question });
  const text = findInvalidPoints(rows);
  if (text) return showNotice("invalidPoints", { filename, text });
  const counts = updateState(() => mergeRows(state, rows, maxScore));
  showNotice("loaded", { ...counts, skipped: allRows.length - rows.length });
}

function downloadAssistantCopy() {
  const page = originalPage.cloneNode(true);
  page.querySelectorAll(".private").forEach((element) => element.remove());
  page.querySelector("main").dataset.settings = JSON.stringify({ ...settings, sharedItems: state.items });
  downloadFile(`${filenamePrefix}_assistant.html`, `<!DOCTYPE html>\n${page.outerHTML}`, "text/html");
}

// Input

function bindField(field, onInput) {
  field.oninput = () => {
    editedField = field;
    onInput(field.value);
  };
  field.onblur = () => {
    editedField = null;
    if (undoStack.length) undoStack.at(-1).field = null;
    renderPanel();
  };
}

function bindPoints(field, minimum, onChange) {
  let initialPoints = null;
  field.onfocus = () => {
    initialPoints = parsePoints(field.value);
    field.select();
  };
  bindField(field, (text) => {
    const points = parsePoints(text);
    const isValid = points === null || (points >= minimum && points <= maxScore);
    // An invalid "35" must not leave the 3 that was typed on the way.
    onChange(isValid ? points : initialPoints);
    field.ariaInvalid = !isValid;
    if (!isValid && !/^[-+]?[.,]?$/.test(text)) showNotice("invalidNumber", { minimum, maximum: maxScore });
  });
}

const actions = {
  add() {
    updateState(() => state.items.push(createItem(null)));
    getElement("rubric").lastChild.querySelector(maxScore ? "input" : "textarea").focus();
  },
  zero: () => maxScore && updateGrade((grade) => (grade.score = grade.score === 0 ? null : 0)),
  undo: () => undoStack.length && undoChange(),
  previous: () => selectAnswer(answers[answers.indexOf(current) - 1]),
  next: () => selectAnswer(answers[answers.indexOf(current) + 1]),
  advance: selectNextLeft,
  save: saveFile,
  load: () => getElement("file").click(),
  share: downloadAssistantCopy,
};
const shortcuts = {
  ...Object.fromEntries([..."123456789"].map((digit, index) => [digit, () => applyItem(index)])),
  0: actions.zero,
  n: actions.add,
  z: actions.undo,
  s: () => getElement("score").focus(),
  c: () => getElement("comment").focus(),
  enter: actions.advance,
  arrowleft: actions.previous,
  arrowright: actions.next,
};

/** Return the key's name. A Korean input method reports Hangul or "Process" for C, and AZERTY "&" for 1. */
function getKeyName({ key, code }) {
  if (/^[a-z]$/i.test(key) || /^(Enter|Arrow)/.test(key)) return key.toLowerCase();
  return code.replace(/^(Key|Digit|Numpad)/, "").toLowerCase();
}

function handleKey(event) {
  const name = getKeyName(event);
  const { target } = event;
  if (event.isComposing || event.altKey) return;
  let action;
  if (event.ctrlKey || event.metaKey) {
    if (name === "s") action = saveFile;
  } else if (target.matches("textarea, input:not([type=checkbox])")) {
    if (name === "enter" || name === "escape") action = () => target.blur();
  } else if (name !== "enter" || !target.matches("a, button, summary")) {
    action = shortcuts[name];
  }
  if (!action) return;
  event.preventDefault();
  if (!event.repeat || name.startsWith("arrow")) action();
}

for (const [id, action] of Object.entries(actions)) getElement(id).addEventListener("click", action);
for (const answer of answers) answer.element.onclick = () => selectAnswer(answer, false);
for (const id of ["show-names", "only-left"]) {
  getElement(id)?.addEventListener("change", ({ target }) => document.body.classList.toggle(id, target.checked));
}
bindPoints(getElement("score"), 0, (score) => updateGrade((grade) => (grade.score = score)));
bindField(getElement("comment"), (text) => updateGrade((grade) => (grade.comment = text)));
bindField(getElement("grader"), (text) => {
  state.grader = text.trim();
  refreshPage();
});
getElement("file").onchange = async ({ target }) => {
  await loadFile(target.files[0]);
  target.value = "";
};
addEventListener("keydown", handleKey);
// After a mouse click, Enter must go to the next answer rather than press the control again.
addEventListener("click", ({ detail, target }) => detail && target.closest("button, summary")?.blur());
addEventListener("beforeunload", (event) => !hasStorage && state.isUnsaved && event.preventDefault());
// Another tab has the same page open. Storing here would send the event back.
addEventListener("storage", ({ key }) => {
  if (key !== storageKey) return;
  restoreState();
  undoStack.length = 0;
  answers.forEach(renderAnswer);
  renderPanel();
});

restoreState();
mergeSharedItems(state, settings.sharedItems);
answers.forEach(renderAnswer);
const resumedAnswer = answers.find(({ code }) => code === state.currentCode);
const hasProgress = Object.keys(state.grades).length > 0;
// Next week's page starts at a new answer, unless none is left.
const firstAnswer = resumedAnswer?.isLeft ? resumedAnswer : (answers.find(({ isLeft }) => isLeft) ?? resumedAnswer);
getElement("help").open = !hasProgress;
selectAnswer(firstAnswer ?? answers[0], hasProgress);
