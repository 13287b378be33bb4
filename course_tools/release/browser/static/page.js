// The entry point on the notebook's page.
import { startPython } from "./python.js";
import settings from "./settings.js";
import { getElement } from "./toolbar.js";
import { Work } from "./work.js";

const POLL_INTERVAL_MS = 20;

const getPath = () => new URLSearchParams(location.search).get("path");

startPython();
getElement("back").href = settings.pageUrls[getPath()] ?? "../../index.html";

// The newest tab on a notebook is the only one that saves it. It reads the notebook only after
// JupyterLite has loaded, and the older tab saved when it was hidden. One that could not save
// stays usable, so that its work can be downloaded.
const channel = new BroadcastChannel(`course ${import.meta.url}`);
let work;
const superseded = new Promise((resolve) => {
  channel.onmessage = ({ data }) => data === getPath() && !work?.isUnsaved && resolve();
});
channel.postMessage(getPath());
superseded.then(() => getElement("superseded").showModal());
getElement("superseded").onclose = () => location.reload();

while (!window.jupyterapp?.shell.currentWidget?.context) {
  await new Promise((resolve) => setTimeout(resolve, POLL_INTERVAL_MS));
}
const { context } = jupyterapp.shell.currentWidget;
work = new Work(context, jupyterapp.serviceManager.contents);
superseded.then(() => work.release());
await context.ready;
await work.start();
