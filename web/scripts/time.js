// What the benchmarks share.

/** @type {typeof import("../lib/index.js")} */
export const wallhug = await import(new URL("../lib/node.js", import.meta.url).href);

/** Fresh for each run, so that nothing can be tuned to it. */
export const seed = Math.floor(Math.random() * 1e6);

/** @type {(work: () => unknown) => number} The least milliseconds of several tries. */
export const time = (work) =>
  Math.min(
    ...Array.from({ length: 8 }, () => {
      const start = performance.now();
      work();
      return performance.now() - start;
    }),
  );
