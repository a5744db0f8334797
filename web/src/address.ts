// The address holds the state: `#part?name=value&…`. A picture is too large for it, so the
// history has the key under which that is kept.

import { useEffect, useRef, useState } from "preact/hooks";

import type { Pairs } from "../lib/failure";
import { keep, kept } from "./pictures";

export type Values = Readonly<Record<string, string>>;
/** New values. An empty one is taken out. */
export type Changes = Readonly<Record<string, string | undefined>>;

export interface Address {
  part: string;
  values: Values;
  file?: File;
}

export interface Navigation {
  /** Changes some values, as a step that Back undoes. */
  change(changes: Changes): void;
  /** Changes some values within the present step, as while typing or dragging. */
  amend(changes: Changes): void;
  /** Goes to other values altogether. */
  go(address: Address): void;
}

/** Browsers ignore a page that writes its address more often than this, in milliseconds. */
const WRITE_PAUSE = 120;

function current(): Address {
  const [part = "", ...query] = location.hash.slice(1).split("?");
  const values = Object.fromEntries(new URLSearchParams(query.join("?")));
  return { part: part || "learn", values };
}

export function link({ part, values }: Address): string {
  const query = new URLSearchParams(values).toString().replaceAll("%2C", ",");
  return `#${part}${query && "?"}${query}`;
}

export function changed(values: Values, changes: Changes): Values {
  const all = Object.entries({ ...values, ...changes });
  return Object.fromEntries(all.filter((entry): entry is [string, string] => Boolean(entry[1])));
}

/** The values whose names are among `names`, and the others. */
export function split(values: Values, names: readonly string[]): [Pairs, Pairs] {
  const all = Object.entries(values);
  return [
    all.filter(([name]) => names.includes(name)),
    all.filter(([name]) => !names.includes(name)),
  ];
}

export function randomSeed(): string {
  return String(1 + Math.floor(Math.random() * 999_999));
}

function navigation(show: (address: Address) => void): Navigation {
  let address = current();
  let timer: number | undefined;
  let isWritten = true;
  const write = (): void => {
    if (!isWritten) history.replaceState(address.file && keep(address.file), "", link(address));
    timer = isWritten ? undefined : window.setTimeout(write, WRITE_PAUSE);
    isWritten = true;
  };
  // All that is typed in one visit to a field is one step.
  let typing: Element | null = null;
  addEventListener("focusout", () => setTimeout(() => (typing = null)));
  const go = (next: Address): void => {
    clearTimeout(timer);
    write();
    const field = document.activeElement?.closest("input:not([type]), textarea") ?? null;
    history[field && field === typing ? "replaceState" : "pushState"](
      next.file && keep(next.file),
      "",
      link(next),
    );
    typing = field;
    show((address = next));
  };
  const restore = async (): Promise<void> => {
    const key: unknown = history.state;
    [isWritten, typing] = [true, null];
    const file = await kept(key);
    if (key === history.state) show((address = { ...current(), file }));
  };
  addEventListener("popstate", restore);
  if (history.state) void restore();
  return {
    go,
    change: (changes) => go({ ...address, values: changed(address.values, changes) }),
    amend(changes) {
      show((address = { ...address, values: changed(address.values, changes) }));
      isWritten = false;
      if (timer === undefined) write();
    },
  };
}

export function useAddress(): [Address, Navigation] {
  const [address, setAddress] = useState(current);
  const [navigate] = useState(() => navigation(setAddress));
  useEffect(() => {
    document.title = `wallhug: ${address.part === "learn" ? "learn how mazes are solved" : `${address.part} a maze`}`;
  }, [address.part]);
  // A control that removes itself would leave the keyboard at the top of the page.
  const isFirst = useRef(true);
  useEffect(() => {
    if (!isFirst.current && document.activeElement === document.body)
      document.querySelector("main")?.focus({ preventScroll: true });
    isFirst.current = false;
  }, [address]);
  return [address, navigate];
}
