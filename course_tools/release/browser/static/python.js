// Starts the kernel's worker while JupyterLite is still loading, and shows its progress.
import settings from "./settings.js";
import { getElement, showMessage } from "./toolbar.js";

const NativeWorker = Worker;
let currentState = "starting";

function showState(state, detail) {
  // The first failure is the cause of those that follow it.
  if (currentState === "failed" && state === "failed") return;
  showMessage("python", (currentState = state), detail);
  getElement("python").dataset.current = state;
  // Not an indeterminate bar: its animation takes processor time from a slow device.
  const steps = getElement("steps");
  steps.value = state === "loading" ? Math.min(steps.value + 1, steps.max - 1) : 1;
}

function startWorker() {
  showState("starting");
  const worker = new NativeWorker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.addEventListener("error", (event) => showState("failed", event.message ?? "worker.js"));
  worker.addEventListener("message", ({ data }) => {
    const { state, detail } = data?.course ?? {};
    if (state === "downloaded") getElement("bytes").textContent = `${(detail / 1e6).toFixed(1)} MB`;
    else if (state) showState(state, detail);
  });
  return worker;
}

// With these headers JupyterLite would choose another worker. One path serves every host.
Object.defineProperty(window, "crossOriginIsolated", { value: false });

// JupyterLite's kernel takes the worker that is already running. A restart gets a new one.
let earlyWorker;
let isKernelStarted = false;
window.Worker = new Proxy(NativeWorker, {
  construct(target, args) {
    if (!`${args[0]}`.includes("comlink.worker")) return new target(...args);
    const worker = earlyWorker ?? startWorker();
    [earlyWorker, isKernelStarted] = [undefined, true];
    return worker;
  },
});

export async function startPython() {
  try {
    const url = new URL("../service-worker.js?enableCache=false", import.meta.url);
    // Without this record JupyterLite unregisters it, and the kernel may start with no files.
    localStorage.setItem(`${url}-version`, settings.jupyterliteVersion);
    // Python reaches the student's files through this service worker, which must be active first.
    await navigator.serviceWorker.register(url);
    await navigator.serviceWorker.ready;
  } catch (error) {
    console.warn("No service worker, so cells cannot open data files.", error);
  }
  if (!isKernelStarted) earlyWorker = startWorker();
}
