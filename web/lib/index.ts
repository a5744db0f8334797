import { Handle, outlineOfFile, outlineOfText, solveFile } from "../built/full/engine.js";
import { type Failure, toFailure } from "./failure.js";
import type * as types from "./types.js";

export type * from "./types.js";

/** A file can be read in more than one way. Each of `choices` is options that settle it. */
export class Unclear extends Error {
  override readonly name = "Unclear";
  readonly topic: Failure["topic"];
  readonly choices: types.ReadOptions[];

  constructor({ message, topic, choices }: Failure) {
    super(message);
    this.topic = topic;
    this.choices = choices.map((choice) => Object.fromEntries(choice));
  }
}

function attempt<T>(work: () => T): T {
  try {
    return work();
  } catch (thrown) {
    const failure = toFailure(thrown);
    throw failure.topic ? new Unclear(failure) : new Error(failure.message);
  }
}

/** Runs `work` on something in the engine's memory, and frees that at once. */
function used<T extends { free(): void }, R>(value: T, work: (value: T) => R): R {
  try {
    return work(value);
  } finally {
    value.free();
  }
}

/** Names and values in turn, as the engine takes them. */
function list(options: object): string[] {
  return Object.entries(options).flatMap(([name, value]: [string, unknown]) => {
    if (value === undefined) return [];
    if (!Array.isArray(value)) return [name, String(value)];
    if (name === "cost") return value.flatMap((rule) => [name, String(rule)]);
    return [name, value.join(name === "size" ? "x" : ",")];
  });
}

function bytesOf(file: Uint8Array | string): Uint8Array {
  if (typeof file === "string") return new TextEncoder().encode(file);
  if (file instanceof Uint8Array) return file;
  throw new TypeError("give a text, or bytes as a Uint8Array");
}

/** A maze, with its start and its goals. */
export class Maze {
  /** Columns and rows, in the maze's `unit`. */
  declare readonly width: number;
  declare readonly height: number;
  declare readonly shape: types.Shape;
  declare readonly unit: "cell" | "tile";
  declare readonly start: types.Position;
  declare readonly goals: types.Position[];
  readonly #handle: Handle;

  private constructor(handle: Handle) {
    this.#handle = handle;
    Object.assign(this, JSON.parse(handle.about()));
  }

  /** The same options give the same maze as the command does. */
  static generate({ mask, seed, ...options }: types.GenerateOptions = {}): Maze {
    return attempt(() => {
      const text = options.text === undefined ? undefined : outlineOfText(options.text);
      const outline = mask ? { mask: "mask", outline: outlineOfFile(mask) } : { outline: text };
      const random = crypto.getRandomValues(new Uint32Array(1))[0];
      return new Maze(Handle.generate(list({ ...options, ...outline, seed: seed ?? random })));
    });
  }

  /** Reads a text, or the bytes of any maze file or picture with a grid. */
  static read(file: Uint8Array | string, options: types.ReadOptions = {}): Maze {
    const bytes = bytesOf(file);
    return attempt(() => new Maze(Handle.read(bytes, list(options))));
  }

  /** A tile map from rows of `width` bytes, of which 0 is floor. `costs` are from 1 to 255. */
  static fromTiles(
    walls: Uint8Array,
    width: number,
    { costs, ...options }: types.EndOptions & { costs?: Uint8Array } = {},
  ): Maze {
    return attempt(() => new Maze(Handle.fromTiles(walls, width, costs, list(options))));
  }

  /** Runs a solver; by default, one that gives a cheapest route. */
  solve(solver?: types.Solver): types.Solution {
    return used(
      attempt(() => this.#handle.solve(solver)),
      (run) => ({ ...JSON.parse(run.report), path: run.path, letters: run.letters ?? null }),
    );
  }

  /** Grades an answer: letters, words, positions, or the maze with its route drawn in. */
  check(answer: string | readonly types.Position[], options: types.CheckOptions = {}): types.Grade {
    const text = typeof answer === "string" ? answer : JSON.stringify(answer);
    return JSON.parse(attempt(() => this.#handle.check(text, list(options))));
  }

  analyze(): types.Analysis {
    return JSON.parse(attempt(() => this.#handle.analyze()));
  }

  /** 1 for each wall tile, row by row. W by H cells have 2W+1 by 2H+1 tiles. */
  tiles(): Uint8Array {
    return attempt(() => this.#handle.tiles());
  }

  /** The contents of a file. */
  draw(format: types.TextFormat, options?: types.DrawOptions): string;
  draw(format: types.BinaryFormat, options?: types.DrawOptions): Uint8Array;
  draw(format: string, options: types.DrawOptions = {}): string | Uint8Array {
    const bytes = attempt(() => this.#handle.draw(format, list(options)));
    return ["png", "pdf"].includes(format) ? bytes : new TextDecoder().decode(bytes);
  }

  toString(): string {
    return this.draw("text");
  }

  /** Frees its memory now, which the garbage collector would do later. */
  free(): void {
    this.#handle.free();
  }
}

export const { generate, read, fromTiles } = Maze;

/** Finds the route through a picture or a photo, whether or not it has a grid. */
export function solvePicture(
  file: Uint8Array,
  options: types.ReadOptions = {},
): types.PictureSolution {
  return used(
    attempt(() => solveFile(bytesOf(file), list(options))),
    (solved) => {
      if (!solved.isPicture) throw new Error("this is no picture; use read");
      return { ...JSON.parse(solved.report), png: solved.picture };
    },
  );
}
