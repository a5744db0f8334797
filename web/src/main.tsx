import { render } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { type Address, link, useAddress } from "./address";
import { Learn } from "./learn/Learn";
import { Make } from "./make/Make";
import { Solve } from "./solve/Solve";
import { Alert } from "./ui/messages";

const PARTS = new Map([
  ["learn", { name: "Learn", View: Learn }],
  ["solve", { name: "Solve", View: Solve }],
  ["make", { name: "Make", View: Make }],
]);

function Page() {
  const [address, navigate] = useAddress();
  // Each part comes back as it was left.
  const last = useRef(new Map<string, Address>()).current.set(address.part, address);
  const View = PARTS.get(address.part)?.View;
  const tab = (part: string, name: string) => {
    const target = last.get(part) ?? { part, values: {} };
    const open = (event: MouseEvent): void => {
      if (event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      navigate.go(target);
    };
    return (
      <a
        key={part}
        href={link(target)}
        aria-current={part === address.part ? "page" : undefined}
        onClick={open}
      >
        {name}
      </a>
    );
  };
  return (
    <>
      <header>
        <h1>wallhug</h1>
        <nav aria-label="Parts">{[...PARTS].map(([part, { name }]) => tab(part, name))}</nav>
        <ThemeButton />
      </header>
      <main tabIndex={-1}>
        {View ? (
          <View address={address} navigate={navigate} />
        ) : (
          <Alert text="this link leads to no part of the page; choose one above" />
        )}
      </main>
    </>
  );
}

const systemTheme = (): string =>
  matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";

/** A browser may forbid storage. */
function stored(): Storage | undefined {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

function ThemeButton() {
  const [isDark, setDark] = useState(
    () => (stored()?.getItem("theme") ?? systemTheme()) === "dark",
  );
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = isDark ? "dark" : "light";
  }, [isDark]);
  const toggle = (): void => {
    stored()?.setItem("theme", isDark ? "light" : "dark");
    setDark(!isDark);
  };
  return (
    <button class="quiet" aria-label="Dark theme" aria-pressed={isDark} onClick={toggle}>
      <svg viewBox="0 0 20 20" aria-hidden="true">
        <path
          fill-rule="evenodd"
          d="M10 2a8 8 0 1 0 0 16 8 8 0 0 0 0-16Zm0 1.6a6.4 6.4 0 0 1 0 12.800Z"
        />
      </svg>
    </button>
  );
}

render(<Page />, document.getElementById("page")!);
