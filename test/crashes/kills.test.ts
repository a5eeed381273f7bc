// Promises 1 and 6 under SIGKILL. KILLS=500 npx vitest run test/crashes/kills tries every point, and then random moments.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readEvents } from "@gatewright/core";
import { fileStore } from "@gatewright/core/file-store";
import { verifyCommit } from "@gatewright/workflows";
import fc from "fast-check";
import { expect, test } from "vitest";
import { node } from "../command-line.js";
import { lines, project } from "../project.js";

const KILLS = Number(process.env.KILLS ?? 9);
const HOST = join(import.meta.dirname, "host.mjs");

/** A repository on main with a remote, a commit hook, and work of the user's in every state. */
function setUp() {
  const p = project(undefined, { branch: "main" });
  p.sh(`git init -q --bare ../remote.git; git remote add origin ../remote.git; git push -q origin main
    echo stashed > b.txt; git stash -q; echo staged > staged.txt; git add staged.txt; echo untracked > untracked.txt`);
  p.write({ "a.txt": lines({ 2: "mine" }) });
  p.hook("../remote.git/hooks/post-receive", `echo pushed >> ${p.scratch}/pushes`);
  p.hook(".git/hooks/commit-msg", 'grep -q "^feat" "$1"');
  const git = p.sh("command -v git").trim();
  // It kills the host before the git call with the number in "fatal", counting from the approval of the commit.
  p.hook(
    "../bin/git",
    `cd_back=$PWD; cd ${p.scratch}
    if [ -f landing ]; then echo >> landing; [ -f fatal ] && [ $(wc -l < landing) -ge $(cat fatal) ] && rm fatal && kill -9 $(cat pid); fi
    cd "$cd_back"; exec ${git} "$@"`,
  );
  const linesOf = (name) =>
    existsSync(join(p.scratch, name)) ? readFileSync(join(p.scratch, name), "utf8").split("\n").slice(0, -1) : [];
  const host = (...args) => node(p, [HOST, p.scratch, ...args], { env: { PATH: `${p.scratch}/bin:${p.env.PATH}` } });
  const journal = () => readEvents(fileStore(join(p.cwd, ".git/gatewright")), "run").catch(() => []);
  return { p, linesOf, host, journal };
}

/** All that must be the same however the run got to its end. The evidence files hold times, so only their names count. */
async function outcomeOf({ p, linesOf, journal }, { stdout, stderr }) {
  const events = await journal();
  const kinds = new Map(events.flatMap(({ card }) => (card?.id ? [[card.id, card.kind]] : [])));
  const view = JSON.parse(stdout || JSON.stringify({ error: stderr }));
  return {
    ended: [view.status, view.error ?? view.reason],
    tree: p
      .git("ls-tree", "-r", "HEAD")
      .replace(/\w+\t(?=docs|\.claude)/g, "")
      .replace(/\d{4}-\d\d-\d\d/, "DATE"),
    verified: (await verifyCommit("HEAD", p)).ok,
    commits: [p.git("rev-list", "--count", "--branches"), p.git("branch", "--show-current")],
    pushes: [linesOf("pushes").length, p.sh("git -C ../remote.git rev-list --all --count")],
    usersWork: [p.status(), p.read("a.txt"), p.git("stash", "list", "--format=%s").split(":")[0]],
    leftOver: [p.git("for-each-ref", "refs/gatewright"), p.sh("find . -name '*.lock' ! -path './.git/gatewright/*'")],
    gates: events.flatMap(({ type, card, answer }) =>
      type === "card-answered" ? `${kinds.get(card)} ${answer.option}` : [],
    ),
    paidFor: events.flatMap(({ calls = [] }) => calls.map(({ role, task }) => task ?? role)).sort(),
  };
}

const unbroken = {};

test("an unbroken run passes every gate, commits once and pushes once", async () => {
  const scene = setUp();
  const startedAt = performance.now();
  const ended = await scene.host().ended;
  const ms = performance.now() - startedAt;
  const outcome = await outcomeOf(scene, ended);
  expect(outcome).toMatchObject({
    ended: ["done", undefined],
    verified: true,
    commits: ["2", "feat/change-things"],
    pushes: [1, "2\n"],
    usersWork: [[" M a.txt", "A  staged.txt", "?? untracked.txt"], lines({ 2: "mine", 20: "one" }), "WIP on main"],
    leftOver: ["", ""],
    gates: [
      "gitignore append",
      "branch create",
      "requirements approve",
      "design approve",
      "scope-violation discard-extra",
      "commit commit",
      "push push",
    ],
    paidFor: ["auditor", "auditor", "document-reviewer", "fixer", "one", "three", "two"],
  });
  const upTo = (count, kind) => Array.from({ length: count }, (_, index) => ({ [kind]: index + 1 }));
  const everyPoint = [upTo((await scene.journal()).length - 1, "event"), upTo(scene.linesOf("landing").length, "git")];
  const sample = (arbitrary, numRuns) => fc.sample(arbitrary, { seed: 7, numRuns });
  const fixed =
    KILLS >= everyPoint.flat().length
      ? everyPoint.flat()
      : everyPoint.flatMap((points) => sample(fc.noBias(fc.constantFrom(...points)), Math.floor(KILLS / 3)));
  const moments = sample(fc.noBias(fc.integer({ min: 50, max: 950 })), KILLS - fixed.length);
  Object.assign(unbroken, {
    outcome,
    points: [...fixed, ...moments.map((permille) => ({ ms: (ms * permille) / 1000 }))],
  });
});

async function killedAt(point) {
  const scene = setUp();
  if (point.git) writeFileSync(join(scene.p.scratch, "fatal"), String(point.git));
  const doomed = point.event ? scene.host(String(point.event)) : scene.host();
  const timer = point.ms && setTimeout(() => doomed.child.kill("SIGKILL"), point.ms);
  const { status } = await doomed.ended;
  clearTimeout(timer);
  // A run may be quicker than the one that was timed, but it has no fewer events or git calls.
  if (point.ms && status !== null) return killedAt({ ms: point.ms / 2 });
  expect(status, JSON.stringify(point)).toBe(null);
  if (process.env.KILLS) console.log(JSON.stringify(point));
  return scene;
}

test.for(Array.from({ length: KILLS }, (_, index) => index))(
  "a run that is killed ends the same: case %i",
  async (index) => {
    const point = unbroken.points[index];
    const scene = await killedAt(point);

    const recorded = (await scene.journal()).flatMap(({ type, key, calls }) =>
      type === "step-finished" && calls ? key : [],
    );
    const callsBefore = scene.linesOf("calls").length;
    const outcome = await outcomeOf(scene, await scene.host().ended);
    const repeated = scene
      .linesOf("calls")
      .slice(callsBefore)
      .filter((key) => recorded.includes(key));
    expect({ ...outcome, repeated }, JSON.stringify(point)).toEqual({ ...unbroken.outcome, repeated: [] });
  },
);
