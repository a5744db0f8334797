import { useState } from "preact/hooks";

import { type Changes, type Navigation, type Values, changed, randomSeed } from "../address";
import { Alert, Busy, Share } from "../ui/messages";
import { type PartProps, save } from "../ui/part";
import { Lanes, Words } from "./Lanes";
import { Legend } from "./Legend";
import { FIRST, LESSONS } from "./lessons";
import { Settings } from "./Settings";
import { Transport } from "./Transport";
import { useLesson } from "./useLesson";

/** A lesson stays chosen through edits, which are how its point is tried out. */
function isLesson(
  { step: _step, speed: _speed, edits: _edits, ...values }: Values,
  lesson: Values,
): boolean {
  return Object.keys({ ...values, ...lesson }).every((name) => values[name] === lesson[name]);
}

export function Learn({ address, navigate: outer }: PartProps) {
  // An address without values is the first lesson, and a change to it writes them all out.
  const implied = Object.keys(address.values).length > 0 ? {} : FIRST.values;
  const values = { ...implied, ...address.values };
  const navigate: Navigation = {
    ...outer,
    change: (changes) => outer.change({ ...implied, ...changes }),
    amend: (changes) => outer.amend({ ...implied, ...changes }),
  };
  const lesson = useLesson(values, navigate);
  const { exported, about, status, names } = lesson;
  const [wanted, setTool] = useState("ends");
  const tools = [
    ["ends", "Drag the ends"],
    ["walls", "Draw walls"],
    ...(about?.isTileMap ? [["costs", "Paint costs"]] : []),
  ];
  const tool = tools.some(([name]) => name === wanted) ? wanted : "ends";

  const restage = (changes: Changes): void => navigate.change({ ...changes, step: undefined });
  const remake = (changes: Changes): void =>
    restage({ ...changes, edits: undefined, answer: undefined });
  const open = (next: Values): void =>
    outer.go({ part: "learn", values: changed(next, { speed: values.speed }) });
  const chosen = LESSONS.find((it) => isLesson(values, it.values));
  const extras = about && [
    about.command ?? "maze.json",
    "--solver",
    about.chosen.join(","),
    ...(values.build ? ["--build"] : []),
  ];

  return (
    <>
      <nav class="lessons" aria-label="Lessons">
        {LESSONS.map((it) => (
          <button key={it.name} aria-pressed={it === chosen} onClick={() => open(it.values)}>
            {it.name}
          </button>
        ))}
      </nav>
      <div class="part" data-lanes={about?.lanes}>
        <section class="stage" aria-label="The run">
          <Alert text={lesson.problem}>
            <div class="row">
              <button onClick={() => open(FIRST.values)}>Back to the first lesson</button>
              {values.solver && (
                <button onClick={() => restage({ solver: undefined })}>Try the usual solver</button>
              )}
            </div>
          </Alert>
          {lesson.isBusy && <Busy text="Making the maze…" onCancel={lesson.cancel} />}
          {about && <Lanes lesson={lesson} about={about} tool={tool} navigate={navigate} />}
          {about && (
            <Transport
              status={status}
              length={about.length}
              speed={values.speed ?? "1"}
              onSeek={lesson.seek}
              onToggle={lesson.toggle}
              onSpeed={(speed) => navigate.amend({ speed })}
            />
          )}
        </section>
        <div class="panel">
          {about?.lanes === 1 && (
            <Words
              notes={
                status?.lanes[0] && values.answer
                  ? { ...status.lanes[0], counters: [] }
                  : status?.lanes[0]
              }
              isQuiet={status?.isPlaying ?? true}
            />
          )}
          {chosen && <p class="point">{chosen.point}</p>}
          <fieldset class="row" aria-label="Edit the maze">
            {tools.map(([name = "", words]) => (
              <button key={name} aria-pressed={name === tool} onClick={() => setTool(name)}>
                {words}
              </button>
            ))}
          </fieldset>
          <div class="row">
            <button onClick={() => remake({ seed: randomSeed() })}>New maze</button>
            {values.edits && (
              <button onClick={() => restage({ edits: undefined })}>Clear my edits</button>
            )}
          </div>
          {about && (
            <details>
              <summary>What the picture shows</summary>
              <Legend solvers={about.chosen} isAnswer={Boolean(values.answer)} />
            </details>
          )}
          {names && (
            <Settings
              values={values}
              names={names}
              about={about}
              restage={restage}
              remake={remake}
              mazeAsText={async () => new TextDecoder().decode(await exported("text"))}
              saveText={async () => save("maze.txt", await exported("text"))}
            />
          )}
          {extras && (
            <Share command={`wallhug watch ${extras.join(" ")}`}>
              {about.command === null && (
                <button onClick={async () => save("maze.json", await exported("json"))}>
                  Download maze.json
                </button>
              )}
            </Share>
          )}
        </div>
      </div>
    </>
  );
}
