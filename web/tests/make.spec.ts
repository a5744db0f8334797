import { readFileSync } from "node:fs";

import { expect } from "@playwright/test";

import { ROOT, download, shell, test, within } from "./support";

test("the preview needs no picture or PDF code, and its files are the command's", async ({
  page,
}) => {
  const asked: string[] = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.goto("#make");
  await page.getByLabel("Difficulty").selectOption("expert");
  await page.getByLabel("Tunnels").selectOption("1");
  await page.getByLabel("Look").selectOption("corridors");
  await expect(page.locator("code")).toContainText("--weave 1");
  const command = (await page.locator("code").textContent())!.replace(" -o maze.png", "");
  expect((await download(page, "SVG")).toString()).toBe(
    shell(`${command} --format svg`).toString(),
  );
  expect(asked.filter((url) => url.includes("full"))).toEqual([]);
  expect((await download(page, "PNG")).subarray(0, 33)).toEqual(
    shell(`${command} --format png`).subarray(0, 33),
  );
  await page.getByLabel("Tunnels").selectOption("");
  await expect(page.getByRole("button", { name: "Tiled" })).toBeEnabled();
  expect(shell("wallhug solve -", await download(page, "Tiled")).toString()).toContain("solved in");
});

test("a name and an outline give the command's mazes, from a link too", async ({ page }) => {
  await page.goto("#make");
  await page.getByLabel("Shaped as a name").fill("Zoë <b>");
  const sameAsCommand = async (words: string): Promise<void> => {
    await expect(page.locator("code")).toContainText(words);
    await page.reload();
    const command = (await page.locator("code").textContent())!.replace(
      "-o maze.png",
      "--format json",
    );
    expect((await download(page, "JSON")).toString()).toBe(
      shell(`cd '${ROOT}examples'; ${command}`).toString(),
    );
  };
  await sameAsCommand("--text");
  const buffer = readFileSync(`${ROOT}examples/heart.txt`);
  await page
    .getByLabel("Outline from a picture")
    .setInputFiles({ name: "heart.txt", mimeType: "text/plain", buffer });
  await sameAsCommand("--mask heart.txt");
});

test("a book opens in poppler, and a long one can be cancelled", async ({ page }) => {
  await page.goto("#make?size=8&seed=1&count=8&last=15&paper=6x9in&title=Mia%27s+%3Cb%3E");
  await page.getByText("A whole book").click();
  const book = await download(page, "Download the book, with answers");
  expect(shell("pdfinfo -", book).toString()).toMatch(/Pages: +11\n[^]*432 x 648/);
  expect(shell("pdftotext - -", book).toString()).toMatch(/Mia's <b>[^]*Level 5[^]*Answers/);
  await page.goto("#make?size=90&count=500");
  await page.getByRole("button", { name: "Download the book" }).click();
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", /0\.\d/);
  await page.getByRole("button", { name: "Cancel" }).click();
  expect((await download(page, "PNG")).length).toBeGreaterThan(100);
});

test("the maze can be walked by keys and by pointer", async ({ page }) => {
  await page.goto("#make?size=5&seed=2");
  const { letters, path } = JSON.parse(
    shell("wallhug solve --size 5 --seed 2 --json --path").toString(),
  );
  const keys: Record<string, string> = { U: "Up", R: "Right", D: "Down", L: "Left" };
  for (const letter of letters) await page.locator("canvas").press(`Arrow${keys[letter]}`);
  await expect(page.locator("#walking")).toContainText(`You arrived in ${letters.length} steps`);
  await page.getByRole("button", { name: "Walk again" }).click();
  await expect(page.locator("#walking")).toContainText("Drag");
  // Half a cell and half a wall lie round the maze.
  const cell = ([x, y]: [number, number]) =>
    within(page, "canvas", (x + 1.06) / 6.12, (y + 1.06) / 6.12);
  await page.mouse.move(...(await cell(path[0])));
  await page.mouse.down();
  for (const at of path) await page.mouse.move(...(await cell(at)));
  await expect(page.locator("#walking")).toContainText("You arrived");
});

test("every generator and shape gives the command's maze for the golden seeds", async ({
  page,
}) => {
  const golden = readFileSync(`${ROOT}crates/core/tests/core/golden.txt`, "utf8")
    .trim()
    .split("\n");
  const pairs = golden.map((line) => line.split(" ")).filter((words) => words.length === 3);
  const queries = [
    ...pairs.map(
      ([algorithm, shape], place) =>
        `size=12&algorithm=${algorithm}&shape=${shape}&${["seed=18446744073709551615", "seed=7&braid=0.5&ends=contest", "seed=7&index=3&ends=random", "seed=1&difficulty=hard"][place % 4]}`,
    ),
    ...["hills", "caves", "obstacles"].map((field) => `size=40x25&seed=7&field=${field}`),
    "size=24&seed=0&shape=circle&difficulty=expert",
    "size=14x9&seed=7&rooms=3&doors=true",
  ];
  for (const query of queries) {
    await page.goto(`#make?${query}`);
    const options = `--${query.replaceAll("&", " --").replace("=true", "")}`;
    expect((await download(page, "JSON")).toString(), query).toBe(
      shell(`wallhug generate ${options} --format json`).toString(),
    );
    // Chromium drops downloads that come faster than about ten a second.
    await page.waitForTimeout(120);
  }
});
