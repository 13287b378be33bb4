// Stores the chunks of course_kernel/bytecode.py. Without storage, Python only starts slower.
const SAVE_INTERVAL_MS = 2000;

export async function cacheBytecode(pyodide) {
  const cache = await self.caches?.open(`course bytecode ${pyodide.version}`).catch(() => {});
  const responses = (await cache?.matchAll().catch(() => {})) ?? [];
  const chunks = await Promise.all(responses.map((each) => each.arrayBuffer().catch(() => {})));
  const { install_cache, take_chunk } = pyodide.pyimport("course_kernel.bytecode");
  install_cache(chunks.filter(Boolean));
  setInterval(() => {
    const chunk = take_chunk();
    if (chunk) cache?.put(crypto.randomUUID(), new Response(chunk.toJs())).catch(() => {});
    chunk?.destroy();
  }, SAVE_INTERVAL_MS);
}
