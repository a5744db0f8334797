import { readFileSync } from "node:fs";

import { initSync } from "../built/full/engine.js";

initSync({ module: readFileSync(new URL("../built/full/engine_bg.wasm", import.meta.url)) });

export * from "./index.js";
