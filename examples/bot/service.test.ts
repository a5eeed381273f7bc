// The real service as a process, on a bare clone, with a small program in place of the model.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { answer, readEvents, readRun, run } from "gatewright";
import { fileStore } from "gatewright/file-store";
import { slimTask } from "gatewright/workflows";
import { expect, test, vi } from "vitest";
import { node } from "../../test/command-line.js";
import { checkoutAt, project } from "../../test/project.js";
import { writeFiles } from "../../test/scratch.js";

const TSX = createRequire(import.meta.url).resolve("tsx");
const MAIN = fileURLToPath(new URL("main.ts", import.meta.url));
const TOKENS = { BOT_TOKEN_AUTHOR: "author-0123456789", BOT_TOKEN_REVIEWER: "reviewer-0123456789" };
const REQUEST = { id: "greet", task: "Greet people", from: "main" };

// It logs each call, and waits for as long as there is a file named hold-ROLE.
const AGENT = `const fs = require("node:fs");
const { role } = JSON.parse(fs.readFileSync(0, "utf8"));
fs.appendFileSync(__dirname + "/calls", JSON.stringify({ role, pid: process.pid, env: process.env }) + "\\n");
while (fs.existsSync(__dirname + "/hold-" + role)) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
if (role === "implementer") fs.writeFileSync("src/greet.js", "// hello\\n");
const outputs = {
  clarifier: { summary: "Greet people" },
  explorer: { findings: "src/greet.js is empty" },
  planner: { tasks: [{ id: "greet", objective: "Say hello", files: ["src/greet.js"] }] },
  implementer: { status: "done", summary: "Said hello" },
};
console.log(JSON.stringify({ output: outputs[role] ?? { pass: true, issues: [] } }));`;

vi.setConfig({ testTimeout: 180_000 });
const until = (check) => vi.waitFor(check, { timeout: 60_000, interval: 50 });

function service(settings = {}) {
  const files = {
    "package.json": '{"scripts": {"test": "grep -q hello src/greet.js"}}',
    "gatewright.config.json": '{"setup": ""}',
    "src/greet.js": "",
  };
  const origin = project(files, { branch: "main" });
  origin.git("clone", "-q", "--bare", ".", "../bare.git");
  const repo = checkoutAt(join(origin.scratch, "bare.git"), origin);
  const write = (files) => writeFiles(repo.scratch, files);
  write({ "agent.cjs": AGENT, calls: "" });
  const BOT_AGENT_COMMAND = `exec "${process.execPath}" "${join(repo.scratch, "agent.cjs")}"`;
  const env = { BOT_PORT: "0", BOT_AGENT_COMMAND, npm_config_update_notifier: "false", ...settings };
  const spawn = (tokens) => node(repo, ["--import", TSX, MAIN], { env: { ...env, ...tokens } });

  async function boot() {
    const { child, ended } = spawn(TOKENS);
    const died = ended.then(({ stderr }) => [`The bot ended: ${stderr}`]);
    const [line] = await Promise.race([once(child.stdout, "data"), died]);
    expect(String(line)).toMatch(/^Listening on http:\/\/127\.0\.0\.1:\d+\n$/);
    const url = String(line).trim().split(" ").at(-1);

    async function send(route, body, token = TOKENS.BOT_TOKEN_REVIEWER) {
      const [method, path] = route.split(" ");
      const headers = token ? { authorization: `Bearer ${token}` } : {};
      const sent = typeof body === "string" ? body : JSON.stringify(body);
      const response = await fetch(url + path, { method, headers, body: sent });
      return { http: response.status, ...(await response.json()) };
    }
    const stop = (signal) => {
      child.kill(signal);
      return ended;
    };
    return { send, stop };
  }

  const store = fileStore(join(repo.cwd, "gatewright"));
  const calls = (role) =>
    readFileSync(join(repo.scratch, "calls"), "utf8")
      .split("\n")
      .flatMap((line) => (line ? JSON.parse(line) : []))
      .filter((call) => call.role === role);
  // These two watch the store and the log, so that waiting sends the bot no request.
  const reaches = (status, id = "greet") =>
    until(async () => {
      const view = await readRun(store, id);
      expect(view).toMatchObject({ status });
      return view;
    });
  const called = (role, times) => until(() => expect(calls(role)).toHaveLength(times));
  return { repo, store, spawn, boot, write, calls, called, reaches };
}

const isAlive = ({ pid }) => {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
};

test("a run gets to a commit on a new branch, with a SIGKILL between every two requests", async () => {
  const { repo, store, boot, reaches, calls } = service();
  let bot = await boot();
  async function send(...request) {
    const reply = await bot.send(...request);
    await bot.stop("SIGKILL");
    bot = await boot();
    return reply;
  }

  expect(await send("POST /runs", REQUEST, TOKENS.BOT_TOKEN_AUTHOR)).toMatchObject({ http: 202, run: "greet" });
  expect(await send("POST /runs", REQUEST)).toMatchObject({ http: 202, request: { startedBy: "author" } });
  for (const [kind, option] of Object.entries({ requirements: "approve", commit: "commit", push: "keep-local" })) {
    await reaches("waiting");
    const { cards } = await send("GET /runs/greet");
    expect(cards).toMatchObject([{ kind }]);
    expect(await send("POST /runs/greet/answers", { card: cards[0].id, option })).toMatchObject({ http: 202 });
  }
  await reaches("done");

  const { runs } = await bot.send("GET /runs");
  const commit = repo.git("rev-parse", "feat/greet-people");
  expect(runs).toMatchObject([{ status: "done", result: { commit, branch: "feat/greet-people", verdict: "passed" } }]);
  expect([repo.show(`${commit}:src/greet.js`), repo.show("main:src/greet.js")]).toEqual(["// hello\n", ""]);
  const reviewer = { kind: "person", name: "reviewer" };
  const deciders = (await readEvents(store, "greet")).flatMap((event) => event.answer?.by ?? []);
  expect(deciders).toEqual([reviewer, { kind: "policy", name: "bot" }, reviewer, reviewer]);
  expect(JSON.stringify(calls("implementer"))).toMatch(/BOT_PORT/);
  expect(JSON.stringify(calls("implementer"))).not.toMatch(/BOT_TOKEN/);
});

test("a run goes on after an undriven answer and a SIGTERM, and cancelling it keeps its work", async () => {
  const { repo, store, boot, write, reaches, calls, called } = service();
  write({ "hold-implementer": "", "hold-auditor": "" });
  let bot = await boot();
  await bot.send("POST /runs", REQUEST);
  const { cards } = await reaches("waiting");
  await bot.stop("SIGKILL");
  await answer(store, { run: "greet", card: cards[0].id, option: "approve", by: { kind: "person" } });

  bot = await boot();
  await called("implementer", 1);
  // The next process is up before this one has let go of the run.
  const next = await boot();
  expect(await bot.stop("SIGTERM")).toMatchObject({ status: 0, stderr: "" });
  expect(isAlive(calls("implementer")[0])).toBe(false);
  write({ "hold-implementer": null });
  await called("auditor", 1);
  expect(calls("planner")).toHaveLength(1);

  const cancelled = await next.send("POST /runs/greet/cancel");
  expect(cancelled).toMatchObject({ http: 200, status: "aborted", reason: "Cancelled by reviewer." });
  expect(isAlive(calls("auditor")[0])).toBe(false);
  expect(repo.sh(/git diff-tree [^|]+/.exec(cancelled.keptWork)[0])).toContain("+// hello");
  expect(await next.send("POST /runs/greet/cancel")).toMatchObject({ http: 409, error: { code: "run-ended" } });
});

test("a run that failed while landing is not cancelled, and waits for a retry across a restart", async () => {
  const { repo, store, boot, reaches } = service();
  let bot = await boot();
  const choose = async (option) =>
    bot.send("POST /runs/greet/answers", { card: (await reaches("waiting")).cards[0].id, option });
  await bot.send("POST /runs", REQUEST);
  await choose("approve");
  // Landing can't take its lock while a folder is in the way.
  repo.write({ "gatewright/landing.lock/in-the-way": "" });
  await choose("commit");
  await reaches("failed");
  const events = await readEvents(store, "greet");

  await bot.stop("SIGTERM");
  bot = await boot();
  expect(await bot.send("POST /runs", REQUEST)).toMatchObject({ status: "failed" });
  expect(await bot.send("POST /runs/greet/cancel")).toMatchObject({ http: 409, error: { code: "run-busy" } });
  expect(await readEvents(store, "greet")).toEqual(events);
  repo.write({ "gatewright/landing.lock": null });
  expect(await bot.send("POST /runs/greet/retry")).toMatchObject({ http: 202, status: "running" });
  expect((await reaches("waiting")).cards).toMatchObject([{ kind: "push" }]);
});

test("requests that race make one run for each id, and the runs share one limit", async () => {
  const { store, boot, write, reaches, calls, called } = service({ BOT_CALLS: "1" });
  write({ "hold-clarifier": "" });
  const { send } = await boot();
  const start = async (change) => (await send("POST /runs", { ...REQUEST, ...change })).http;
  const statuses = await Promise.all([{}, {}, { id: "other" }, { id: "other", task: "Wave" }].map(start));
  expect([statuses.sort(), (await store.list()).sort()]).toEqual([
    [202, 202, 202, 409],
    ["greet", "other"],
  ]);

  await called("clarifier", 1);
  await new Promise((resolve) => setTimeout(resolve, 1000));
  expect(calls("clarifier")).toHaveLength(1);
  write({ "hold-clarifier": null });
  await Promise.all([reaches("waiting"), reaches("waiting", "other")]);
  expect(calls("clarifier")).toHaveLength(2);
});

test("bad requests are refused by name, and change nothing", async () => {
  const { repo, store, boot, reaches } = service();
  // Another host's run, in the same store.
  const input = { plan: { tasks: [{ id: "a" }] }, from: "main" };
  const theirs = await run(slimTask, { input, store, cwd: repo.cwd, env: repo.env });
  const { send } = await boot();
  await send("POST /runs", REQUEST);
  const before = await reaches("waiting");
  const card = before.cards[0].id;
  const answers = "POST /runs/greet/answers";

  for (const [http, code, ...request] of [
    [401, "unauthorized", "GET /runs", undefined, ""],
    [401, "unauthorized", answers, { card, option: "approve" }, "reviewer-012345678"],
    [404, "unknown-route", "DELETE /runs/greet"],
    [404, "unknown-run", "GET /runs/..%2Fconfig"],
    [404, "unknown-run", `POST /runs/${theirs.run}/answers`, { card: theirs.cards[0].id, option: "approve" }],
    [400, "invalid-input", "POST /runs", "{"],
    [400, "invalid-input", "POST /runs", { ...REQUEST, id: "../up" }],
    [422, "invalid-branch", "POST /runs", { ...REQUEST, id: "new", from: "no-such-ref" }],
    [413, "too-large", "POST /runs", { ...REQUEST, id: "new", task: "x".repeat(1 << 20) }],
    [409, "id-taken", "POST /runs", { ...REQUEST, task: "Wave" }],
    [409, "id-taken", "POST /runs", { ...REQUEST, from: "HEAD" }],
    [400, "invalid-input", answers, { card, option: "approve", by: { kind: "person", name: "author" } }],
    [404, "unknown-card", answers, { card: "cancel", option: "approve" }],
    [422, "unknown-option", answers, { card, option: "yes" }],
    [422, "text-required", answers, { card, option: "clarify" }],
  ]) {
    expect(await send(...request), request[0]).toMatchObject({ http, error: { code } });
  }
  expect([await readRun(store, "greet"), (await store.list()).length]).toEqual([before, 2]);
  expect((await send("GET /runs")).runs).toMatchObject([{ run: "greet" }]);
  await send(answers, { card, option: "abort" });
  expect(await send(answers, { card, option: "approve" })).toMatchObject({ http: 409, error: { code: "stale-card" } });
  await reaches("aborted");
});

test.each([
  [{}, "Nobody has a token"],
  [{ BOT_TOKEN_AUTHOR: "" }, "BOT_TOKEN_AUTHOR must be 16 or more"],
  [{ ...TOKENS, BOT_TOKEN_AUTHOR: TOKENS.BOT_TOKEN_REVIEWER }, "have the same token"],
])("it refuses to start with the tokens %j", async (tokens, message) => {
  expect(await service().spawn(tokens).ended).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
});
