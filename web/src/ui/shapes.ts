import type { Changes, Values } from "../address";
import type { Names } from "../engine/types";

/** A size of about as many cells in another shape. A circle's is its rings, and triangles are narrow. */
export function sizeFor(shape: string, values: Values, usual: string): string {
  const [first = 12, second = first] = (values.size ?? usual).split("x").map(Number);
  const rows = (values.shape === "circle" ? 2 * first : second) || 12;
  if (shape === "circle") return String(Math.ceil(rows / 2));
  return shape === "triangle" ? `${Math.round(rows * 1.7)}x${rows}` : String(rows);
}

/** Leaves out a generator that works only on whole rows of squares. */
export function withoutRows(values: Values, names: Names | undefined): Changes {
  return names?.anyShape.includes(values.algorithm ?? "") ? {} : { algorithm: undefined };
}

export const WEAVES = [
  ["", "none"],
  ["0.3", "a few"],
  ["1", "many"],
] as const;
