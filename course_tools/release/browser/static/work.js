// Keeps the student's work: autosave, one writing tab, download and upload, and new releases.
import { getElement, showMessage } from "./toolbar.js";

const AUTOSAVE_DELAY_MS = 150;
const SITE_URL = new URL("..", import.meta.url);

const getTitle = ({ cells }) => [cells[0]?.source ?? ""].flat().join("").split("\n")[0];

function canOpenIndexedDb() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("course storage probe");
    request.onsuccess = () => resolve(request.result.close());
    request.onerror = reject;
  }).then(() => true, () => false);
}

export class Work {
  #context;
  #contents;
  #timer;
  #isSaving = false;
  #hasChanges = false;
  // Whether storage is blocked, or rejected the last save.
  isUnsaved = false;

  constructor(context, contents) {
    [this.#context, this.#contents] = [context, contents];
  }

  async start() {
    getElement("download").onclick = () => this.#download();
    getElement("upload").onclick = () => getElement("file").click();
    getElement("file").onchange = ({ target }) => this.#upload(target);
    getElement("download").disabled = false;
    addEventListener("beforeunload", (event) => this.isUnsaved && event.preventDefault());
    if (await canOpenIndexedDb()) this.#startAutosave();
    else this.#setUnsaved(true);
    getElement("upload").disabled = false;
    await this.#offerNewRelease();
  }

  #startAutosave() {
    this.#context.model.contentChanged.connect(() => {
      this.#hasChanges = true;
      this.#scheduleSave();
    });
    // A phone may discard a hidden tab without any other event.
    document.addEventListener("visibilitychange", () => this.#save());
    navigator.storage?.persist();
    this.#context.saveState.connect((_context, state) => {
      if (state !== "started") this.#setUnsaved(state === "failed");
    });
  }

  #setUnsaved(isUnsaved) {
    this.isUnsaved = isUnsaved;
    showMessage("storage", isUnsaved ? "unavailable" : "");
  }

  #scheduleSave() {
    showMessage("save", this.isUnsaved ? "" : "saving");
    this.#timer ??= setTimeout(() => this.#save(), AUTOSAVE_DELAY_MS);
  }

  async #save() {
    this.#timer = clearTimeout(this.#timer);
    // Each failure opens a dialog, so after one only Jupyter's own, slower autosave tries again.
    if (this.#isSaving || this.isUnsaved || !this.#hasChanges) return;
    [this.#isSaving, this.#hasChanges] = [true, false];
    await this.#context.save().catch(console.warn);
    this.#isSaving = false;
    if (this.#hasChanges) this.#scheduleSave();
    else showMessage("save", this.isUnsaved ? "" : "saved");
  }

  /** Never write again, because another tab has opened this notebook. */
  release() {
    this.#context.save = async () => {};
    Object.defineProperty(this.#context.model, "dirty", { get: () => false, set() {} });
  }

  #download() {
    const text = `${JSON.stringify(this.#context.model.toJSON(), null, 1)}\n`;
    // With a JSON type, Safari would add ".json" to the name.
    const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    const download = this.#context.path.split("/").at(-1);
    Object.assign(document.createElement("a"), { href, download }).click();
  }

  async #upload(input) {
    const [file] = input.files;
    const notebook = await file.text().then(JSON.parse).catch(() => null);
    input.value = "";
    const isCell = (cell) => ["code", "markdown", "raw"].includes(cell?.cell_type);
    if (notebook?.nbformat !== 4 || !notebook.metadata || !notebook.cells?.every?.(isCell)) {
      return showMessage("notice", "invalid", file.name);
    }
    const isSameNotebook = getTitle(notebook) === getTitle(this.#context.model.toJSON());
    if (isSameNotebook || confirm(`${getTitle(notebook)}\n\n${input.dataset.confirm}`)) {
      await this.#replace(notebook);
    }
  }

  async #offerNewRelease() {
    const path = this.#context.path.split("/").map(encodeURIComponent).join("/");
    const response = await fetch(new URL(`files/${path}`, SITE_URL), { cache: "no-cache" });
    if (!response.ok) return;
    const released = await response.json();
    if (released.metadata.course?.built === this.#context.model.getMetadata("course")?.built) return;
    getElement("update").onclick = () => this.#replace(released);
    showMessage("notice", "outdated");
  }

  /** Replace the notebook by `notebook`, after keeping it under another name or as a download. */
  async #replace(notebook) {
    const { model, path } = this.#context;
    const time = new Date().toLocaleString("sv").replaceAll(":", "."); // 2027-03-08 14.05.59
    const backupPath = path.replace(/(\.ipynb)?$/, ` ${time}.ipynb`);
    const backup = { type: "notebook", format: "json", content: model.toJSON() };
    await this.#contents.save(backupPath, backup).catch(() => this.#setUnsaved(true));
    if (this.isUnsaved) this.#download();
    model.fromJSON(notebook);
    showMessage("notice", this.isUnsaved ? "" : "replaced", backupPath);
  }
}
