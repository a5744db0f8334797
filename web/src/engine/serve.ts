import { type Failure, toFailure } from "../../lib/failure";

export interface Call {
  id: number;
  method: string;
  args: unknown[];
}

export type Reply =
  | { id: number; value: unknown }
  | { id: number; failure: Failure; isFatal: boolean }
  | { progress: [done: number, count: number] };

/** Tells the page how far a long job is. */
export const progress = {
  report: (done: number, count: number): void =>
    postMessage({ progress: [done, count] } satisfies Reply),
};

/** Answers the page's calls in a worker, in order, once the engine is ready. */
export function serve(ready: Promise<unknown>, methods: object): void {
  addEventListener("message", async ({ data: { id, method, args } }: MessageEvent<Call>) => {
    try {
      await ready;
      const value = Reflect.get(methods, method)(...args);
      postMessage({ id, value } satisfies Reply, { transfer: value?.pictures ?? [] });
    } catch (thrown) {
      const isFatal = typeof thrown !== "string";
      postMessage({ id, failure: toFailure(thrown), isFatal } satisfies Reply);
    }
  });
}

/** A file of the engine as plain data. */
export function download(file: { bytes: Uint8Array; note?: string; free(): void }) {
  const { bytes, note } = file;
  file.free();
  return { bytes, note };
}
