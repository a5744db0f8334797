import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";

/** The engine's words as a sentence. */
export function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.?!]$/.test(text) || !text ? "" : ".");
}

export function Alert({
  text,
  children,
}: {
  text: string | undefined;
  children?: ComponentChildren;
}) {
  return text ? (
    <div class="alert" role="alert">
      <p>{sentence(text)}</p>
      {children}
    </div>
  ) : null;
}

/** Work that ends sooner than this, in milliseconds, shows no sign of itself. */
const UNNOTICED = 250;

export function Busy({
  text,
  share,
  onCancel,
}: {
  text: string;
  share?: number;
  onCancel: () => void;
}) {
  const [isShown, setShown] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setShown(true), UNNOTICED);
    return () => clearTimeout(timer);
  }, []);
  return isShown ? (
    <div class="busy">
      <output>{text}</output>
      {share === undefined ? (
        <progress key="unknown" aria-label="Progress" />
      ) : (
        <progress aria-label="Progress" value={share} />
      )}
      <button onClick={onCancel}>Cancel</button>
    </div>
  ) : null;
}

export function CopyButton({
  label,
  text,
}: {
  label: string;
  text: () => string | Promise<string>;
}) {
  const [outcome, setOutcome] = useState<string>();
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(await text());
      setOutcome("Copied");
    } catch {
      setOutcome("The browser would not copy");
    }
    setTimeout(() => setOutcome(undefined), 2000);
  };
  return (
    <button aria-live="polite" onClick={copy}>
      {outcome ?? label}
    </button>
  );
}

/** The command that makes the same maze, and the link that does. */
export function Share({ command, children }: { command: string; children?: ComponentChildren }) {
  return (
    <section class="share" aria-label="The same maze elsewhere">
      <code>{command}</code>
      <div class="row">
        <CopyButton label="Copy link" text={() => location.href} />
        <CopyButton label="Copy command" text={() => command} />
        {children}
      </div>
    </section>
  );
}
