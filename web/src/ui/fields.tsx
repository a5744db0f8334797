import { useEffect, useState } from "preact/hooks";

interface FieldProps {
  label: string;
  value: string | undefined;
  onChange: (value: string) => void;
}

/** Each choice is a value, or a value and its words. */
export function Select({
  label,
  value = "",
  choices,
  onChange,
}: FieldProps & { choices: readonly (string | readonly [string, string])[] }) {
  const pairs = choices.map((choice) => (typeof choice === "string" ? [choice, choice] : choice));
  return (
    <label class="field">
      <span>{label}</span>
      <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {pairs.some(([name]) => name === value) || <option value={value}>{value}</option>}
        {pairs.map(([name, words]) => (
          <option key={name} value={name}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}

/** So many milliseconds without a key mean that a value has been typed. */
const TYPING_PAUSE = 400;

/** A text that counts once the typing pauses, or on Enter. */
export function Input({
  label,
  value = "",
  hint,
  isLong,
  onChange,
}: FieldProps & { hint?: string; isLong?: boolean }) {
  const [draft, setDraft] = useState<string>();
  const commit = (text: string): void => {
    setDraft(undefined);
    if (text !== value) onChange(text);
  };
  useEffect(() => {
    const timer = draft === undefined ? undefined : setTimeout(() => commit(draft), TYPING_PAUSE);
    return () => clearTimeout(timer);
  }, [draft]);
  const Tag = isLong ? "textarea" : "input";
  type Typed = { currentTarget: HTMLInputElement | HTMLTextAreaElement };
  return (
    <label class={isLong ? "field wide" : "field"}>
      <span>{label}</span>
      <Tag
        value={draft ?? value}
        placeholder={hint}
        spellcheck={false}
        onInput={(event: Typed) => setDraft(event.currentTarget.value)}
        onChange={(event: Typed) => commit(event.currentTarget.value)}
      />
    </label>
  );
}

export function Check({
  label,
  isOn,
  isDisabled,
  onChange,
}: {
  label: string;
  isOn: boolean;
  isDisabled?: boolean;
  onChange: (isOn: boolean) => void;
}) {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={isOn}
        disabled={isDisabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

export function FileButton({
  label,
  accept,
  usesCamera,
  onFile,
}: {
  label: string;
  accept?: string;
  usesCamera?: boolean;
  onFile: (file: File) => void;
}) {
  const choose = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    const file = input.files?.[0];
    input.value = "";
    if (file) onFile(file);
  };
  return (
    <label class={usesCamera ? "button camera" : "button"}>
      {label}
      <input
        type="file"
        class="hidden"
        accept={accept}
        capture={usesCamera ? "environment" : undefined}
        onChange={choose}
      />
    </label>
  );
}
