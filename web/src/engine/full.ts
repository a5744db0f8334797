// The worker that reads files and pictures, sets names, and writes PNG and PDF.

import init, * as engine from "../../built/full/engine";
import type { Pairs } from "../../lib/failure";
import { download, progress, serve } from "./serve";
import type { Download } from "./types";

const methods = {
  solve(bytes: Uint8Array, options: Pairs) {
    const solved = engine.solveFile(bytes, options.flat());
    const { words, picture, format, isPicture } = solved;
    solved.free();
    return { words, picture, format, isPicture };
  },
  outlineOfFile: engine.outlineOfFile,
  outlineOfText: engine.outlineOfText,
  make: (format: string, options: Pairs): Download =>
    download(engine.make(format, options.flat(), progress)),
  tileSet: (): Download => download(engine.tileSet()),
};

export type Full = typeof methods;

serve(init(), methods);
