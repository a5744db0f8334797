// What the engine's JSON holds.

export type Point = [x: number, y: number];
/** A rectangle of the maze's page, in cells. */
export type Box = [left: number, top: number, width: number, height: number];

export interface Names {
  algorithms: string[];
  anyShape: string[];
  difficulties: string[];
  fields: string[];
  shapes: string[];
  solvers: string[];
}

export interface LessonAbout {
  box: Box;
  /** The start, and then the goals. */
  ends: Point[];
  lanes: number;
  length: number | null;
  /** Options of the command, unless the maze has edits that none makes. */
  command: string | null;
  description: string;
  hasTiles: boolean;
  isTileMap: boolean;
  chosen: string[];
  /** Those that can run in this maze. */
  solvers: string[];
}

export interface Notes {
  title: string;
  counters: string[];
  workings: string[];
  message: string;
  hasArrived: boolean | null;
}

export interface Status {
  step: number;
  isPlaying: boolean;
  /** Whether the step that is due has not been reached yet. */
  isBehind: boolean;
  isAtEnd: boolean;
  lanes: Notes[];
}

export interface DesignAbout {
  box: Box;
  command: string;
  description: string;
  shortest: number | null;
  sizeForText: string | null;
  hasTiles: boolean;
}

export interface Walk {
  moves: string;
  at: Point;
  hasArrived: boolean;
}

export interface Download {
  bytes: Uint8Array;
  note: string | undefined;
}
