// Random dirty repositories, agents and answers. RANDOM_RUNS=1000 RANDOM_SEED=2 runs more than the few that CI does.
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { verifyCommit } from "@gatewright/workflows";
import fc from "fast-check";
import { expect, test } from "vitest";
import { lines } from "./project.js";
import { writeFiles } from "./scratch.js";
import { failing, PASS, planOf, readyProject, slimRun, task } from "./slim-task.js";

const TRACKED = ["src/a.txt", "src/[id] é.txt", "lib/c.txt", "top.txt"];
const PATHS = [...TRACKED, "src/new.txt", "lib/new\nline.txt", "src/secret.env"];
const SCOPES = [["src/"], ["lib/", "top.txt"], ["src/a.txt", "src/new.txt"], ["./"]];
const OWN = /^(\.claude|docs\/tasks)\//;

const edit = (...verbs) =>
  fc.record({ verb: fc.constantFrom(...verbs), path: fc.constantFrom(...PATHS), line: fc.constantFrom(1, 2, 10, 20) });
const userEdits = (maxLength) =>
  fc.array(edit("edit", "edit", "stage", "stage", "intend", "delete", "stash"), { maxLength });
const turn = fc.record({
  edits: fc.array(edit("edit", "edit", "edit", "edit", "delete", "revert", "escape"), { minLength: 1, maxLength: 2 }),
  git: fc.constantFrom(
    "",
    "",
    "git add -A; git commit -m x",
    "git stash; git stash pop; git stash pop",
    "rm -rf .git",
    "git config a.b c; git branch -D other",
  ),
  ending: fc.constantFrom(
    ...Array(8).fill({}),
    { fail: "crash" },
    { output: { status: "needs-decision", summary: "?", options: ["a"] } },
  ),
});
const scenario = fc.record({
  dirty: userEdits(4),
  meanwhile: fc.array(userEdits(1), { minLength: 4, maxLength: 4 }),
  scopes: fc.array(fc.constantFrom(...SCOPES), { minLength: 1, maxLength: 2 }),
  turns: fc.array(turn, { minLength: 4, maxLength: 4 }),
  reviews: fc.array(fc.constantFrom(PASS, PASS, PASS, failing("No")), { minLength: 3, maxLength: 3 }),
  picks: fc.array(fc.nat(9), { minLength: 20, maxLength: 20 }),
});

/** Every edit writes a line that nothing else does, so it can be looked for afterwards. */
function change(folder, { verb, path, line }, mark) {
  const file = join(folder, path);
  if (verb === "delete") return rmSync(file, { force: true });
  const old = filesIn(folder)[path] ?? lines();
  writeFiles(folder, {
    [path]:
      verb === "revert"
        ? lines()
        : old
            .split("\n")
            .with(line - 1, mark)
            .join("\n"),
  });
}

/** It stays out of .git, where files come and go while other tasks are being snapshotted. */
function filesIn(folder, under = "") {
  const files = readdirSync(join(folder, under), { withFileTypes: true }).flatMap((entry) => {
    const path = under + entry.name;
    if (path === ".git" || OWN.test(`${path}/`)) return [];
    if (entry.isDirectory()) return Object.entries(filesIn(folder, `${path}/`));
    return [[path, readFileSync(join(folder, path), "utf8")]];
  });
  return Object.fromEntries(files);
}

/** Mostly the way forward, so that most runs get as far as a commit. */
function choose({ kind, options }, pick) {
  const ids = options.map(({ id }) => id).filter((id) => !["clarify", "revise", "other"].includes(id));
  const forward = {
    "commit-blocked": ids.includes("include-mine") ? "include-mine" : "export",
    "audit-limit": "waive",
  }[kind];
  if (kind === "requirements" || pick < 6) return ids.includes(forward) ? forward : ids[0];
  const others = ids.slice(1).filter((id) => id !== "abort" || pick === 9);
  return others[pick % others.length] ?? ids[0];
}

async function play({ dirty, meanwhile, scopes, turns, reviews, picks }) {
  const p = readyProject({
    ...Object.fromEntries(TRACKED.map((path) => [path, lines()])),
    ".gitignore": ".claude/\n*.env\n",
  });
  p.git("branch", "other");
  let count = 0;
  const asUser = (step) => {
    change(p.cwd, step, `user-${count++}`);
    const path = `'${step.path}'`;
    const then = { stage: `add -- ${path}`, intend: `add -N -- ${path}`, stash: "stash" }[step.verb];
    if (then) p.sh(`git --literal-pathspecs ${then} || true`);
  };
  const mine = () => ({ ...p.state(), files: filesIn(p.cwd) });
  const marks = (text) => text.match(/(user|escaped)-\d+/g) ?? [];
  dirty.forEach(asUser);
  let expected = mine();

  // Each worker has its own place in the turns, so that a case plays the same whichever of them goes first.
  const nextTurn = { t0: 0, t1: 1, fixer: 2 };
  const writer = ({ folder, task = "fixer" }) => {
    const { edits, git, ending } = turns[nextTurn[task]++ % turns.length];
    for (const step of edits) {
      if (step.verb !== "escape") change(folder, step, `agent-${count++}`);
      else expected.files = change(p.cwd, step, `escaped-${count++}`) ?? filesIn(p.cwd);
    }
    p.sh(`(${git || "true"}) >/dev/null 2>&1 || true`, folder);
    return ending;
  };
  const audited = [];
  const auditor = ({ folder }) =>
    reviews[audited.push(p.sh("git rev-parse HEAD^{tree}", folder).trim()) % reviews.length];
  const plan = planOf(scopes.map((files, index) => task(`t${index}`, files)));
  const run = await slimRun(p, { input: { plan }, model: { implementer: writer, fixer: writer, auditor } }).start();

  for (const [index, pick] of picks.entries()) {
    const [card] = run.view.cards.toSorted((a, b) => String(a.subject.task).localeCompare(b.subject.task));
    if (!card) break;
    if (index % 2 === 1) meanwhile[index >> 1]?.forEach(asUser);
    expected = mine();
    const stagedBefore = marks(p.git("diff", "--cached"));
    const option = choose(card, pick);
    await run.record(card, option, "feat: reworded");
    const view = await run.resume();
    expect(view.error).toBeUndefined();
    const now = mine();
    const committed = now.refs !== expected.refs;
    if (!committed && !view.result?.applied) {
      expect(now).toEqual(expected);
      continue;
    }

    // The one write, which must be what this very card showed.
    const { files, included, evidence, tree, head } = card.subject;
    expect([card.kind, option]).toEqual(["commit", committed ? "commit" : "apply"]);
    const shown = files.map(({ path }) => path);
    const outside = (all, paths) => Object.entries(all).filter(([path]) => !paths.includes(path));
    expect(outside(now.files, shown)).toEqual(outside(expected.files, shown));
    for (const [path, text] of outside(expected.files, included)) {
      expect(marks(now.files[path] ?? "")).toEqual(marks(text));
    }
    expect(now).toMatchObject({ stash: expected.stash, config: expected.config, head: expected.head });
    if (!committed) return expect(now.index).toBe(expected.index) ?? "applied";

    expect(p.git("rev-parse", "HEAD^{tree}", "HEAD^", "other")).toBe([tree, head, head].join("\n"));
    expect(p.git("diff", "--name-only", audited.at(-1), "HEAD").split("\n")).toEqual(evidence);
    expect((await verifyCommit("HEAD", p)).ok).toBe(true);
    for (const path of shown.filter((path) => !included.includes(path) && !OWN.test(path))) {
      expect(marks(p.git("--literal-pathspecs", "show", "--format=", "--", path))).toEqual([]);
    }
    if (included.length === 0) expect(marks(p.git("diff", "--cached"))).toEqual(stagedBefore);
    expect(p.git("diff", "--cached")).not.toMatch(/^[+-]agent-/m);
    return "committed";
  }
  return "stopped";
}

const cases = fc.sample(scenario, {
  seed: Number(process.env.RANDOM_SEED ?? 1),
  numRuns: Number(process.env.RANDOM_RUNS ?? 12),
});
const outcomes = [];

test.for(cases.map((given, index) => [index, given]))("case %i harms nothing of the user's", async ([, given]) => {
  outcomes.push(await play(given));
});

test("enough of the cases got as far as a commit to mean something", () => {
  expect(outcomes.filter((outcome) => outcome === "committed").length).toBeGreaterThan(cases.length / 3);
});
