import { appendFileSync, existsSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { acp } from "@gatewright/adapters/acp";
import { commandAgent } from "@gatewright/adapters/command";
import { callAgent } from "@gatewright/core";
import { expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { BIN, commandLine, shellPlan } from "../command-line.js";
import { codeIn, planOf, readyProject, slimRun, task } from "../slim-task.js";

const kinds = ({ cards }) => cards.map(({ kind }) => kind);
const one = task("one", ["a.txt"], { objective: "echo one > a.txt" });

/** A run that waits at its design card. */
async function atDesign(p, tasks = [one]) {
  const { flags, calls } = shellPlan(p, planOf(tasks));
  const cli = commandLine(p);
  const view = await cli.answer(await cli.gatewright("run", "slim-task", ...flags), "approve");
  const finish = async (atCommit) => {
    expect(await cli.answer(await cli.answer(atCommit, "commit"), "keep-local")).toMatchObject({ exit: 0 });
    return { calls: calls(), commits: p.git("rev-list", "--count", "HEAD"), changed: codeIn(p), dirty: p.status() };
  };
  return { ...cli, view, calls, finish, journal: join(p.cwd, `.git/gatewright/${view.run}.jsonl`) };
}

const ONCE = { calls: ["document-reviewer", "one", "auditor"], commits: "2", changed: ["a.txt"], dirty: [] };

test("of several processes that answer and resume at once, one answer counts and one process works", async () => {
  const { gatewright, answer, view, finish } = await atDesign(readyProject());
  const replies = await Promise.all([
    ...[1, 2, 3].map(() => answer(view, "approve")),
    ...[1, 2].map(() => gatewright("resume", view.run)),
  ]);
  expect(replies.flatMap(({ error }) => error?.code ?? [])).toEqual(["stale-card", "stale-card"]);
  expect(await finish(await gatewright("status", view.run))).toEqual(ONCE);
});

test("an answer from another process reaches a run that is still at work", async () => {
  const p = readyProject();
  const release = join(p.scratch, "release");
  const { gatewright, answer, start, view } = await atDesign(p, [
    task("one", ["a.txt"], { objective: "echo one > a.txt; echo > stray.txt" }),
    task("two", ["b.txt"], { objective: `until test -f ${release}; do sleep 0.05; done; echo two > b.txt` }),
  ]);
  const driver = start("answer", view.run, view.cards[0].id, "approve");
  const live = await vi.waitUntil(async () => {
    const now = await gatewright("status", view.run);
    return kinds(now).includes("scope-violation") && now;
  }, 30_000);
  expect(await answer(live, "discard-extra")).toMatchObject({ exit: 3, status: "running", cards: [] });
  writeFileSync(release, "");
  expect((await driver.reply).cards).toMatchObject([{ kind: "commit" }]);
});

test("a journal that can't grow stops the run with the cause, and a resume goes on from there", async () => {
  const p = readyProject();
  const { gatewright, view, journal, finish } = await atDesign(p);
  // The limit counts blocks of 512 bytes, and cuts a line in two as a full disk does.
  const limit = Math.ceil(readFileSync(journal).length / 512) + 2;
  const command = `"${process.execPath}" ${BIN} answer ${view.run} ${view.cards[0].id} approve --json`;
  const { error } = JSON.parse(p.sh(`ulimit -f ${limit}; ${command} || true`));
  expect([error.code, readFileSync(journal, "utf8").at(-1) === "\n"]).toEqual(["store-failed", false]);
  expect(await gatewright("status", view.run)).toMatchObject({ exit: 0, status: "interrupted" });
  expect(await finish(await gatewright("resume", view.run))).toEqual(ONCE);
});

test("a torn last line is dropped, and damage before it is reported and left as it is", async () => {
  const { gatewright, answer, view, journal, finish } = await atDesign(readyProject());
  const whole = readFileSync(journal, "utf8");
  const damaged = whole.replace(/\n\{/, "\n\0\0\0\0");
  writeFileSync(journal, damaged);
  for (const reply of [gatewright("status", view.run), gatewright("resume", view.run), answer(view, "approve")])
    expect((await reply).error).toMatchObject({ code: "journal-damaged", message: expect.stringContaining("Line 2") });
  expect(readFileSync(journal, "utf8")).toBe(damaged);

  writeFileSync(journal, whole);
  truncateSync(journal, Buffer.byteLength(whole) - 10);
  appendFileSync(journal, "\0".repeat(100));
  expect(await finish(await answer(view, "approve"))).toEqual(ONCE);
});

test("an orphan that escaped its process group writes on, and none of that reaches the commit", async () => {
  const p = readyProject();
  const pidFile = join(p.scratch, "orphan");
  const orphan = `setsid sh -c 'echo $$ > ${pidFile}; for i in $(seq 600); do echo orphan >> "$0/a.txt"; sleep 0.05; done' "$PWD"`;
  const objective = `test -f ${pidFile} || { ${orphan} > /dev/null 2>&1 & sleep 30; }; echo one > a.txt`;
  const { gatewright, start, view, finish } = await atDesign(p, [{ ...one, objective }]);
  const driver = start("answer", view.run, view.cards[0].id, "approve");
  const pid = await vi.waitUntil(() => existsSync(pidFile) && Number(readFileSync(pidFile, "utf8")), 30_000);
  onTestFinished(() => void process.kill(pid, "SIGKILL"));
  driver.child.kill("SIGKILL");
  await driver.reply;

  const { calls, ...landed } = await finish(await gatewright("resume", view.run));
  expect([landed, p.read("a.txt")]).toEqual([{ commits: "2", changed: ["a.txt"], dirty: [] }, "one\n"]);
});

test("an agent that hangs and ignores SIGTERM is ended, and its task can be tried again", async () => {
  const p = readyProject({ "gatewright.config.json": '{"taskTimeoutSeconds":2}' });
  const objective = `test -f ${p.scratch}/hung || { touch ${p.scratch}/hung; trap '' TERM; sleep 60; }; echo one > a.txt`;
  const { answer, view } = await atDesign(p, [{ ...one, objective }]);
  const failed = await answer(view, "approve");
  expect(failed.cards).toMatchObject([{ kind: "agent-failed", subject: { failure: "timeout" } }]);
  expect(kinds(await answer(failed, "retry"))).toEqual(["commit"]);
});

const GIGABYTE = "head -c 1100000000 /dev/zero";
const call = { role: "planner", prompt: "Plan", output: z.object({ fine: z.boolean() }) };

test("a command agent that prints gigabytes is still heard, in bounded memory", async () => {
  const agent = commandAgent(`${GIGABYTE}; ${GIGABYTE} >&2; printf '\\n{"output":{"fine":true}}'`);
  expect(await callAgent(agent, call)).toEqual({ ok: true, output: { fine: true } });
  expect(process.resourceUsage().maxRSS).toBeLessThan(800_000);
});

test.each([
  ["one line", `${GIGABYTE}; sleep 60`, /exceed/],
  [
    "messages",
    `yes '${JSON.stringify({ jsonrpc: "2.0", method: "_chat", params: { text: "x".repeat(100_000) } })}'`,
    /256 MiB/,
  ],
])("a client that prints %s with no end is stopped", async (_, command, cause) => {
  const result = await callAgent(acp(command, { env: { PATH: process.env.PATH } }), call);
  expect(result).toMatchObject({ ok: false, kind: "crash", message: expect.stringMatching(cause) });
});

test("a listener that throws on every event costs the run nothing", async () => {
  const warn = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const onEvent = () => {
    throw Object.create(null);
  };
  const slim = await slimRun(readyProject(), { onEvent }).approved();
  expect([(await slim.commit()).status, slim.calls("implementer").length]).toEqual(["done", 1]);
  expect(warn.mock.calls[0][0].message).toContain("listener of run run failed on run-started");
});
