import { gzipSync } from "node:zlib";

import { type Page, expect } from "@playwright/test";

import { download, shell, test, within } from "./support";

const rule = (page: Page, lane = 0) => page.locator(".rule").nth(lane);
const slider = (page: Page) => page.getByRole("slider", { name: "Step" });
const click = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();

test("the lesson moves after a small download, in its colours", async ({ page }) => {
  const sizes: Promise<number>[] = [];
  page.on("response", (response) =>
    sizes.push(response.body().then((body) => gzipSync(body).length)),
  );
  await page.goto("");
  await expect(page.locator(".words .counters")).toContainText(/steps [3-9]/);
  expect((await Promise.all(sizes)).reduce((sum, size) => sum + size)).toBeLessThan(350_000);
  const colours = await page.locator("canvas").evaluate((canvas: HTMLCanvasElement) => {
    const { data } = canvas.getContext("2d")!.getImageData(0, 0, canvas.width, canvas.height);
    return [...new Set(new Uint32Array(data.buffer))].map((pixel) =>
      (pixel & 0xffffff).toString(16),
    );
  });
  // Red, green, yellow, blue and cyan, with blue as the highest byte.
  expect(colours).toEqual(expect.arrayContaining(["af", "5fd700", "ffff", "ff5f00", "ffff00"]));
});

test("it pauses, steps and scrubs by keys, and a reload keeps the step", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("");
  await expect(page.getByRole("button", { name: "Play" })).toBeVisible();
  await click(page, "Step forward");
  await expect(rule(page)).toContainText(/step/);
  await slider(page).press("ArrowRight");
  await expect(page).toHaveURL(/step=2/);
  await page.reload();
  await expect(slider(page)).toHaveValue("2");
  await slider(page).press("End");
  const command = (await page.locator("code").textContent())!;
  const { steps } = JSON.parse(shell(`${command.replace("watch", "solve")} --json`).toString());
  await expect(rule(page)).toContainText(`Arrived in ${2 * steps} steps`);
});

test("each lesson makes its point", async ({ page }) => {
  await page.goto("");
  const ending = async (name: string, lanes: number): Promise<string[]> => {
    await click(page, name);
    await expect(page.locator("canvas")).toHaveCount(lanes);
    await expect(page.locator(".rule:is(.arrived, .failed)")).toHaveCount(0);
    await slider(page).press("End");
    await expect(page.locator(".rule:is(.arrived, .failed)")).toHaveCount(lanes);
    return page.locator(".rule").allTextContents();
  };
  const figures = (text = "") => text.match(/\d+/g)!.map(Number).slice(-2);
  expect((await ending("An island", 1))[0]).toMatch(/Looped/);
  for (const [name, best] of [
    ["DFS or BFS", 1],
    ["Dijkstra on hills", 1],
    ["A* or greedy", 0],
  ] as const) {
    const lanes = (await ending(name, 2)).map(figures);
    expect(lanes[best]![0], name).toBe(lanes[best]![1]);
    expect(lanes[1 - best]![0], name).toBeGreaterThan(1.15 * lanes[best]![0]!);
  }
});

test("edits answer at once, and live in the address", async ({ page }) => {
  await page.goto("#learn?field=obstacles&density=0&size=9&seed=1&solver=astar&step=end");
  await expect(rule(page)).toContainText("route of 16 steps");
  const tile = (x: number, y: number) => within(page, "canvas", (x + 1) / 10, (y + 1) / 10);
  const stroke = async (from: [number, number], to: [number, number]): Promise<void> => {
    await page.mouse.move(...(await tile(...from)));
    await page.mouse.down();
    await page.mouse.move(...(await tile(...to)), { steps: 3 });
    await page.mouse.up();
  };
  await stroke([8, 8], [8, 0]);
  await expect(rule(page)).toContainText("route of 8 steps");
  await click(page, "Draw walls");
  await stroke([4, 0], [4, 7]);
  await expect(rule(page)).toContainText("route of 24 steps");
  await click(page, "Paint costs");
  await stroke([4, 8], [4, 8]);
  await expect(rule(page)).toContainText("at a cost of 32");
  await expect(page).toHaveURL(/t4\.8\.9/);
  await page.reload();
  await expect(rule(page)).toContainText("at a cost of 32");
  expect(
    shell("wallhug solve - --json", await download(page, "Download maze.json")).toString(),
  ).toContain('"cost":32');
  await page.goBack();
  await expect(rule(page)).toContainText("route of 24 steps;");
  for (const key of ["ArrowDown", "ArrowDown", "g"]) await page.locator("canvas").press(key);
  await expect(rule(page)).toContainText("route of 2 steps");
});

test("a pasted answer is checked, in tiles or in cells", async ({ page }) => {
  await page.goto("#learn?size=5&seed=3&speed=16");
  await page.getByText("Check your own answer").click();
  const text = await download(page, "Download it");
  const answer = page.getByLabel("Your program's answer");
  for (const [line, input] of [
    ["wallhug solve -", text],
    ["wallhug solve --size 5 --seed 3", ""],
  ] as const) {
    const { letters } = JSON.parse(shell(`${line} --json --path`, input).toString());
    await answer.fill(letters);
    await expect(rule(page)).toContainText(`arrives in ${letters.length} steps`);
  }
  await answer.fill("U U U");
  await expect(rule(page)).toContainText("move 1");
});

test("every shape, generator and ground plays", async ({ page }) => {
  await page.goto("");
  await page.getByText("Maze", { exact: true }).click();
  const choices = [
    ["Shape", "hex"],
    ["Generator", "wilson"],
    ["Shape", "circle"],
    ["Shape", "triangle"],
    ["Shape", "square"],
    ["Tunnels", "1"],
    ["Ground", "caves"],
    ["Moves", "octile"],
  ];
  for (const [label = "", value = ""] of choices) {
    const before = await page.locator("code").textContent();
    await page.getByRole("combobox", { name: label }).selectOption(value);
    await expect(page.locator("code")).not.toHaveText(before!);
    await slider(page).press("End");
    await expect(rule(page)).toContainText(/Arrived|Found|Looped/);
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
});

test("a value that is typed slowly is one step back, and the theme can be changed", async ({
  page,
}) => {
  await page.goto("#learn?size=5");
  await page.getByText("Maze", { exact: true }).click();
  await page.getByLabel("Size").press("End");
  await page.getByLabel("Size").pressSequentially("x10", { delay: 500 });
  await expect(page.locator("code")).toContainText("--size 5x10");
  await page.goBack();
  await expect(page).toHaveURL(/size=5$/);
  await click(page, "Dark theme");
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(22, 24, 29)");
});

test("a broken link gets a message, and the page goes on", async ({ page }) => {
  for (const [query, words] of [
    ["size=99999", "too large"],
    ["size=0", "at least 1"],
    ["solver=<b>x</b>", '"<b>x</b>" is not one of'],
    ["edits=w3.", "garbled"],
    ["edits=s99.99", "outside the maze"],
    ["colour=red", "no option"],
  ]) {
    await page.goto(`#learn?${query}`);
    await expect(page.getByRole("alert")).toContainText(words!);
  }
  await click(page, "Back to the first lesson");
  await expect(page.locator(".words .counters")).toContainText(/steps [3-9]/);
});

test("long work can be cancelled, and a million cells play", async ({ page }) => {
  await page.goto("#learn?size=1000&difficulty=expert");
  await click(page, "Cancel");
  await expect(page.getByRole("alert")).toContainText("Cancelled");
  await page.goto("#learn?size=1000&solver=bfs");
  await expect(page.locator(".words .counters")).toContainText(/steps \d{4}/);
  await click(page, "Pause");
  await expect(page.getByRole("button", { name: "Play" })).toBeVisible();
});
