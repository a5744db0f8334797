// Keeps a worker's preview in step with the address, and walks it.

import { useEffect, useRef, useState } from "preact/hooks";

import type { Pairs } from "../../lib/failure";
import type { Navigation, Values } from "../address";
import { fullEngine, lightEngine } from "../engine/client";
import type { DesignAbout, Names, Walk } from "../engine/types";
import { pixelWidth, show, useResize } from "../ui/canvas";
import { Latest } from "../ui/latest";
import { complaint, useEngine } from "../ui/part";

export function useDesign(maze: Values, moves: string, navigate: Navigation) {
  const [engine, lettering] = [useEngine(lightEngine), useEngine(fullEngine)];
  const [jobs] = useState(() => new Latest(engine));
  const canvas = useRef<HTMLCanvasElement>(null);
  const [names, setNames] = useState<Names>();
  const [about, setAbout] = useState<DesignAbout>();
  const [walk, setWalk] = useState<Walk>();
  const [problem, setProblem] = useState<string>();
  const [isBusy, setBusy] = useState(true);
  const painting = useRef({ isRunning: false, isStale: false, moves }).current;

  /** The options, with the outline of a name. Only the larger engine has a font. */
  const withOutline = async (values: Values): Promise<Pairs> =>
    Object.entries(
      values.text
        ? { ...values, outline: await lettering.call("outlineOfText", values.text) }
        : values,
    );

  const paint = async (): Promise<void> => {
    painting.isStale = true;
    if (painting.isRunning || !about) return;
    [painting.isRunning, painting.isStale] = [true, false];
    const preview = await engine
      .call("preview", pixelWidth(canvas.current, about.box))
      .catch(() => undefined);
    preview?.pictures.forEach((picture) => show(canvas.current, picture));
    setWalk(preview);
    painting.isRunning = false;
    if (painting.isStale) return latest.current();
    if (preview && preview.moves !== painting.moves)
      navigate.amend({ walk: (painting.moves = preview.moves) });
  };
  const latest = useRef(paint);
  latest.current = paint;
  useResize(paint);
  useEffect(() => void paint(), [about]);

  // A walk that differs from the one on show has come from the address.
  const restarts = useRef(0);
  if (moves !== painting.moves) [painting.moves, restarts.current] = [moves, restarts.current + 1];
  useEffect(() => {
    setBusy(true);
    jobs.run(async () => {
      try {
        setNames(await engine.call("names"));
        setAbout(await engine.call("loadDesign", await withOutline(maze), moves));
        setProblem(undefined);
      } catch (error) {
        // The page has only its own font.
        setProblem((earlier) => complaint(error)?.replace(/; install or give.*/, "") ?? earlier);
      }
      setBusy(false);
    });
    return () => jobs.clear();
  }, [JSON.stringify(maze), restarts.current]);

  const move = (call: Promise<void>): void =>
    void call.then(
      () => latest.current(),
      () => {},
    );
  const cancel = (): void => {
    engine.stop();
    lettering.stop();
    setProblem("cancelled; choose a smaller maze");
  };
  return { engine, canvas, names, about, walk, problem, isBusy, withOutline, move, cancel };
}
