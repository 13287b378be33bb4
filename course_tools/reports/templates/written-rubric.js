// The rubric and what each answer was given. No DOM access.
//   item:  { id, points, comment }, where points is null for a comment alone
//   grade: { itemIds, score, comment }, where a score other than null replaces the items' sum
//   state: { items, grades (by answer code), grader, currentCode, isUnsaved, sharedItems }

const createItem = (points, comment = "") => ({ id: Math.random().toString(36).slice(2), points, comment });
const createGrade = () => ({ itemIds: [], score: null, comment: "" });
const normalizeSpaces = (text) => text.replace(/[\s\x00-\x1f\x7f]+/g, " ").trim();
const listItems = (state, grade) => state.items.filter((item) => grade.itemIds.includes(item.id));

/** Return the number that `text` spells, null if it is blank, or NaN. */
function parsePoints(text) {
  const number = text.normalize("NFKC").trim().replace(",", ".").replace("−", "-");
  if (!number) return null;
  return /^[-+]?(\d+\.?\d*|\.\d+)$/.test(number) ? Number(number) : NaN;
}

/** Return the score of `grade`, from 0 to `maxScore`, or null if it has none. */
function computeScore(state, grade, maxScore) {
  const points = listItems(state, grade).map((item) => item.points).filter((value) => value !== null);
  if (!maxScore || (grade.score === null && !points.length)) return null;
  const sum = grade.score ?? points.reduce((total, value) => total + value);
  return Math.min(maxScore, Math.max(0, Number(sum.toFixed(4))));
}

/** Join the comments of `grade` on one line, which survives any spreadsheet. */
function composeComment(state, grade) {
  const parts = [...listItems(state, grade), grade].map(({ comment }) => normalizeSpaces(comment)).filter(Boolean);
  return parts.map((part, index) => (index === parts.length - 1 || /[.!?。]$/.test(part) ? part : `${part} ·`)).join(" ");
}

function toggleItem(grade, { id }) {
  grade.itemIds = grade.itemIds.includes(id) ? grade.itemIds.filter((other) => other !== id) : [...grade.itemIds, id];
}

/** Apply the rubric that came with a copy of the page, once, so that later edits to it stay. */
function mergeSharedItems(state, sharedItems) {
  if (!sharedItems || JSON.stringify(sharedItems) === JSON.stringify(state.sharedItems)) return;
  removeUnusedBlankItems(state);
  const items = new Map([...state.items, ...sharedItems].map((item) => [item.id, { ...item }]));
  Object.assign(state, { items: [...items.values()], sharedItems, isUnsaved: Object.keys(state.grades).length > 0 });
}

function removeUnusedBlankItems(state) {
  const usedIds = new Set(Object.values(state.grades).flatMap((grade) => grade.itemIds));
  state.items = state.items.filter((item) => item.comment || usedIds.has(item.id));
}
