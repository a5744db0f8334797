import { expect } from "@playwright/test";
import axe from "axe-core";

import { test } from "./support";

const PLACES = {
  "": "canvas",
  "#learn?size=12&solver=dfs,bfs,astar&step=end": ".arrived",
  "#learn?size=0": ".alert",
  "#solve": ".drop",
  "#solve?maze=%23%23%23%23%0A%23SE%23%0A%23%23%23%23": ".result",
  "#make": "canvas",
};

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 360],
] as const) {
  test(`axe finds no fault and nothing overflows, ${colorScheme} at ${width} pixels`, async ({
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 740 });
    for (const [place, sign] of Object.entries(PLACES)) {
      await page.goto(place);
      await page.locator(sign).first().waitFor();
      await page.evaluate(() =>
        document.querySelectorAll("details").forEach((it) => (it.open = true)),
      );
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate<axe.AxeResults>("axe.run()");
      expect(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`),
        place,
      ).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), place).toBe(width);
    }
  });
}
