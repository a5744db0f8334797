// Builds the engine as WebAssembly into `built`: all its modules, or those that are named.

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

const TARGET = "wasm32-unknown-unknown";
const root = join(import.meta.dirname, "..", "..");
const output = join(root, "target", "web");

/** @type {(command: string, args: string[], env?: NodeJS.ProcessEnv) => void} */
const run = (command, args, env) =>
  void execFileSync(command, args, { cwd: root, env, stdio: ["ignore", 2, 2] });

const library = execFileSync("rustc", ["--print", "target-libdir", "--target", TARGET]);
if (!existsSync(library.toString().trim())) {
  throw new Error(`Rust lacks its WebAssembly target. Run: rustup target add ${TARGET}`);
}

/** Each module's flags, features and optimisation. The lesson waits only for the first. */
const MODULES = {
  first: { flags: ["--cfg=only_squares", "--allow=unused"], features: "", level: "z" },
  light: { flags: [], features: "", level: "s" },
  full: { flags: [], features: "full", level: "3" },
};

// Panic messages name source files, and a site should not tell where it was built.
const remap = `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=cargo`;
const build = ["build", "--locked", "-p", "wallhug-web", "--profile", "wasm", "--target", TARGET];
const wanted = process.argv.slice(2);
for (const [name, { flags, features, level }] of Object.entries(MODULES)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  // Each has its own folder, so that none undoes another.
  const folder = join(output, name);
  run("cargo", [...build, "--features", features, "--target-dir", folder], {
    ...process.env,
    CARGO_ENCODED_RUSTFLAGS: [remap, ...flags].join("\x1f"),
    CARGO_PROFILE_WASM_OPT_LEVEL: level,
  });
  const module = join(folder, TARGET, "wasm", "wallhug_web.wasm");
  run("cargo", ["run", "--quiet", "--locked", "-p", "wallhug-glue", module, `web/built/${name}`]);
}
