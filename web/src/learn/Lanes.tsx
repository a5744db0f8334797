import { useRef, useState } from "preact/hooks";

import type { Navigation } from "../address";
import type { LessonAbout, Notes, Point } from "../engine/types";
import { WAYS, holdNear, pointAt } from "../ui/canvas";
import { sentence } from "../ui/messages";
import type { useLesson } from "./useLesson";

interface Props {
  lesson: ReturnType<typeof useLesson>;
  about: LessonAbout;
  tool: string;
  navigate: Navigation;
}

/** A picture of each run, on which the maze can be edited. */
export function Lanes({ lesson: { engine, canvases, status }, about, tool, navigate }: Props) {
  const stroke = useRef({ isDown: false, hasEdited: false }).current;
  const [cursor, setCursor] = useState<Point>();
  const { box } = about;

  /** A stroke is one step of the history, and its run is shown at its end. */
  const edit = async (call: Promise<string | undefined>): Promise<void> => {
    const edits = await call.catch(() => undefined);
    if (edits === undefined) return;
    navigate[stroke.hasEdited ? "amend" : "change"]({ edits, step: "end", build: undefined });
    stroke.hasEdited = true;
  };
  const press = (using: string, at: Point): void => {
    stroke.hasEdited = false;
    void edit(engine.call("press", using, at));
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [x, y] = cursor ?? about.ends[0]!;
    const [way, pitch] = [WAYS[event.key], (about.isTileMap ? 1 : 0.5) * (event.shiftKey ? 5 : 1)];
    const using = { Enter: tool === "ends" ? "walls" : tool, s: "start", g: "goal" }[event.key];
    const within = (at: number, axis: 0 | 1) =>
      Math.min(Math.max(at, 0.5), box[axis + 2]! + 2 * box[axis] - 0.5);
    if (way) setCursor([within(x + way[0] * pitch, 0), within(y + way[1] * pitch, 1)]);
    else if (using) press(using, [x, y]);
    else return;
    event.preventDefault();
  };

  const lane = (index: number) => (
    <figure key={index}>
      <div class="picture" style={{ "--aspect": box[2] / box[3] }}>
        <canvas
          ref={(canvas) => void (canvases[index] = canvas)}
          class={tool === "ends" ? "" : "drawable"}
          role="application"
          tabIndex={index === 0 ? 0 : -1}
          aria-label={`The maze: ${about.description}`}
          aria-describedby="keys"
          onKeyDown={onKeyDown}
          onBlur={() => setCursor(undefined)}
          onTouchStart={(event) => holdNear(event, box, about.ends)}
          onPointerDown={(event) => {
            event.currentTarget.setPointerCapture(event.pointerId);
            stroke.isDown = true;
            press(tool, pointAt(event.currentTarget, box, event));
          }}
          onPointerMove={(event) =>
            stroke.isDown && edit(engine.call("drag", pointAt(event.currentTarget, box, event)))
          }
          onPointerUp={() => (stroke.isDown = false)}
          onPointerCancel={() => (stroke.isDown = false)}
        />
        {cursor && (
          <span
            class="cursor"
            style={{
              left: `${((cursor[0] - box[0]) / box[2]) * 100}%`,
              top: `${((cursor[1] - box[1]) / box[3]) * 100}%`,
            }}
          />
        )}
      </div>
      {about.lanes > 1 && (
        <figcaption>
          <Words notes={status?.lanes[index]} isQuiet />
        </figcaption>
      )}
    </figure>
  );
  return (
    <div class="lanes" data-lanes={about.lanes}>
      {Array.from({ length: about.lanes }, (_, index) => lane(index))}
      <p id="keys" class="keys">
        Arrows move the cursor. Enter draws, S puts the start, and G the goal.
      </p>
    </div>
  );
}

/** The rule of the present step, and its workings. `isQuiet` keeps it from a screen reader's speech. */
export function Words({ notes, isQuiet }: { notes: Notes | undefined; isQuiet: boolean }) {
  const ending =
    notes?.hasArrived === null || !notes ? "" : notes.hasArrived ? "arrived" : "failed";
  return (
    <div class="words">
      <h2>{notes?.title ?? "Loading"}</h2>
      <p class={`rule ${ending}`} aria-live={isQuiet && !ending ? "off" : "polite"}>
        {sentence(notes?.message || "at the start")}
      </p>
      <p class="counters">{notes?.counters.join(" · ")}</p>
      {Boolean(notes?.workings.length) && <pre>{notes?.workings.join("\n")}</pre>}
    </div>
  );
}
