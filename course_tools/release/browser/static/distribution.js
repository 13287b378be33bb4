// Locates files in Pyodide's distribution.
import settings from "./settings.js";

export const indexURL = new URL(settings.pyodideUrl, import.meta.url).href;
export const archiveUrl = new URL(settings.archiveUrl, import.meta.url).href;

/** Return the entries of `lock` for the packages `names` and all that they depend on. */
export function resolvePackages(lock, names) {
  const resolved = new Set();
  const visit = (name) => {
    const entry = lock.packages[name.toLowerCase().replaceAll(/[_.]/g, "-")];
    if (!entry || resolved.has(entry)) return;
    resolved.add(entry);
    entry.depends.forEach(visit);
  };
  names.forEach(visit);
  return [...resolved];
}
