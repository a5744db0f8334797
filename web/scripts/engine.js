// Builds the engine as WebAssembly into `built`: all its modules, or those that are named.

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const TARGET = "wasm32-unknown-unknown";
const root = fileURLToPath(new URL("../..", import.meta.url));
const output = join(root, "target", "web");

/** @type {(command: string, args: string[], env?: NodeJS.ProcessEnv) => void} */
const run = (command, args, env) =>
  void execFileSync(command, args, { cwd: root, env, stdio: ["ignore", 2, 2] });

/**
 * An environment whose Rust has the target: the user's own, or else one from conda-forge.
 * @returns {NodeJS.ProcessEnv}
 */
function toolchain() {
  const library = execFileSync("rustc", ["--print", "target-libdir", "--target", TARGET]);
  if (existsSync(library.toString().trim())) return process.env;
  if (spawnSync("micromamba", ["--version"]).status !== 0) {
    throw new Error(`Rust lacks its WebAssembly target. Run: rustup target add ${TARGET}`);
  }
  const prefix = join(output, "rust");
  if (!existsSync(join(prefix, "bin", "cargo"))) {
    console.error(`Rust lacks its WebAssembly target, so one that has it goes in ${prefix}`);
    const packages = ["rust", `rust-std-${TARGET}`];
    run("micromamba", ["create", "--quiet", "-y", "-p", prefix, "-c", "conda-forge", ...packages]);
  }
  return { ...process.env, PATH: join(prefix, "bin") + delimiter + process.env.PATH };
}

/** Each module's flags, features and optimisation. The lesson waits only for the first. */
const MODULES = {
  first: { flags: ["--cfg=only_squares", "--allow=unused"], features: "", level: "z" },
  light: { flags: [], features: "", level: "s" },
  full: { flags: [], features: "full", level: "3" },
};

const env = toolchain();
// Panic messages name source files, and a site should not tell where it was built.
const remap = `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=cargo`;
const build = ["build", "--locked", "-p", "wallhug-web", "--profile", "wasm", "--target", TARGET];
const wanted = process.argv.slice(2);
for (const [name, { flags, features, level }] of Object.entries(MODULES)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  // Each has its own folder, so that none undoes another.
  const folder = join(output, name);
  run("cargo", [...build, "--features", features, "--target-dir", folder], {
    ...env,
    CARGO_ENCODED_RUSTFLAGS: [remap, ...flags].join("\x1f"),
    CARGO_PROFILE_WASM_OPT_LEVEL: level,
  });
  const module = join(folder, TARGET, "wasm", "wallhug_web.wasm");
  run("cargo", ["run", "--quiet", "--locked", "-p", "wallhug-glue", module, `web/built/${name}`]);
}
