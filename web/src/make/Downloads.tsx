import { useState } from "preact/hooks";

import type { Pairs } from "../../lib/failure";
import { type Changes, type Values, changed } from "../address";
import { fullEngine, lightEngine } from "../engine/client";
import type { DesignAbout } from "../engine/types";
import { Check, Input, Select } from "../ui/fields";
import { Alert, Busy, sentence } from "../ui/messages";
import { complaint, save, useEngine } from "../ui/part";

/** The values that only a book has. */
export const BOOK = ["count", "last", "title", "paper", "per-page", "gutter", "no-recipe"];

interface Props {
  maze: Values;
  book: Values;
  /** Of the maze in the preview, unless there is none. */
  about: DesignAbout | undefined;
  withOutline: (values: Values) => Promise<Pairs>;
  change: (changes: Changes) => void;
}

export function Downloads({ maze, book, about, withOutline, change }: Props) {
  const [light, full] = [useEngine(lightEngine), useEngine(fullEngine)];
  const [job, setJob] = useState<{ share?: number }>();
  const [problem, setProblem] = useState<string>();
  const [note, setNote] = useState<string>();

  const download = async (format: string, values: Values, name = "maze"): Promise<void> => {
    if (job) return;
    setJob({});
    setProblem(undefined);
    full.onProgress = (done, count) => setJob(count > 1 ? { share: done / count } : {});
    try {
      const options = await withOutline(values);
      const isLight = format === "svg" || format === "json";
      const file = await (isLight
        ? light.call("make", format, options)
        : full.call("make", format, options));
      save(`${name}.${format}`, file.bytes);
      setNote(file.note);
      if (format === "tmj") {
        const tiles = await full.call("tileSet");
        save(tiles.note ?? "tiles.png", tiles.bytes);
        setNote(`keep ${tiles.note} in the map's folder`);
      }
    } catch (error) {
      setProblem(complaint(error));
    }
    setJob(undefined);
  };
  const data = changed(maze, { look: undefined });
  const { last, count = "20", ...pages } = book;
  const size = last && count !== "1" ? `${maze.size ?? 12}..${last}` : maze.size;
  const hasTiles = about?.hasTiles;
  const isWide = about && about.box[2] > 1.3 * about.box[3];
  const sheet = {
    title: book.title,
    paper: book.paper ?? (isWide ? "297x210mm" : ""),
    "no-recipe": "true",
  };
  const cancel = (): void => [light, full].forEach((engine) => engine.stop());

  return (
    <>
      <fieldset class="row" aria-label="Download" disabled={!about}>
        <button class="main" onClick={() => download("png", maze)}>
          PNG
        </button>
        <button onClick={() => download("svg", maze)}>SVG</button>
        <button onClick={() => download("pdf", changed(maze, sheet))}>PDF</button>
        <button
          disabled={!hasTiles}
          title={hasTiles ? undefined : "Tiled takes squares without tunnels"}
          onClick={() => download("tmj", data)}
        >
          Tiled
        </button>
        <button onClick={() => download("json", data)}>JSON</button>
      </fieldset>
      <details>
        <summary>A whole book</summary>
        <div class="grid">
          <Input label="Title" value={book.title} onChange={(title) => change({ title })} />
          <Input
            label="Mazes"
            value={book.count}
            hint="20"
            onChange={(value) => change({ count: value })}
          />
          <Input
            label="Rising to size"
            value={last}
            hint="the same"
            onChange={(value) => change({ last: value })}
          />
          <Select
            label="Paper"
            value={book.paper}
            choices={[
              ["", "A4"],
              ["a5", "A5"],
              ["letter", "US letter"],
              ["6x9in", "6 × 9 in"],
              ["8x10in", "8 × 10 in"],
            ]}
            onChange={(paper) => change({ paper })}
          />
          <Select
            label="On a page"
            value={book["per-page"]}
            choices={[["", "1"], "2", "4", "6"]}
            onChange={(value) => change({ "per-page": value })}
          />
          <Select
            label="Binding margin"
            value={book.gutter}
            choices={[["", "none"], "0.25in", "0.5in"]}
            onChange={(gutter) => change({ gutter })}
          />
        </div>
        <Check
          label="Print each maze's command"
          isOn={!book["no-recipe"]}
          onChange={(isOn) => change({ "no-recipe": isOn ? "" : "true" })}
        />
        <button
          onClick={() =>
            download("pdf", changed(maze, { ...pages, count, size, solution: "true" }), "mazes")
          }
        >
          Download the book, with answers
        </button>
      </details>
      {job && <Busy text="Making the file…" share={job.share} onCancel={cancel} />}
      <Alert text={problem} />
      <output class="counters">{note && sentence(note)}</output>
    </>
  );
}
