import { useEffect, useState } from "preact/hooks";

import type { Address, Navigation } from "../address";
import { Cancelled } from "../engine/client";

/** What each of the page's parts is given. */
export interface PartProps {
  address: Address;
  navigate: Navigation;
}

/** An engine that lives as long as its part shows. */
export function useEngine<E extends { stop(): void }>(create: () => E): E {
  const [engine] = useState(create);
  useEffect(() => () => engine.stop(), [engine]);
  return engine;
}

/** What to tell a user of an error; nothing of a job that was cancelled. */
export function complaint(error: unknown): string | undefined {
  if (error instanceof Cancelled) return undefined;
  return error instanceof Error ? error.message : String(error);
}

export function save(name: string, contents: Uint8Array | Blob): void {
  const href = URL.createObjectURL(
    new Blob([contents as BlobPart], { type: "application/octet-stream" }),
  );
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // The browser may ask where to put it before it reads it.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Larger files are refused before they are read. A photo of 50 megapixels is well within it. */
const MOST_BYTES = 100e6;

export async function bytesOf(file: Blob): Promise<Uint8Array> {
  if (file.size > MOST_BYTES)
    throw new Error(`this page takes files of up to ${MOST_BYTES / 1e6} MB`);
  return new Uint8Array(await file.arrayBuffer());
}
