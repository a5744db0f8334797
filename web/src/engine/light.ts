// The worker that plays lessons of any shape, and shows previews.

import init, * as engine from "../../built/light/engine";
import type { Pairs } from "../../lib/failure";
import { lessonMethods } from "./lessons";
import { Painter } from "./painter";
import { download, progress, serve } from "./serve";
import type { Box, DesignAbout, Download, Point, Walk } from "./types";

const painter = new Painter();
let design: engine.Design | undefined;
let box: Box = [0, 0, 1, 1];

const methods = {
  ...lessonMethods(engine),
  exportMaze: (maze: Pairs, edits: string, format: "text" | "json"): Uint8Array =>
    engine.exportMaze(maze.flat(), edits, format),

  loadDesign(options: Pairs, moves: string): DesignAbout {
    const next = new engine.Design(options.flat(), moves);
    design?.free();
    design = next;
    const about: DesignAbout = JSON.parse(design.about());
    box = about.box;
    return about;
  },

  preview(width: number): (Walk & { pictures: ImageBitmap[] }) | undefined {
    if (!design) return undefined;
    painter.begin(box, width);
    const walk: Walk = JSON.parse(design.paint(painter));
    painter.walker(walk.at);
    return { ...walk, pictures: [painter.finish()] };
  },

  go: (way: Point): void => design?.go(...way),
  reach: (at: Point): void => design?.reach(...at),
  make: (format: string, options: Pairs): Download =>
    download(engine.make(format, options.flat(), progress)),
};

export type Light = typeof methods;

serve(init(), methods);
