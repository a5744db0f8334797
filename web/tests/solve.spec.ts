import { existsSync, readFileSync } from "node:fs";

import { type Page, expect } from "@playwright/test";

import { ROOT, download, shell, test, within } from "./support";

const rule = (page: Page) => page.locator(".rule");
const choose = (page: Page, name: string, buffer: Buffer, mimeType = "image/png") =>
  page.getByLabel("Choose a file").setInputFiles({ name, mimeType, buffer });

test("a picture gets the command's route, and is there after Back and a reload", async ({
  page,
}) => {
  const picture = shell("wallhug generate --seed 1 --shape circle --size 7 --format png");
  const { steps } = JSON.parse(shell("wallhug solve - --json", picture).toString());
  await page.goto("#solve");
  await choose(page, "<img src=x>.png", picture);
  await expect(page.locator(".counters")).toContainText(`Solved in ${steps} pixels.`);
  await expect(page.getByRole("heading", { name: "<img src=x>.png" })).toBeVisible();
  await page.getByRole("link", { name: "Make" }).click();
  await page.goBack();
  await expect(rule(page)).toHaveText("Solved.");
  await page.reload();
  expect(
    (await download(page, "Save")).equals(shell("wallhug solve - --format png", picture)),
  ).toBe(true);
});

test("two taps choose the ends", async ({ page }) => {
  await page.goto("#solve");
  await choose(page, "maze.png", shell("wallhug generate --seed 1 --size 4 --format png"));
  await page.getByRole("button", { name: "Choose other ends" }).click();
  await page.mouse.click(...(await within(page, ".picker img", 0.8, 0.2)));
  await page.mouse.click(...(await within(page, ".picker img", 0.2, 0.8)));
  await expect(page.locator(".counters")).toContainText("Start 3,0, goal 0,3");
});

test("a text's doubt becomes buttons", async ({ page }) => {
  await page.goto("#solve");
  await page.getByLabel("Or paste a text maze").fill("abab\nabba\nbaab\nbbab");
  await page
    .getByRole("button", { name: /Wall is “a”/ })
    .first()
    .click();
  await expect(rule(page)).toContainText(/Solved|Unreachable/);
  await page.goBack();
  await expect(page.getByRole("alert").getByRole("button")).not.toHaveCount(0);
});

test("a dropped or pasted maze is solved, after a bad file too", async ({ page }) => {
  await page.goto("#solve");
  await choose(page, "cut.png", shell("wallhug generate --format png | head -c 300"));
  await expect(page.getByRole("alert")).toBeVisible();
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["#####\r\n#S E#\r\n#####"], "a.txt"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await expect(rule(page)).toContainText("Solved in 2");
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "######\n#S  E#\n######");
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await expect(rule(page)).toContainText("Solved in 3");
});

test("a photo is solved as the command solves it", async ({ page }) => {
  test.skip(!existsSync(`${ROOT}../shared`), "needs ../shared");
  const path = shell(`find '${ROOT}../shared/mazes' -name 'photo-*.jpg' | sort | tail -1`)
    .toString()
    .trim();
  await page.goto("#solve");
  await choose(page, "photo.jpg", readFileSync(path), "image/jpeg");
  const { steps } = JSON.parse(shell(`wallhug solve '${path}' --json`).toString());
  await expect(page.locator(".counters")).toContainText(`Solved in ${steps}`);
});
