// `node run_in_pyodide.mjs DISTRIBUTION ARGUMENT...` runs platform_runner.py in Pyodide. The working
// directory appears there as /checkout.
import { pathToFileURL } from "node:url";

const [distribution, ...args] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${distribution}/pyodide.mjs`));
const pyodide = await loadPyodide();
const packages = ["matplotlib", "ipython", "pandas", "scikit-learn"];
await pyodide.loadPackage(
  packages.filter((name) => name in pyodide.lockfile.packages),
  { messageCallback() {} },
);
pyodide.mountNodeFS("/checkout", process.cwd());
pyodide.mountNodeFS("/distribution", distribution);
pyodide.FS.chdir("/checkout");
const sys = pyodide.pyimport("sys");
sys.dont_write_bytecode = true;
sys.path.extend(["/checkout", "/distribution/test-packages"]);
process.exitCode = pyodide.pyimport("tests.release.browser.platform_runner").main(...args);
