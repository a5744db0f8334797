// Plays lessons in a worker.

import type * as first from "../../built/first/engine";
import type { Pairs } from "../../lib/failure";
import { Painter } from "./painter";
import type { Box, LessonAbout, Names, Point, Status } from "./types";

export function lessonMethods(engine: Pick<typeof first, "Board" | "Lesson" | "names">) {
  let board: { key: string; value: first.Board } | undefined;
  let lesson: first.Lesson | undefined;
  let pointer: first.Pointer | undefined;
  let painters: Painter[] = [];
  let box: Box = [0, 0, 1, 1];

  return {
    names: (): Names => JSON.parse(engine.names()),

    /** The maze is kept while only its staging changes, so that edits answer at once. */
    loadLesson(maze: Pairs, staging: Pairs, speed: number, step: number | undefined): LessonAbout {
      const key = JSON.stringify(maze);
      if (board?.key !== key) {
        const value = new engine.Board(maze.flat());
        board?.value.free();
        board = { key, value };
      }
      const next = new engine.Lesson(board.value, staging.flat());
      lesson?.free();
      lesson = next;
      lesson.pace(speed);
      if (step !== undefined) lesson.seek(step);
      const about: LessonAbout = JSON.parse(lesson.about());
      painters = Array.from({ length: about.lanes }, (_, lane) => painters[lane] ?? new Painter());
      box = about.box;
      return about;
    },

    frame(width: number): (Status & { pictures: ImageBitmap[] }) | undefined {
      const current = lesson;
      if (!current) return undefined;
      const status: Status = JSON.parse(current.advance());
      const pictures = painters.map((painter, lane) => {
        current.paint(lane, painter.begin(box, width), painter);
        return painter.finish();
      });
      return { ...status, pictures };
    },

    play: (isPlaying: boolean): void => lesson?.play(isPlaying),
    seek: (step: number): void => lesson?.seek(step),
    pace: (speed: number): void => lesson?.pace(speed),

    /** These two give the edits so far, if the pointer makes any. */
    press(tool: string, at: Point): string | undefined {
      pointer?.free();
      pointer = undefined;
      pointer = lesson?.press(tool, ...at);
      return pointer?.drag(...at);
    },
    drag: (to: Point): string | undefined => pointer?.drag(...to),
  };
}

export type Lessons = ReturnType<typeof lessonMethods>;
