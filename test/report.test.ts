import { generateKeyPairSync } from "node:crypto";
import { chmodSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { answer, cancel, defineWorkflow, memoryStore, resume, run } from "@gatewright/core";
import { fileStore } from "@gatewright/core/file-store";
import { renderReport } from "@gatewright/workflows/report";
import { afterEach, expect, test, vi } from "vitest";
import { z } from "zod";
import { awkwardRun, MARKUP, TOKEN } from "./awkward-run.js";
import { commandLine } from "./command-line.js";
import { lines } from "./project.js";
import { scratchFolder } from "./scratch.js";
import { planOf, readyProject, slimRun, task } from "./slim-task.js";

afterEach(() => vi.useRealTimers());

/** What a reader sees of a page, or of one of its sections. */
function textOf(page, section) {
  const part = section ? page.split(`<section id="${section}">`)[1]?.split("</section>")[0] : page.split("<body>")[1];
  const text = part?.replace(/<[^>]*>/g, " ").replace(/\s+/g, " ");
  return text?.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
}

const pictureIn = (page) => String(Buffer.from(/base64,([^"]*)/.exec(page)[1], "base64"));

const hostWorkflow = (work) =>
  defineWorkflow({
    name: "host",
    version: 1,
    start: "work",
    output: z.unknown(),
    phases: { work: { input: z.unknown(), next: [] } },
  }).implement({ work });

test("a run is all there, with its text as text and its secrets masked", async () => {
  const p = readyProject({ "a.txt": lines({ 1: `key ${TOKEN}` }) });
  const { store } = await awkwardRun(p);
  const page = await renderReport(store, "run", p);
  expect(page).not.toMatch(new RegExp(`${TOKEN}|<script|<img src=x|<b>\\.txt|href="[^#]|\u202e`));
  for (const section of ["decisions", "audits", "changes", "record"]) {
    expect(textOf(page, section)).toContain(MARKUP);
    expect(textOf(page, section)).toContain("[masked secret]");
  }
  expect(textOf(page)).toMatch(/waiting in phase commit .* Tasks done 2 of 2 .* Last audit passed 2 rounds/);
  expect(textOf(page, "audits")).toMatch(/Audit 1 of 3 1 open issue failed .* \$ cat a.txt .* line 20 Audit 2 of 3/);
  expect(textOf(page, "decisions")).toMatch(/by a person .* approve .* waiting/);
  expect(textOf(page, "changes")).toMatch(/Not committed 2 files .* 2 2 line 2 3 -line 3 3 \+<\/pre>/);
  expect(textOf(page, "cost")).toMatch(/implementer 2 0 2,400 68 \$0.50 .* Total 6 0 2,400 68 ≥ \$0.50/);
  expect(pictureIn(page).match(/class="[^"]*status-done/g)).toHaveLength(2);
});

test.each([
  ["commit", /Commit \w{12} on feat\/work .* a.txt .* \+task/],
  ["apply", /Applied, with no commit .* no longer has these files/],
])("after %s, and once git has pruned what the run pinned", async (option, expected) => {
  const p = readyProject();
  const run = await slimRun(p).approved();
  await (option === "commit" ? run.commit() : run.answer("commit", option));
  const changes = async () => textOf(await renderReport(run.store, "run", p), "changes");
  expect(await changes()).toContain("+task");
  p.git("gc", "-q", "--prune=now");
  expect(await changes()).toMatch(expected);
});

test("a plan that is stuck shows each task's state and work, and the command leaves the checkout alone", async () => {
  const p = readyProject();
  const store = fileStore(join(p.cwd, ".git/gatewright"));
  const plan = planOf([
    task("one", ["a.bin"]),
    task("two", ["b.txt"]),
    task("three", ["c.txt"], { dependsOn: ["two"] }),
  ]);
  const model = {
    "implementer:one": { write: { "a.bin": "\0\x01\0\x02" } },
    "implementer:two": { output: { status: "failed", summary: "No idea" } },
  };
  await slimRun(p, { store, input: { plan }, model }).approved();
  const state = () => [p.state(), p.git("for-each-ref")];
  const before = state();
  const { gatewright } = commandLine(p);
  const { report, exit } = await gatewright("report", "run");
  expect([exit, statSync(report).mode & 0o777, state()]).toEqual([0, 0o600, before]);
  const page = readFileSync(report, "utf8");
  expect(textOf(page, "plan")).toMatch(/one done .* two waiting .* three after two not started/);
  expect(textOf(page, "changes")).toMatch(/Task one, not committed .* a.bin added · binary, not shown/);

  await cancel(store, "run", { reason: "Enough." });
  const out = join(p.scratch, "shared.html");
  writeFileSync(out, "old");
  chmodSync(out, 0o644);
  await gatewright("report", "run", "--out", out);
  expect(statSync(out).mode & 0o777).toBe(0o600);
  expect(textOf(readFileSync(out, "utf8"))).toMatch(/Aborted Enough\. .* two stopped .* withdrawn/);
  expect((await gatewright("report", "run", "--out", p.scratch)).error.message).toContain("Name another file");
  expect((await gatewright("report", "nope")).error.code).toBe("unknown-run");
});

test.each([1024, 4096])(
  "a %i-bit key and an npm token stay out of a scope card's diff, cut short or not",
  async (bits) => {
    const key = generateKeyPairSync("rsa", { modulusLength: bits }).privateKey.export({ type: "pkcs1", format: "pem" });
    const write = { ".npmrc": "//registry.example.com/:_authToken=made-up-0123\n", "filler.txt": lines({}, 400), key };
    const p = readyProject();
    const run = await slimRun(p, { model: { implementer: { write } } }).approved();
    const page = await renderReport(run.store, "run", p);
    expect(textOf(page, "decisions")).toContain("_authToken=[masked secret]");
    expect(textOf(page, "decisions")).toMatch(/b\/key .*\[masked secret\]/);
    for (const secret of ["made-up-0123", key.split("\n")[2]]) expect(page).not.toContain(secret);
  },
);

test("a host's workflow needs no notes and no repository, live or failed", async () => {
  const store = memoryStore();
  const report = () => renderReport(store, "r", { cwd: scratchFolder() });
  let live = "";
  const workflow = hostWorkflow(async (ctx) => {
    await ctx.agent("write", { role: "writer", prompt: "p", output: z.object({}) });
    live = await ctx.step("look", report);
    throw new Error("It broke <here>");
  });
  const label = ["aws", "secret", "access", "key"].join("_");
  const input = { [label]: "q7Zr2LmP9vXc4Ws8Tn1Bd6Yh3Jk5Fg0Ae2Ru7Io9" };
  await run(workflow, { id: "r", store, input, agent: async () => ({ ok: true, output: {} }) });
  expect(textOf(live)).toMatch(/running in phase work .* Still running .* Cost unknown .* writer/);
  expect(textOf(await report())).toContain("Failed: unexpected It broke <here>");
  expect(textOf(await report(), "record")).toContain(`${label} [masked secret]`);
});

test("a night on a card takes little of the timeline, and a host's notes are shown", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const pass = (ms) => void vi.setSystemTime(Date.now() + ms);
  const checks = [{ command: "make", exitCode: 2, timedOut: false, ms: 5, log: `No rule ${TOKEN}` }];
  const workflow = hostWorkflow(async (ctx) => {
    ctx.note("plan", { kind: "plan-started", text: "", data: { tasks: [{ id: TOKEN }, { id: MARKUP }] } });
    ctx.note("checks", { kind: "checks-finished", text: "", data: { checks } });
    await ctx.step("before", () => pass(60_000));
    await ctx.gate("night", { title: "Go on?", options: ["yes"] });
    await ctx.step("after", () => pass(40_000));
    return ctx.done(null);
  });
  const host = { id: "r", store: memoryStore() };
  const { cards } = await run(workflow, { ...host, input: null });
  pass(8 * 3_600_000);
  await answer(host.store, { run: "r", card: cards[0].id, option: "yes", by: { kind: "policy", name: "bot" } });
  expect(textOf(await renderReport(host.store, "r"))).toContain("answered, not yet resumed");
  await resume(workflow, host);
  const page = await renderReport(host.store, "r");
  expect(textOf(page)).toMatch(/Working time 1 min 40 s and 8 h 0 min waiting .* by bot \(policy\)/);
  expect(page).toContain('<rect class="wait" x="57.69%" width="3.85%"');
  expect(textOf(page, "checks")).toContain("$ make exit 2 · 5 ms failed No rule [masked secret]");
  expect(pictureIn(page)).toMatch(/masked/);
  expect(page + pictureIn(page)).not.toContain(TOKEN);
});

test.each(["id", "align"])("a run whose input has only a task's %s is headed by that", async (field) => {
  const store = memoryStore();
  await run(
    hostWorkflow(async (ctx) => ctx.done(null)),
    { id: "run", store, input: { [field]: "order-export" } },
  );
  expect(await renderReport(store, "run")).toContain("<h1>order-export</h1>");
});
