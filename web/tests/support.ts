import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

import { type Page, test as base, expect } from "@playwright/test";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** Fails a test whose page throws, logs an error, or asks another site for anything. */
export const test = base.extend({
  page: async ({ page, baseURL }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (line) => line.type() === "error" && faults.push(line.text()));
    page.on("request", (request) => {
      const isOurs = [baseURL!, "blob:", "data:"].some((start) => request.url().startsWith(start));
      if (!isOurs) faults.push(request.url());
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});

/** Runs a line of shell in which `wallhug` is the command of this checkout. */
export function shell(line: string, input?: Uint8Array | string): Buffer {
  const env = { ...process.env, PATH: `${ROOT}target/debug:${process.env.PATH}` };
  return execFileSync("bash", ["-c", line], { env, input, stdio: "pipe", maxBuffer: 1 << 28 });
}

export async function download(page: Page, button: string): Promise<Buffer> {
  const coming = page.waitForEvent("download");
  await page.getByRole("button", { name: button, exact: true }).click();
  return readFileSync(await (await coming).path());
}

/** The point of the screen at a share of an element's width and height. */
export async function within(
  page: Page,
  selector: string,
  x: number,
  y: number,
): Promise<[number, number]> {
  const box = (await page.locator(selector).first().boundingBox())!;
  return [box.x + x * box.width, box.y + y * box.height];
}
