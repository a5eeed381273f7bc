import { execFileSync, spawnSync } from "node:child_process";
import { resolve } from "node:path";

/** The peers have a manifest of their own, outside the workspace, so that nothing but a benchmark installs them. */
export const PEERS = resolve("bench/peers");

const succeeds = (program: string, ...args: string[]) => spawnSync(program, args, { cwd: PEERS }).status === 0;

/** Standard output is kept for the table. */
const npm = (args: string[], env = {}) =>
  execFileSync("npm", args, { cwd: PEERS, env: { ...process.env, ...env }, stdio: ["ignore", 2, 2] });

/** Does nothing if the pinned versions are there. */
export function installPeers(): void {
  if (succeeds("npm", "ls")) return;
  console.error("Installing the peers in bench/peers.");
  npm(["install", "--ignore-scripts", "--no-package-lock"]);
}

/** Compiles LangGraph's SQLite driver against the running Node's own headers, unless it loads already. */
export function buildSqlite(): void {
  if (succeeds(process.execPath, "-e", 'new (require("better-sqlite3"))(":memory:")')) return;
  console.error("Compiling better-sqlite3, which takes a few minutes and needs make, Python and a C++ compiler.");
  npm(["rebuild", "better-sqlite3"], {
    npm_config_build_from_source: "true",
    npm_config_nodedir: resolve(process.execPath, "../.."),
  });
}
