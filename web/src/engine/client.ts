import type { Failure } from "../../lib/failure";
import type { Full } from "./full";
import type { Lessons } from "./lessons";
import type { Light } from "./light";
import type { Call, Reply } from "./serve";

/** Thrown by a call whose worker was stopped. It is nothing to tell a user of. */
export class Cancelled extends Error {}

export class EngineError extends Error {
  constructor(readonly failure: Failure) {
    super(failure.message);
  }
}

type Methods = Record<string, (...args: never[]) => unknown>;

/** A worker that starts at its first call, and again after it has been stopped. */
export class Engine<M extends Methods> {
  onProgress?: (done: number, count: number) => void;
  #worker: Worker | undefined;
  #lastId = 0;
  readonly #waiting = new Map<
    number,
    { resolve(value: never): void; reject(error: Error): void }
  >();

  constructor(private readonly start: () => Worker) {}

  call<K extends keyof M & string>(
    method: K,
    ...args: Parameters<M[K]>
  ): Promise<ReturnType<M[K]>> {
    const id = ++this.#lastId;
    (this.#worker ??= this.#open()).postMessage({ id, method, args } satisfies Call, []);
    return new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
  }

  /** Ends whatever it is doing, at once. */
  stop(reason: Error = new Cancelled()): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const { reject } of this.#waiting.values()) reject(reason);
    this.#waiting.clear();
  }

  #open(): Worker {
    const worker = this.start();
    worker.addEventListener("error", () =>
      this.stop(new Error("a part of this page did not load; try again")),
    );
    worker.addEventListener("message", ({ data }: MessageEvent<Reply>) => {
      if ("progress" in data) return this.onProgress?.(...data.progress);
      const call = this.#waiting.get(data.id);
      this.#waiting.delete(data.id);
      if ("value" in data) return call?.resolve(data.value as never);
      call?.reject(new EngineError(data.failure));
      if (data.isFatal) this.stop();
    });
    return worker;
  }
}

export const firstEngine = (): Engine<Lessons> =>
  new Engine(() => new Worker(new URL("./first.ts", import.meta.url), { type: "module" }));

export const lightEngine = (): Engine<Light> =>
  new Engine(() => new Worker(new URL("./light.ts", import.meta.url), { type: "module" }));

export const fullEngine = (): Engine<Full> =>
  new Engine(() => new Worker(new URL("./full.ts", import.meta.url), { type: "module" }));
