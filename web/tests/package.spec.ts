import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { expect } from "@playwright/test";

import { ROOT, shell, test } from "./support";

let folder = "";
const inFolder = (line: string): string => shell(`cd '${folder}' && ${line}`).toString();
const bin = `${ROOT}web/node_modules/.bin`;

test.beforeAll(() => {
  test.setTimeout(600_000);
  folder = mkdtempSync(join(tmpdir(), "wallhug-"));
  inFolder(`npm pack '${ROOT}web' && npm init -y && npm install --offline ./wallhug-*.tgz`);
  const manual = readFileSync(`${ROOT}docs/browser.md`, "utf8");
  writeFileSync(join(folder, "example.mts"), /```js\n([^]*?)```/.exec(manual)![1]!);
});
test.afterAll(() => rmSync(folder, { recursive: true }));

test("the manual's example has types, and runs in Node", () => {
  inFolder(`${bin}/tsc --strict --module nodenext --target es2022 --lib esnext,dom example.mts`);
  const options = "--size 20x15 --algorithm wilson --seed 1";
  const { steps } = JSON.parse(shell(`wallhug solve ${options} --json`).toString());
  expect(inFolder("FORCE_COLOR=0 node example.mjs")).toBe(`${steps} solved\n3\n`);
});

test("errors, doubts and pictures reach Node", () => {
  inFolder("wallhug generate --seed 1 --shape hex -o hex.png");
  writeFileSync(
    join(folder, "errors.mjs"),
    `import assert from "node:assert/strict";
    import { readFileSync } from "node:fs";
    import { Unclear, fromTiles, generate, read, solvePicture } from "wallhug";
    assert.throws(() => generate({ size: 0 }), /at least 1/);
    assert.throws(() => generate({ sise: 3 }), /no option/);
    assert.throws(() => fromTiles(new Uint8Array(5), 0), /whole rows/);
    assert.throws(() => generate().draw("svg", { paper: "a4" }), /does not apply/);
    const text = "abab\\nabba\\nbaab\\nbbab";
    assert.throws(() => read(text), (doubt) => doubt instanceof Unclear && read(text, doubt.choices[0]).width === 4);
    assert.equal(solvePicture(readFileSync("hex.png")).outcome, "solved");
    process.stdout.write(generate({ text: "Mia", seed: 2n ** 64n - 1n }).draw("pdf"));`,
  );
  expect(inFolder("node errors.mjs | pdftotext - -")).toContain("--seed 18446744073709551615");
});

test("a bundler takes it into a page", async ({ page, baseURL }) => {
  writeFileSync(
    join(folder, "index.html"),
    '<link rel="icon" href="data:,"><script type="module" src="/example.mts"></script>',
  );
  inFolder(`${bin}/vite build --base ./`);
  await page
    .context()
    .route("**/bundle/**", (route) =>
      route.fulfill({ path: join(folder, "dist", route.request().url().split("/bundle/")[1]!) }),
    );
  const printed = page.waitForEvent("console");
  await page.goto(`${baseURL}bundle/index.html`);
  expect((await printed).text()).toMatch(/^\d+ solved$/);
});
