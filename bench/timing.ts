import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

/** One measurement, and what it is compared with in the same run. */
export interface Row {
  work: string;
  ms: number;
  beside?: { what: string; ms: number };
}

export async function time(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The median of what `measure` returns, after one round to warm up. */
export async function median(rounds: number, measure: () => Promise<number>): Promise<number> {
  await measure();
  const times: number[] = [];
  while (times.length < rounds) times.push(await measure());
  return times.sort((a, b) => a - b)[Math.floor(rounds / 2)] ?? Number.NaN;
}

export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "gatewright-bench-"));
  return { folder, [Symbol.dispose]: () => rmSync(folder, { recursive: true, force: true }) };
}

/** A repository with this many files of about 4 kB, twenty to a folder, and none of the machine's git settings. */
export function repositoryIn(folder: string, files: number) {
  const cwd = join(folder, "repo");
  const env = { PATH: process.env.PATH, HOME: folder, GATEWRIGHT_HOME: join(folder, "data"), GIT_CONFIG_NOSYSTEM: "1" };
  for (let index = 0; index < files; index++) {
    const file = join(cwd, `folder-${Math.floor(index / 20)}`, `file-${index}.txt`);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, `This is a line of file ${index}.\n`.repeat(140));
  }
  writeFileSync(join(cwd, ".gitignore"), ".claude/\n");
  const sh = (command: string) => execFileSync("sh", ["-ec", command], { cwd, env, stdio: "pipe" });
  sh(
    "git init -qb feat/bench; git config user.name Bench; git config user.email bench@example.com; git config gc.auto 0",
  );
  sh("git add -A; git commit -qm Start; git repack -adq");
  return { cwd, env, sh };
}
