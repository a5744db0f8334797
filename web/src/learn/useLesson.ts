// Keeps a worker's lesson in step with the address, and asks it for a picture each frame.

import { useEffect, useRef, useState } from "preact/hooks";

import { type Navigation, type Values, split } from "../address";
import { type Engine, firstEngine, lightEngine } from "../engine/client";
import type { Lessons } from "../engine/lessons";
import type { LessonAbout, Names, Status } from "../engine/types";
import { pixelWidth, show, useResize } from "../ui/canvas";
import { Latest } from "../ui/latest";
import { complaint, useEngine } from "../ui/part";

/** The options that leave the generated maze as it is. */
const STAGING = ["solver", "edits", "answer", "expect", "build", "islands", "style"];
export const END = Number.MAX_SAFE_INTEGER;

export function useLesson({ step, speed = "1", ...values }: Values, navigate: Navigation) {
  const [first, light] = [useEngine(firstEngine), useEngine(lightEngine)];
  const isSmall = /^\d?\d(x\d?\d)?$/.test(values.size ?? "12");
  const engine: Engine<Lessons> =
    isSmall && !values.shape && !values.weave && !values.answer ? first : light;
  const [jobs] = useState(
    () => new Latest({ stop: () => [first, light].forEach((it) => it.stop()) }),
  );
  const canvases = useRef<(HTMLCanvasElement | null)[]>([]).current;
  const [names, setNames] = useState<Names>();
  const [about, setAbout] = useState<LessonAbout>();
  const [status, setStatus] = useState<Status>();
  const [problem, setProblem] = useState<string>();
  const [isBusy, setBusy] = useState(true);
  const loop = useRef({ isRunning: false, isStale: false, about, engine }).current;
  Object.assign(loop, { about, engine });

  /** Shows frames for as long as anything changes. One is on its way at a time. */
  const animate = async (): Promise<void> => {
    loop.isStale = true;
    if (loop.isRunning) return;
    loop.isRunning = true;
    try {
      while (loop.isStale && loop.about) {
        loop.isStale = false;
        const coming = loop.engine.call("frame", pixelWidth(canvases[0], loop.about.box));
        const [frame] = await Promise.all([coming, new Promise(requestAnimationFrame)]);
        frame?.pictures.forEach((picture, lane) => show(canvases[lane], picture));
        setStatus(frame);
        loop.isStale ||= Boolean(frame?.isPlaying || frame?.isBehind);
      }
    } catch (error) {
      setProblem((earlier) => complaint(error) ?? earlier);
    }
    loop.isRunning = false;
  };
  useResize(animate);
  useEffect(() => void animate(), [about]);

  const key = JSON.stringify(values);
  useEffect(() => {
    const [staging, maze] = split(values, STAGING);
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const firstStep =
      step === "end" ? END : step === undefined && !isStill ? undefined : Number(step) || 0;
    setBusy(true);
    jobs.run(async () => {
      try {
        setNames(await engine.call("names"));
        setAbout(await engine.call("loadLesson", maze, staging, Number(speed) || 1, firstStep));
        setProblem(undefined);
      } catch (error) {
        setProblem((earlier) => complaint(error) ?? earlier);
      }
      setBusy(false);
    });
    return () => jobs.clear();
  }, [key]);

  const tell = (call: Promise<unknown>): void => void call.then(animate, () => {});
  useEffect(() => tell(engine.call("pace", Number(speed) || 1)), [speed]);

  const seek = (target: number): void => {
    tell(engine.call("seek", Math.max(0, target)));
    navigate.amend({ step: target === END ? "end" : String(Math.max(0, target)) });
  };
  const toggle = (): void => {
    if (status?.isPlaying) return seek(status.step);
    if (status?.isAtEnd) tell(engine.call("seek", 0).then(() => engine.call("frame", 1)));
    tell(engine.call("play", true));
    navigate.amend({ step: undefined });
  };
  const cancel = (): void => {
    engine.stop();
    setProblem("cancelled; choose a smaller maze");
  };
  const exported = (format: "text" | "json") =>
    light.call("exportMaze", split(values, STAGING)[1], values.edits ?? "", format);
  return {
    exported,
    engine,
    canvases,
    names,
    about,
    status,
    problem,
    isBusy,
    seek,
    toggle,
    cancel,
  };
}
