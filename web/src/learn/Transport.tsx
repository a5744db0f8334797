import type { Status } from "../engine/types";
import { END } from "./useLesson";

interface Props {
  status: Status | undefined;
  length: number | null;
  speed: string;
  onSeek: (step: number) => void;
  onToggle: () => void;
  onSpeed: (speed: string) => void;
}

const ICONS = {
  Play: "M6 3l11 7-11 7z",
  Pause: "M5 3h4v14H5zM11 3h4v14h-4z",
  "Step back": "M13 3l2 2-5 5 5 5-2 2-7-7z",
  "Step forward": "M7 3L5 5l5 5-5 5 2 2 7-7z",
};

function IconButton({
  name,
  isMain,
  onClick,
}: {
  name: keyof typeof ICONS;
  isMain?: boolean;
  onClick: () => void;
}) {
  return (
    <button class={isMain ? "main icon" : "icon"} aria-label={name} title={name} onClick={onClick}>
      <svg viewBox="0 0 20 20" aria-hidden="true">
        <path d={ICONS[name]} />
      </svg>
    </button>
  );
}

export function Transport({ status, length, speed, onSeek, onToggle, onSpeed }: Props) {
  const step = status?.step ?? 0;
  // A run that is too long to count has its end at the slider's.
  const last = length ?? (status?.isAtEnd ? step : 2 * step + 1);
  return (
    <fieldset class="transport" aria-label="Playback">
      <IconButton name="Step back" onClick={() => onSeek(step - 1)} />
      <IconButton name={status?.isPlaying ? "Pause" : "Play"} isMain onClick={onToggle} />
      <IconButton name="Step forward" onClick={() => onSeek(step + 1)} />
      <input
        type="range"
        aria-label="Step"
        max={last}
        value={step}
        onInput={({ currentTarget: { valueAsNumber: to } }) => onSeek(to === last ? END : to)}
      />
      <select
        aria-label="Speed"
        value={speed}
        onChange={(event) => onSpeed(event.currentTarget.value)}
      >
        {[...new Set(["0.1", "0.25", "1", "4", "16", speed])].map((times) => (
          <option key={times} value={times}>
            {times}×
          </option>
        ))}
      </select>
    </fieldset>
  );
}
