// Times every feature of the package on a small maze and on a large one. Build it first:
// `npm run prepack`.

import { seed, time, wallhug } from "./time.js";

const { fromTiles, generate, read, solvePicture } = wallhug;

/** @type {(size: number) => Map<string, () => unknown>} */
function features(size) {
  const maze = generate({ size, braid: 0.1, seed });
  const hills = generate({ size, field: "hills", moves: "octile", seed });
  const round = generate({ size: Math.min(size, 30), shape: "circle", seed }).draw("png");
  const [walls, letters] = [maze.tiles(), maze.solve().letters ?? "none"];
  /** @type {Map<string, () => unknown>} */
  const jobs = new Map();
  jobs.set("generate", () => generate({ size, seed }));
  jobs.set("generate hexagons", () => generate({ size, shape: "hex", seed }));
  jobs.set("generate expert", () => generate({ size, difficulty: "expert", seed }));
  jobs.set("fromTiles", () => fromTiles(walls, 2 * size + 1));
  jobs.set("tiles", () => maze.tiles());
  jobs.set("solve hills, octile", () => hills.solve());
  jobs.set("solvePicture, up to 30 rings", () => solvePicture(round));
  jobs.set("analyze", () => maze.analyze());
  jobs.set("check", () => maze.check(letters));
  for (const solver of /** @type {const} */ (["right-hand", "flood-fill", "dfs", "bfs", "astar"])) {
    jobs.set(`solve ${solver}`, () => maze.solve(solver));
  }
  const writers = {
    text: () => maze.draw("text"),
    unicode: () => maze.draw("unicode"),
    json: () => maze.draw("json"),
    png: () => maze.draw("png"),
    svg: () => maze.draw("svg"),
    pdf: () => maze.draw("pdf"),
  };
  for (const [format, write] of Object.entries(writers)) {
    const file = write();
    jobs.set(`write ${format}`, write);
    if (format !== "svg" && format !== "pdf") jobs.set(`read ${format}`, () => read(file));
  }
  return jobs;
}

const [small, large] = [features(12), features(500)];
console.log("| Job | 12×12 | 500×500 |\n|---|--:|--:|");
for (const [name, job] of small) {
  const times = [job, large.get(name) ?? job].map((work) => `${time(work).toFixed(3)} ms`);
  console.log(`| ${name} | ${times.join(" | ")} |`);
}
