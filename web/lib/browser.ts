import init from "../built/full/engine.js";

await init();

export * from "./index.js";
