/** Options as names and values. */
export type Pairs = [name: string, value: string][];

/** What the engine throws, as a text of JSON. */
export interface Failure {
  message: string;
  /** What a file leaves open, if that is the cause. */
  topic: "wall" | "tile-width" | "costs" | "extent" | "ends" | null;
  /** The options that would each settle it. */
  choices: Pairs[];
}

export function toFailure(thrown: unknown): Failure {
  if (typeof thrown === "string") return JSON.parse(thrown);
  // WebAssembly stops like this when it cannot have more memory.
  const isFull = thrown instanceof WebAssembly.RuntimeError;
  const message = thrown instanceof Error ? thrown.message : String(thrown);
  return { message: isFull ? "this does not fit in memory" : message, topic: null, choices: [] };
}
