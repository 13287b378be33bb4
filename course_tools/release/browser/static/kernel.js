// Runs in the kernel's worker. JupyterLite imports this module in place of pyodide.mjs, and gets
// a Python that has the course installed. Loading starts with the worker, before JupyterLite asks.
import { cacheBytecode } from "./bytecode.js";
import { archiveUrl, indexURL, resolvePackages } from "./distribution.js";
import settings from "./settings.js";

const ARCHIVE_DIRECTORY = "/opt/course";

const report = (state, detail) => postMessage({ course: { state, detail } });

// Pyodide only logs a failed download or instantiation, and then waits forever or carries on.
function reportFailure(error) {
  report("failed", error.message);
  throw error;
}
const { fetch: originalFetch } = self;
let downloadedBytes = 0;
self.fetch = async (url, options) => {
  try {
    const response = await originalFetch(url, options);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const write = (chunk) => report("downloaded", (downloadedBytes += chunk.length));
    response.clone().body?.pipeTo(new WritableStream({ write })).catch(() => {});
    return response;
  } catch (error) {
    error.message = `${url}: ${error.message}`;
    // Other requests are the student's own, or micropip's.
    if (`${url}`.startsWith(indexURL) || url === archiveUrl) reportFailure(error);
    throw error;
  }
};
const { instantiateStreaming } = WebAssembly;
WebAssembly.instantiateStreaming = (...args) => instantiateStreaming(...args).catch(reportFailure);

// An import statement cannot wait for a promise.
function downloadSynchronously(filename) {
  report("loading", filename.split("-")[0]);
  const request = new XMLHttpRequest();
  request.open("GET", indexURL + filename, false);
  request.responseType = "arraybuffer";
  try {
    request.send();
    if (request.status !== 200) throw new Error(`HTTP ${request.status}`);
  } catch (error) {
    reportFailure(new Error(`${indexURL}${filename}: ${error.message}`));
  }
  report("ready");
  return request.response;
}

// The kernel calls this function before each cell, and shows nothing while it waits.
function reportCellImports(pyodide) {
  const { loadPackagesFromImports } = pyodide;
  pyodide.loadPackagesFromImports = async (code) => {
    const messageCallback = (text) => report("loading", text.replace(/^Load\w+ /, ""));
    const errors = [];
    const errorCallback = (text) => errors.push(text);
    await loadPackagesFromImports(code, { messageCallback, errorCallback });
    if (errors.length) report("failed", errors.at(-1));
    else report("ready");
  };
}

async function startPython() {
  const archive = fetch(archiveUrl).then((response) => response.arrayBuffer());
  const { loadPyodide } = await import(`${indexURL}pyodide.mjs`);
  const pyodide = await loadPyodide({ indexURL, packages: settings.kernelPackages });

  // These download while IPython is imported.
  report("loading", "IPython");
  const plotting = pyodide.loadPackage(settings.plottingPackages);
  pyodide.unpackArchive(await archive, "zip", { extractDir: ARCHIVE_DIRECTORY });
  // Last in the path: where Pyodide has a package too, its own version is used.
  pyodide.pyimport("sys").path.append(ARCHIVE_DIRECTORY);
  await cacheBytecode(pyodide);
  const packagesByImport = settings.onDemandPackages.flatMap((name) => {
    const entries = resolvePackages(pyodide.lockfile, [name]);
    return entries[0]?.imports.map((importName) => [importName, entries]) ?? [];
  });
  reportCellImports(pyodide);
  const { start_kernel } = pyodide.pyimport("course_kernel.startup");
  start_kernel(JSON.stringify(Object.fromEntries(packagesByImport)), downloadSynchronously);

  report("loading", "numpy, matplotlib");
  await plotting;
  pyodide.runPython("import matplotlib.figure");
  // JupyterLite finishes the start with this function, and only logs its errors.
  const { runPythonAsync } = pyodide;
  pyodide.runPythonAsync = (...args) => runPythonAsync(...args).catch(reportFailure);
  report("ready");
  return pyodide;
}

const python = startPython().catch(reportFailure);
export const loadPyodide = () => python;
