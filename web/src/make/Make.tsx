import { useState } from "preact/hooks";

import { type Changes, randomSeed, split } from "../address";
import { fullEngine } from "../engine/client";
import { WAYS, holdNear, pointAt } from "../ui/canvas";
import { Check, FileButton, Input, Select } from "../ui/fields";
import { Alert, Busy, Share } from "../ui/messages";
import { type PartProps, bytesOf, complaint, useEngine } from "../ui/part";
import { WEAVES, sizeFor, withoutRows } from "../ui/shapes";
import { BOOK, Downloads } from "./Downloads";
import { useDesign } from "./useDesign";

const FIRST = { size: "16", seed: "1", doors: "true" };
/** An outline needs about so many cells across to show. */
const OUTLINE_SIZE = "36";

export function Make({ address, navigate }: PartProps) {
  const implied = Object.keys(address.values).length > 0 ? {} : FIRST;
  const { walk: moves = "", ...values }: Record<string, string> = { ...implied, ...address.values };
  const [bookPairs, mazePairs] = split(values, BOOK);
  const maze = Object.fromEntries(mazePairs);
  const change = (changes: Changes): void => navigate.change({ ...implied, ...changes });
  const remake = (changes: Changes): void => {
    setFileProblem(undefined);
    change({ ...changes, walk: undefined });
  };
  const design = useDesign(maze, moves, {
    ...navigate,
    amend: (changes) => navigate.amend({ ...implied, ...changes }),
  });
  const { engine, about, walk, names, move } = design;
  const reader = useEngine(fullEngine);
  const [fileProblem, setFileProblem] = useState<string>();
  const [isReading, setReading] = useState(false);

  const useOutline = async (file: File): Promise<void> => {
    setReading(true);
    try {
      const outline = await reader.call("outlineOfFile", await bytesOf(file));
      remake({
        ...withoutRows(maze, names),
        outline,
        mask: file.name,
        text: "",
        size: sizeFor(maze.shape ?? "", {}, OUTLINE_SIZE),
      });
    } catch (error) {
      const text = complaint(error);
      setFileProblem(text && `that file gives no outline: ${text}`);
    }
    setReading(false);
  };
  const setName = (text: string): void =>
    remake({
      ...withoutRows(maze, names),
      text: text.trim() && text,
      outline: "",
      mask: "",
      size: text.trim() ? "" : FIRST.size,
    });
  const setShape = (shape: string): void =>
    remake({
      ...withoutRows(maze, names),
      shape: shape === "square" ? "" : shape,
      size: maze.text ? "" : sizeFor(shape, maze, "12"),
      weave: "",
    });
  const onKeyDown = (event: KeyboardEvent): void => {
    const way = event.ctrlKey || event.metaKey || event.altKey ? undefined : WAYS[event.key];
    if (way) event.preventDefault();
    if (way) move(engine.call("go", way));
  };
  const look = maze.look ? ` --look ${maze.look}` : "";
  const steps = walk?.moves.length ?? 0;

  return (
    <div class="part">
      <section class="stage" aria-label="Preview">
        <Alert text={design.problem}>
          <button onClick={() => navigate.go({ part: "make", values: {} })}>Start again</button>
        </Alert>
        <Alert text={fileProblem} />
        {design.isBusy && <Busy text="Making the maze…" onCancel={design.cancel} />}
        {isReading && <Busy text="Reading the outline…" onCancel={() => reader.stop()} />}
        {about && (
          <>
            <div class="picture paper" style={{ "--aspect": about.box[2] / about.box[3] }}>
              <canvas
                ref={design.canvas}
                role="application"
                tabIndex={0}
                aria-label={`The maze: ${about.description}`}
                aria-describedby="walking"
                onKeyDown={onKeyDown}
                onTouchStart={(event) => holdNear(event, about.box, walk ? [walk.at] : [])}
                onPointerDown={(event) =>
                  move(engine.call("reach", pointAt(event.currentTarget, about.box, event)))
                }
                onPointerMove={(event) =>
                  event.buttons > 0 &&
                  move(engine.call("reach", pointAt(event.currentTarget, about.box, event)))
                }
              />
            </div>
            <div class="row walking">
              <output id="walking" class={walk?.hasArrived ? "rule arrived" : "counters"}>
                {walk?.hasArrived ? (
                  `You arrived in ${steps} steps. The shortest route takes ${about.shortest}.`
                ) : (
                  <>
                    Drag the yellow dot to walk it.{" "}
                    <span class="for-keys">
                      Or click the maze, and use the arrow keys
                      {maze.shape ? ", and Q, E, Z and C for slanted ways" : ""}.
                    </span>
                  </>
                )}
              </output>
              {steps > 0 && <button onClick={() => remake({})}>Walk again</button>}
            </div>
          </>
        )}
      </section>
      <div class="panel">
        <div class="grid">
          <Input
            label="Size"
            value={maze.size}
            hint={maze.text ? "to fit the name" : "16, or 20x10"}
            onChange={(size) => remake({ size })}
          />
          <Select
            label="Shape"
            value={maze.shape ?? "square"}
            choices={names?.shapes ?? []}
            onChange={setShape}
          />
          <Select
            label="Difficulty"
            value={maze.difficulty}
            choices={[["", "any"], ...(names?.difficulties ?? [])]}
            onChange={(difficulty) => remake({ difficulty })}
          />
          <Select
            label="Look"
            value={maze.look}
            choices={[
              ["", "walls"],
              ["corridors", "rounded"],
            ]}
            onChange={(value) => change({ look: value })}
          />
          <Input label="Shaped as a name" value={maze.text} hint="EMMA" onChange={setName} />
          {!maze.shape && (
            <Select
              label="Tunnels"
              value={maze.weave}
              choices={WEAVES}
              onChange={(weave) => remake({ ...withoutRows(maze, names), weave })}
            />
          )}
        </div>
        {about?.sizeForText && (
          <p class="counters">The name is hard to read at this size. Try {about.sizeForText}.</p>
        )}
        {maze.difficulty && (
          <p class="counters">Difficulty is computed, and has not been tested on people.</p>
        )}
        <div class="row">
          <button onClick={() => remake({ seed: randomSeed() })}>New maze</button>
          <FileButton label="Outline from a picture" onFile={useOutline} />
          {maze.outline && (
            <button
              class="name"
              onClick={() =>
                remake({ outline: "", mask: "", size: sizeFor(maze.shape ?? "", {}, FIRST.size) })
              }
            >
              Remove {maze.mask ?? "the outline"}
            </button>
          )}
        </div>
        <Check
          label="Show the solution"
          isOn={maze.solution === "true"}
          onChange={(isOn) => remake({ solution: isOn ? "true" : "" })}
        />
        <Check
          label="Open the wall at the ends"
          isOn={maze.doors === "true"}
          onChange={(isOn) => change({ doors: isOn ? "true" : "" })}
        />
        <h2>Download</h2>
        <Downloads
          maze={maze}
          book={Object.fromEntries(bookPairs)}
          about={design.problem ? undefined : about}
          withOutline={design.withOutline}
          change={change}
        />
        {about && !design.problem && (
          <Share
            command={`wallhug generate ${about.command}${look}${maze.solution === "true" ? " --solution" : ""} -o maze.png`}
          />
        )}
      </div>
    </div>
  );
}
