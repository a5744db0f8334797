/** A column and then a row, counted from 0 at the top left. */
export type Position = readonly [x: number, y: number];

export type Algorithm =
  | "binary-tree"
  | "sidewinder"
  | "eller"
  | "backtracker"
  | "hunt-and-kill"
  | "prim"
  | "kruskal"
  | "wilson"
  | "aldous-broder"
  | "division"
  | "growing-tree";
export type Solver =
  | "right-hand"
  | "left-hand"
  | "pledge"
  | "tremaux"
  | "flood-fill"
  | "dfs"
  | "bfs"
  | "astar"
  | "dead-end-fill"
  | "dijkstra"
  | "greedy"
  | "jps";
export type Shape = "square" | "hex" | "triangle" | "circle";
export type TextFormat = "svg" | "text" | "ascii" | "unicode" | "json" | "jsonl" | "tmj" | "dot";
export type BinaryFormat = "png" | "pdf";

export interface EndOptions {
  ends?: "corners" | "contest" | "farthest" | "random";
  /** In a picture, a text such as `"120,45px"` is a pixel. */
  start?: Position | string;
  goal?: Position | string;
  facing?: "up" | "right" | "down" | "left";
  moves?: "straight" | "octile" | "king";
  /** For `generate`, a random one by default. Above 2^53 it must be a bigint or a text. */
  seed?: number | bigint | string;
}

/** The command's options for a generated maze. */
export interface GenerateOptions extends EndOptions {
  /** One number, or the width and the height. */
  size?: number | readonly [width: number, height: number] | string;
  algorithm?: Algorithm;
  index?: number | bigint;
  shape?: Shape;
  braid?: number;
  mix?: number;
  weave?: number;
  text?: string;
  /** The bytes of a picture or a text file. */
  mask?: Uint8Array;
  difficulty?: "easy" | "medium" | "hard" | "expert";
  contest?: boolean;
  field?: "obstacles" | "caves" | "hills";
  density?: number;
  rooms?: number;
  corridor?: number;
  doors?: boolean;
}

export interface ReadOptions extends EndOptions {
  wall?: string;
  tileWidth?: number;
  /** `"digits"`, or rules such as `"~=5"`. */
  cost?: string | readonly string[];
}

export interface CheckOptions {
  expect?: "any" | "shortest" | "right-hand" | "left-hand";
  order?: "xy" | "yx";
}

export interface DrawOptions {
  solution?: boolean;
  look?: "walls" | "corridors";
  cellSize?: number;
  wallWidth?: number;
  /** A colour, or `"transparent"`. */
  background?: string;
  wallColor?: string;
  routeColor?: string;
  startColor?: string;
  goalColor?: string;
  title?: string;
  paper?: string;
  noRecipe?: boolean;
}

export interface Solution {
  solver: Solver;
  outcome: "solved" | "unreachable" | "looped";
  steps: number | null;
  cost: number | null;
  visited: number;
  /** Why a hand loops. */
  explanation?: string;
  /** The x and then the y of each place, the start included. */
  path: Uint32Array;
  /** The moves as U, R, D and L, where cells are square. */
  letters: string | null;
}

export interface Grade {
  outcome: "solved" | "unreachable" | "illegal" | "unsolved" | "longer" | "strayed" | "error";
  steps: number | null;
  shortest: number | null;
  /** The first wrong move, counted from 1. */
  step: number | null;
  cause: string | null;
}

/** The fields of `wallhug analyze --json`. */
export interface Analysis {
  perfect: boolean;
  cells: number;
  passages: number;
  dead_ends: number;
  junctions: number;
  loops: number;
  components: number;
  steps: number | null;
  decisions: number | null;
  difficulty: number | null;
  right_hand: number | null;
  left_hand: number | null;
}

export interface PictureSolution {
  outcome: "solved" | "unreachable";
  unit: "cell" | "tile" | "pixel";
  steps: number | null;
  /** The route along the middle of the corridors. */
  pixels?: Position[];
  /** The picture with its route drawn in. */
  png: Uint8Array;
}
