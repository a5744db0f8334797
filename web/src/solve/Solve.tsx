import { useEffect, useMemo, useRef, useState } from "preact/hooks";

import type { Pairs } from "../../lib/failure";
import { type Values, split } from "../address";
import { EngineError, fullEngine } from "../engine/client";
import type { Full } from "../engine/full";
import { FileButton, Input } from "../ui/fields";
import { Alert, Busy, sentence } from "../ui/messages";
import { type PartProps, bytesOf, complaint, save, useEngine } from "../ui/part";
import { Picker } from "./Picker";

type Outcome = { solved: ReturnType<Full["solve"]> } | { problem: string; choices: Pairs[] };

/** A longer text would make a link that chat programs cut, so it is kept as a picture is. */
const LONGEST_IN_LINK = 20_000;

function words(choice: Pairs): string {
  const names: Values = {
    wall: "wall is",
    "tile-width": "characters a tile:",
    cost: "costs are",
    start: "from",
    goal: "to",
  };
  return sentence(
    choice
      .map(([name, value]) => `${names[name] ?? name} ${name === "wall" ? `“${value}”` : value}`)
      .join(" "),
  ).slice(0, -1);
}

const isPhoto = (file: File | undefined): boolean => /^image\/(?!svg)/.test(file?.type ?? "");

/** The engine's advice on documents is for a terminal, and a decoder's details help nobody here. */
function plain(problem: string, file: File | undefined): string {
  if (/\.(pdf|svg)$/i.test(file?.name ?? ""))
    return "a PDF or an SVG cannot be read; take a screenshot of the maze, and choose that";
  return problem.replace(/(cut short)\b.*/s, "$1");
}

function useUrl(blob: Blob | undefined): string | undefined {
  const url = useMemo(() => blob && URL.createObjectURL(blob), [blob]);
  useEffect(() => () => URL.revokeObjectURL(url ?? ""), [url]);
  return url;
}

export function Solve({ address: { values, file }, navigate }: PartProps) {
  const engine = useEngine(fullEngine);
  const [outcome, setOutcome] = useState<Outcome>();
  const [isPicking, setPicking] = useState(false);
  const isWorking = useRef(false);
  const source = useMemo(
    () => file ?? (values.maze ? new Blob([values.maze]) : undefined),
    [file, values.maze],
  );
  const [, options] = split(values, ["maze"]);

  const openFile = (next: File): void => navigate.go({ part: "solve", values: {}, file: next });
  const openText = (maze: string): void =>
    maze.length > LONGEST_IN_LINK
      ? openFile(new File([maze], "maze.txt"))
      : navigate.go({ part: "solve", values: maze ? { maze } : {} });

  useEffect(() => {
    setOutcome(undefined);
    setPicking(false);
    if (!source) return undefined;
    let isWanted = true;
    const solve = async (): Promise<Outcome> => {
      try {
        const bytes = await bytesOf(source);
        isWorking.current = true;
        return { solved: await engine.call("solve", bytes, options) };
      } catch (error) {
        const failure = error instanceof EngineError ? error.failure : undefined;
        const needsTaps = failure?.topic === "ends" && isPhoto(file);
        const problem = needsTaps
          ? "the picture does not show clearly where the maze starts and ends"
          : complaint(error);
        return { problem: plain(problem ?? "cancelled", file), choices: failure?.choices ?? [] };
      }
    };
    void solve().then((result) => {
      isWorking.current &&= !isWanted;
      return isWanted && setOutcome(result);
    });
    return () => {
      isWanted = false;
      if (isWorking.current) engine.stop();
    };
  }, [source, JSON.stringify(options)]);

  useEffect(() => {
    const take = (event: DragEvent | ClipboardEvent): void => {
      const data = "dataTransfer" in event ? event.dataTransfer : event.clipboardData;
      const [dropped, text] = [data?.files[0], data?.getData("text")];
      if (!dropped && (!text || (event.target as Element).matches?.("input, textarea"))) return;
      event.preventDefault();
      if (dropped) openFile(dropped);
      else openText(text ?? "");
    };
    const listening = new AbortController();
    document.addEventListener("drop", take, listening);
    document.addEventListener("paste", take, listening);
    document.addEventListener("dragover", (event) => event.preventDefault(), listening);
    return () => listening.abort();
  }, []);

  const solved = outcome && "solved" in outcome ? outcome.solved : undefined;
  const result = useMemo(
    () =>
      solved &&
      new Blob([solved.picture as BlobPart], {
        type: solved.format === "svg" ? "image/svg+xml" : "image/png",
      }),
    [solved],
  );
  const [resultUrl, sourceUrl] = [useUrl(result), useUrl(isPhoto(file) ? file : undefined)];
  const lines = solved?.words.trim().split("\n") ?? [];
  const problem = outcome && "problem" in outcome ? outcome : undefined;
  const shown = resultUrl && !isPicking ? undefined : (sourceUrl ?? resultUrl);

  return (
    <div class="part">
      <section class="stage" aria-label="The maze">
        {source && !outcome && (
          <Busy text="Looking for the route…" onCancel={() => engine.stop()} />
        )}
        <Alert text={problem?.problem}>
          <div class="row">
            {problem?.choices.map((choice) => (
              <button
                key={words(choice)}
                onClick={() => navigate.change(Object.fromEntries(choice))}
              >
                {words(choice)}
              </button>
            ))}
          </div>
        </Alert>
        {shown && (
          <Picker
            key={shown}
            url={shown}
            isActive={Boolean(outcome)}
            onPick={(start, goal) => navigate.change({ start, goal })}
          />
        )}
        {resultUrl && !shown && (
          <img class="result" src={resultUrl} alt={`The maze, ${lines.at(-1)}`} />
        )}
        {!source && (
          <div class="drop">
            <h2>Solve a maze from paper</h2>
            <p>Drop or paste a photo, a scan or a maze file here. It stays on this device.</p>
            <div class="row">
              <FileButton label="Choose a file" onFile={openFile} />
              <FileButton label="Take a photo" accept="image/*" usesCamera onFile={openFile} />
            </div>
          </div>
        )}
      </section>
      <div class="panel">
        {file && <h2 class="name">{file.name}</h2>}
        <output class="words">
          {solved && (
            <p class="rule">{sentence(lines.at(-1)?.replace(/ in \d+ pixels/, "") ?? "")}</p>
          )}
        </output>
        {source && (
          <div class="row">
            {solved && result && (
              <button
                class="main"
                onClick={() =>
                  save(
                    `${file?.name.replace(/\.[^.]*$/, "") ?? "maze"}-solved.${solved.format}`,
                    result,
                  )
                }
              >
                Save
              </button>
            )}
            {solved?.isPicture && (
              <button aria-pressed={isPicking} onClick={() => setPicking(!isPicking)}>
                Choose other ends
              </button>
            )}
            <FileButton label="Choose a file" onFile={openFile} />
            <FileButton label="Take a photo" accept="image/*" usesCamera onFile={openFile} />
          </div>
        )}
        <Input
          label="Or paste a text maze"
          value={values.maze}
          hint={"#######\n#S#   #\n# # # #\n#   #E#\n#######"}
          isLong
          onChange={openText}
        />
        {source && (
          <details>
            <summary>How it was read, and its ends</summary>
            {solved && <p class="counters">{lines.map(sentence).join(" ")}</p>}
            <div class="grid">
              {(["start", "goal"] as const).map((end) => (
                <Input
                  key={end}
                  label={end === "start" ? "Start" : "Goal"}
                  value={values[end]}
                  hint={sourceUrl ? "120,45px" : "1,1"}
                  onChange={(at) => navigate.change({ [end]: at })}
                />
              ))}
            </div>
          </details>
        )}
      </div>
    </div>
  );
}
