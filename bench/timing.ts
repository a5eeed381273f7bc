import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

/** One measurement, and what it is compared with in the same run. */
export interface Row {
  work: string;
  value: number;
  /** Of both values. Milliseconds by default. */
  unit?: string;
  beside?: { what: string; value: number };
  /** The target for the ratio of the two. */
  atMost?: number;
}

export async function time(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The mean of ten runs in a row, which meet as many collections and interruptions as one on ten times the input. */
export async function meanOfTen(measure: () => Promise<number>): Promise<number> {
  let sum = 0;
  for (let run = 0; run < 10; run++) sum += await measure();
  return sum / 10;
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

/**
 * What each side gave in each round, after one to warm up. The sides take turns, in an order that is reversed every
 * round, so that a busy spell or the mess that one leaves falls on all alike.
 */
export async function alternate<Name extends string, Result>(
  rounds: number,
  sides: Record<Name, () => Result | Promise<Result>>,
): Promise<Record<Name, Result[]>> {
  const names = Object.keys(sides) as Name[];
  const results = Object.fromEntries(names.map((name) => [name, [] as Result[]])) as Record<Name, Result[]>;
  for (let round = 0; round <= rounds; round++) {
    for (const name of names.reverse()) {
      const result = await sides[name]();
      if (round > 0) results[name].push(result);
    }
  }
  return results;
}

/** The part of a row that compares two measurements: the median of each, taken in turns. */
export async function compare(
  rounds: number,
  { ours, what, theirs }: { ours: () => Promise<number>; what: string; theirs: () => Promise<number> },
): Promise<Required<Pick<Row, "value" | "beside">>> {
  const results = await alternate(rounds, { ours, theirs });
  return { value: median(results.ours), beside: { what, value: median(results.theirs) } };
}

/** Numbers between 0 and 1, the same ones every time. */
export function seededRandom(): () => number {
  let seed = 1;
  return () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed / 2_147_483_647;
  };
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
