import { useEffect, useRef, useState } from "preact/hooks";

import type { Point } from "../engine/types";
import { WAYS, pointAt } from "../ui/canvas";

/** An arrow key moves the cursor by this share of the picture, and by ten times as much with Shift. */
const KEY_STEP = 0.005;

/** A picture on which two taps choose the ends. Points are shares of its width and height. */
export function Picker({
  url,
  isActive,
  onPick,
}: {
  url: string;
  isActive: boolean;
  onPick: (start: string, goal: string) => void;
}) {
  const image = useRef<HTMLImageElement>(null);
  const [start, setStart] = useState<Point>();
  const [cursor, setCursor] = useState<Point>();
  const [isBroken, setBroken] = useState(false);
  useEffect(() => {
    if (isActive) image.current?.parentElement?.focus({ preventScroll: true });
  }, [isActive]);
  const pixel = ([x, y]: Point): string => {
    const { naturalWidth, naturalHeight } = image.current!;
    return `${Math.round(x * (naturalWidth - 1))},${Math.round(y * (naturalHeight - 1))}px`;
  };
  const pick = (at: Point): void => {
    setStart(start ? undefined : at);
    if (start) onPick(pixel(start), pixel(at));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const [way, [x, y]] = [WAYS[event.key], cursor ?? [0.5, 0.5]];
    const moved = (from: number, by: number) =>
      Math.min(Math.max(from + by * KEY_STEP * (event.shiftKey ? 10 : 1), 0), 1);
    if (way && !event.ctrlKey && !event.metaKey) setCursor([moved(x, way[0]), moved(y, way[1])]);
    else if (event.key === "Enter" || event.key === " ") pick([x, y]);
    else return;
    event.preventDefault();
  };
  const mark = (at: Point | undefined, text: string) =>
    at && (
      <span class="cursor" style={{ left: `${at[0] * 100}%`, top: `${at[1] * 100}%` }}>
        {text}
      </span>
    );
  return isBroken ? null : (
    <>
      {isActive && (
        <p class="prompt" id="prompt" aria-live="polite">
          {start ? "Now tap the goal." : "Tap the start, and then the goal."}{" "}
          <small class="for-keys">With keys: arrows and Enter.</small>
        </p>
      )}
      <button
        class="picker"
        disabled={!isActive}
        aria-describedby="prompt"
        onKeyDown={onKeyDown}
        onClick={(event) => pick(pointAt(image.current!, [0, 0, 1, 1], event))}
      >
        <img ref={image} src={url} alt="Your maze" onError={() => setBroken(true)} />
        {mark(start, "S")}
        {mark(cursor, "")}
      </button>
    </>
  );
}
