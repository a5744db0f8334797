/** A job that has run for so many milliseconds is stopped when a newer one comes. */
const PATIENCE = 300;

/**
 * Runs jobs on an engine one at a time, and skips all that wait but the newest. Quick jobs, such
 * as those of a drag, are let finish, since starting a worker again takes longer.
 */
export class Latest {
  #isRunning = false;
  #next: (() => Promise<void>) | undefined;
  #timer: number | undefined;

  constructor(private readonly engine: { stop(): void }) {}

  run(job: () => Promise<void>): void {
    this.#next = job;
    if (this.#isRunning) this.#timer ??= window.setTimeout(() => this.engine.stop(), PATIENCE);
    else void this.#drain();
  }

  /** Drops the jobs that wait. */
  clear(): void {
    this.#next = undefined;
  }

  async #drain(): Promise<void> {
    const job = this.#next;
    clearTimeout(this.#timer);
    [this.#isRunning, this.#next, this.#timer] = [job !== undefined, undefined, undefined];
    await job?.().finally(() => this.#drain());
  }
}
