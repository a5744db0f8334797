// Times the package beside PathFinding.js, and the page in Chromium. Build both first:
// `npm run prepack && npm run build`.

import { execFileSync } from "node:child_process";

import { chromium } from "@playwright/test";
import PF from "pathfinding";
import { preview } from "vite";

import { seed, time, wallhug } from "./time.js";

const { fromTiles, generate } = wallhug;

const [SIDE, MAZES] = [501, 5];
let [ours, theirs] = [0, 0];
for (let index = 0; index < MAZES; index++) {
  const walls = generate({ size: 250, algorithm: "kruskal", seed, index }).tiles();
  const rows = Array.from({ length: SIDE }, (_, y) => [
    ...walls.subarray(y * SIDE, (y + 1) * SIDE),
  ]);
  ours += time(() => fromTiles(walls, SIDE).solve().path);
  theirs += time(() => new PF.BreadthFirstFinder().findPath(1, 1, 499, 499, new PF.Grid(rows)));
}
const [us, them] = [ours, theirs].map((sum) => (sum / MAZES).toFixed(2));
console.log(
  `A route in 501×501 tiles: ${us} ms, PathFinding.js ${them} ms, ${(theirs / ours).toFixed(0)}×`,
);

const server = await preview({ preview: { port: 4732 } });
const executablePath =
  process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim();
const browser = await chromium.launch({ executablePath });
for (const query of [
  "size=200&solver=bfs",
  "size=200&solver=right-hand",
  "size=200&shape=hex&solver=astar",
  "size=1000&solver=bfs",
]) {
  const page = await browser.newPage();
  await page.goto(`http://localhost:4732/#learn?seed=${seed}&${query}`);
  const result = await page.evaluate(async () => {
    let [longestPause, last, frames, step] = [0, performance.now(), 0, ""];
    /** @type {number | undefined} */
    let first;
    while (first === undefined || last - first < 4000) {
      await new Promise(requestAnimationFrame);
      const [now, shown] = [
        performance.now(),
        document.querySelector(".counters")?.textContent ?? "",
      ];
      if (shown !== step) [frames, first] = [frames + 1, first ?? now];
      [longestPause, last, step] = [Math.max(longestPause, now - last), now, shown];
    }
    return `first picture at ${first.toFixed(0)} ms, ${(frames / 4).toFixed(0)} frames a second, longest pause ${longestPause.toFixed(0)} ms`;
  });
  console.log(`${query}: ${result}`);
  await page.close();
}
await browser.close();
await server.close();
