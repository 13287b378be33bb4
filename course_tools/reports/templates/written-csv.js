// The file for adjustments/. The gradebook reads the first five columns, and skips the rubric's
// own rows because their points and comment are empty.

const COLUMNS = ["student", "question", "points", "comment", "attempt", "rubric", "item_points", "item_comment"];
const ANY_STUDENT = "*";

// The same rule as `escape_cell` in utils/table_writer.py.
const escapeFormula = (text) => normalizeSpaces(text).replace(/(^|;)(?=[ "]*[-=+@－＝＋＠])/g, "$1'");
const unescapeFormula = (text) => normalizeSpaces(text).replace(/(^|;)'(?=[ "]*[-=+@－＝＋＠])/g, "$1");
const quoteCell = (cell) => (/[",;]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
// The gradebook refuses exactly three decimals, which could be thousands.
const formatPoints = (points) => String(points ?? "").replace(/\.\d{3}$/, "$&0");

function encodeCsv(state, { question, maxScore }) {
  const getLabel = (item) => `#${state.items.indexOf(item) + 1}`;
  const itemRows = state.items.map((item) => ["", "", getLabel(item), "", formatPoints(item.points), escapeFormula(item.comment)]);
  const gradeRows = Object.entries(state.grades).map(([code, grade]) => [
    formatPoints(computeScore(state, grade, maxScore)),
    escapeFormula(composeComment(state, grade)),
    code,
    listItems(state, grade).map(getLabel).join(" "),
    "",
    "",
  ]);
  const rows = [...itemRows, ...gradeRows.filter(([points, comment]) => points || comment)];
  const lines = [COLUMNS, ...rows.map((row) => [ANY_STUDENT, question, ...row])].map((row) => row.map(quoteCell).join(","));
  return `\ufeff${lines.join("\r\n")}\r\n`;
}

/** Decode what Excel writes on a Korean or a Western system. */
function decodeText(bytes, language) {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // An accented letter and the next one can decode as a single Hangul syllable.
    const korean = new TextDecoder("euc-kr").decode(bytes);
    const isKorean = !korean.includes("\ufffd") && (language === "ko" || /[\uac00-\ud7a3]{2}/.test(korean));
    return isKorean ? korean : new TextDecoder("windows-1252").decode(bytes);
  }
}

function splitRows(text, delimiter) {
  const pattern = new RegExp(`(?:"((?:[^"]|"")*)"|([^${delimiter}\\r\\n]*))(${delimiter}|\\r\\n?|\\n|$)`, "gy");
  const rows = [[]];
  for (const [, quoted, plain, end] of text.matchAll(pattern)) {
    rows.at(-1).push(quoted?.replaceAll('""', '"') ?? plain);
    if (end !== delimiter) rows.push([]);
  }
  return rows.filter((row) => row.join("").trim());
}

/** Return the rows of `text` as objects by column name, or none if it lacks the header. */
function parseCsv(text) {
  for (const delimiter of ",;\t") {
    // Where the list separator is a semicolon, Excel keeps each line in one cell.
    const rows = splitRows(text, delimiter).map((row) => (row.length === 1 ? (splitRows(row[0], ",")[0] ?? row) : row));
    const normalizeRow = (row) => row.map((cell) => cell.trim().toLowerCase());
    const start = rows.findIndex((row) => COLUMNS.slice(0, 5).every((name) => normalizeRow(row).includes(name)));
    if (start < 0) continue;
    const header = normalizeRow(rows[start]);
    const readCell = (row, name) => (row[header.indexOf(name)] ?? "").trim();
    return rows.slice(start + 1).map((row) => Object.fromEntries(COLUMNS.map((name) => [name, readCell(row, name)])));
  }
  return [];
}

const isItemRow = (row) => row.attempt.startsWith("#");

/** Return the first cell of `rows` that is not a valid number of points, if there is one. */
function findInvalidPoints(rows) {
  const isInvalid = ({ points }) => Number.isNaN(parsePoints(points)) || parsePoints(points) < 0;
  return rows.find(isInvalid)?.points ?? rows.find((row) => Number.isNaN(parsePoints(row.item_points)))?.item_points;
}

/** Add `rows` to `state`. Return how many answers they have, and how many of them changed. */
function mergeRows(state, rows, maxScore) {
  if (rows.some(isItemRow)) removeUnusedBlankItems(state);
  // Items match by content, so a file never changes an answer that it does not list.
  const idsByLabel = new Map();
  for (const row of rows.filter(isItemRow)) {
    const loaded = createItem(parsePoints(row.item_points), unescapeFormula(row.item_comment));
    const isMatch = ({ id, points, comment }) =>
      points === loaded.points && normalizeSpaces(comment) === loaded.comment && ![...idsByLabel.values()].includes(id);
    const existing = state.items.find(isMatch);
    if (!existing) state.items.push(loaded);
    idsByLabel.set(row.attempt, (existing ?? loaded).id);
  }
  const describeGrade = (grade) => `${computeScore(state, grade, maxScore) ?? ""}${composeComment(state, grade)}`;
  const gradeRows = rows.filter((row) => !isItemRow(row));
  let changed = 0;
  for (const row of gradeRows) {
    const itemIds = row.rubric.split(/\s+/).map((label) => idsByLabel.get(label)).filter(Boolean);
    const grade = restoreGrade(state, itemIds, parsePoints(row.points), unescapeFormula(row.comment), maxScore);
    const earlier = describeGrade(state.grades[row.attempt] ?? createGrade());
    if (earlier && earlier !== describeGrade(grade)) changed += 1;
    state.grades[row.attempt] = grade;
  }
  return { count: gradeRows.length, changed };
}

/** Create a grade with exactly `score` and `comment`, which may have been edited in a spreadsheet. */
function restoreGrade(state, itemIds, score, comment, maxScore) {
  const grade = { ...createGrade(), itemIds };
  const itemComments = composeComment(state, grade);
  const itemScore = computeScore(state, grade, maxScore);
  grade.score = score === itemScore ? null : score;
  grade.comment = comment.slice(itemComments.length).replace(/^ (· )?/, "");
  const isExact = composeComment(state, grade) === comment && (score !== null || itemScore === null);
  return isExact ? grade : { itemIds: [], score, comment };
}
