// Runs on a reading page. It fills the HTTP cache with what "Run in your browser" will need.
import { archiveUrl, indexURL, resolvePackages } from "./distribution.js";
import settings from "./settings.js";

async function prefetch() {
  const lock = await (await fetch(`${indexURL}pyodide-lock.json`)).json();
  const packages = resolvePackages(lock, [...settings.kernelPackages, ...settings.plottingPackages]);
  const filenames = [...settings.runtimeFiles, ...packages.map((entry) => entry.file_name)];
  const urls = [...settings.applicationUrls, archiveUrl, ...filenames.map((name) => indexURL + name)];
  // One at a time, so that a click on the link wastes at most one partial download.
  for (const url of urls) {
    const response = await fetch(new URL(url, import.meta.url), { priority: "low" });
    await response.arrayBuffer();
  }
}

const { saveData, type } = navigator.connection ?? {};
// The notebook's page reports a failure, if it still occurs there.
if (!saveData && type !== "cellular") addEventListener("load", () => prefetch().catch(() => {}));
