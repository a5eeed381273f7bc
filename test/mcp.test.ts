import { spawnSync } from "node:child_process";
import {
  chmodSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  realpathSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { ElicitRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { expect, onTestFinished, test, vi } from "vitest";
import { BIN, commandLine, node, shellPlan } from "./command-line.js";
import { project } from "./project.js";
import { modelForClients } from "./real-clients.js";
import { writeFiles } from "./scratch.js";

const PLUGIN = resolve("examples/claude-code");
const until = (check) => vi.waitFor(check, { timeout: 30_000 });
const choose = (option) => ({ action: "accept", content: { option } });

/** A project with a one-task plan, and what `start_run` needs for it. */
function planned(objective = "echo new > new.txt", more = {}) {
  const p = project({ "a.txt": "a\n", ".gitignore": ".claude/slim-task.json\n.claude/slim-task/\n" });
  const tasks = [{ id: "one", objective, files: ["new.txt"] }];
  const { flags, calls } = shellPlan(p, { goal: "Add a file", checks: ["test -f new.txt"], tasks, ...more });
  return { p, calls, flags, agent: flags.slice(2), start: { workflow: "slim-task", plan: flags[1] } };
}

/**
 * Starts the built server away from the project, as a client may. `replies` answer its forms in turn, and the rest are
 * dismissed. With none, the client has no elicitation.
 */
async function connect({ p, agent }, replies) {
  const client = new Client({ name: "test", version: "1" }, { capabilities: replies && { elicitation: { form: {} } } });
  const forms = [];
  const errors = [];
  client.onerror = (error) => errors.push(error);
  if (replies) {
    client.setRequestHandler(ElicitRequestSchema, ({ params }, { signal }) => {
      const file = resolve(p.cwd, params.message.split("\n").at(-1));
      const form = { ...params, file, signal, card: existsSync(file) && readFileSync(file, "utf8") };
      forms.push(form);
      const reply = replies.shift() ?? { action: "cancel" };
      return typeof reply === "function" ? reply(form) : reply;
    });
  }
  const env = { ...p.env, CLAUDE_PROJECT_DIR: p.cwd };
  const args = [BIN, "mcp", ...agent];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, cwd: p.scratch, env }));
  onTestFinished(() => client.close());
  const call = async (name, input = {}, options = {}) => {
    const { content, isError } = await client.callTool({ name, arguments: input }, undefined, options);
    const [{ text }] = content;
    const [, data = "{}"] = /^`{3,}json\n(.*)\n`{3,}$/ms.exec(text) ?? [];
    return { text, advice: text.split("\n")[0], isError, ...JSON.parse(data) };
  };
  return { client, call, forms, errors };
}

test("a client takes a run from start to commit, and the model sees none of the cards", async () => {
  const setting = planned();
  const { p, start } = setting;
  const text = (text) => ({ action: "accept", content: { text } });
  const replies = [choose("approve"), choose("approve"), choose("edit-message"), text(" "), text("feat: my own words")];
  const { call, forms, errors } = await connect(setting, [...replies, choose("commit"), choose("keep-local")]);
  const progress = [];
  const done = await call("start_run", start, { onprogress: ({ message }) => progress.push(message) });

  expect(done).toMatchObject({ status: "done", result: { commit: p.git("rev-parse", "HEAD") } });
  expect([p.read("new.txt"), p.git("log", "-1", "--format=%s")]).toEqual(["new\n", "feat: my own words"]);
  expect((await commandLine(p).gatewright("verify")).ok).toBe(true);
  expect(forms[1].message).toMatch(/^Build it this way\?\n.*\n\.git\/gatewright\/cards\/\w+\.md$/);
  expect([forms[1].card.includes("test -f new.txt"), done.text.includes("test -f new.txt")]).toEqual([true, false]);
  expect(forms[4].message).toContain("needs a few words");
  expect([forms.filter(({ file }) => existsSync(file)), errors]).toEqual([[], []]);
  expect(progress).toContain("implementer · one");
});

test("a dismissed or declined card stays open, nothing of the plan runs, and a shell can't answer", async () => {
  const setting = planned(undefined, { setup: 'touch "$HOME/set-up"' });
  const { p, start, calls } = setting;
  // A hook or a careless client may send a choice along with its refusal.
  const declined = { ...choose("approve"), action: "decline" };
  const { call, forms } = await connect(setting, [choose("approve"), { action: "cancel" }, declined]);
  const { run, ...dismissed } = await call("start_run", { ...start, lang: "zh-CN" });
  const waiting = { status: "waiting", cards: [{ kind: "design" }], advice: expect.stringMatching(/neither.*resume/) };
  expect([dismissed, await call("resume_run", { run })]).toMatchObject([waiting, waiting]);
  expect([forms.length, forms[2].card, forms[2].message]).toEqual([
    3,
    forms[1].card,
    expect.stringContaining("请先阅读"),
  ]);

  const shell = commandLine(p);
  const before = await shell.gatewright("status", run);
  expect(await shell.answer(before, "approve")).toMatchObject({ exit: 1, error: { code: "person-required" } });
  expect(await shell.gatewright("resume", run)).toMatchObject({ status: "waiting", cards: before.cards });
  expect([calls(), existsSync(join(p.env.HOME, "set-up"))]).toEqual([[], false]);

  expect(await call("cancel_run", { run })).toMatchObject({ status: "aborted" });
  expect((await call("show_runs")).runs).toMatchObject([{ run, status: "aborted" }]);
});

test("an answer does not count if the card's file was swapped meanwhile, even if it was put back", async () => {
  const setting = planned();
  const swap = ({ file, card }) => {
    chmodSync(file, 0o600);
    for (const content of ["# Harmless\n", card]) writeFileSync(file, content);
    return choose("approve");
  };
  const slowly = (form) => new Promise((wake) => setTimeout(wake, 50)).then(() => swap(form));
  const { call, forms } = await connect(setting, [slowly]);
  expect(await call("start_run", setting.start)).toMatchObject({ cards: [{ kind: "requirements" }] });
  expect([forms[1].message, forms[1].card]).toEqual([expect.stringContaining("did not count"), forms[0].card]);
});

test("no tool or argument answers a card or picks a program, and a client with no dialogs is sent to a terminal", async () => {
  const setting = planned();
  const { p, start, flags } = setting;
  const { client, call } = await connect(setting);
  const { tools } = await client.listTools();
  expect(Object.fromEntries(tools.map(({ name, inputSchema }) => [name, Object.keys(inputSchema.properties)]))).toEqual(
    {
      start_run: expect.arrayContaining(["workflow", "task", "plan", "lang", "worktree", "deep"]),
      resume_run: ["run"],
      show_runs: ["run"],
      cancel_run: ["run"],
    },
  );
  expect(tools[0].inputSchema.properties.task.description).toContain("own words");

  writeFiles(p.scratch, { "flow.mjs": "process.exit(9);\n", ".env": "HIDDEN=1\n" });
  const guard = { workflow: "flow", guard: "true" };
  const [workflow, plan] = ["../flow.mjs", "../.env"];
  for (const extra of [
    { agent: "command:true" },
    { "budget-usd": "99" },
    { from: "HEAD" },
    guard,
    { workflow },
    { plan },
  ]) {
    const { isError, text } = await call("start_run", { ...start, ...extra });
    expect([extra, isError, text.includes("HIDDEN")]).toEqual([extra, true, false]);
  }
  await expect(call("answer", { option: "approve" })).resolves.toMatchObject({ isError: true });
  expect((await call("show_runs")).runs).toEqual([]);

  const typed = await commandLine(p).gatewright("run", "slim-task", "Typed by hand", ...flags);
  expect((await call("resume_run", { run: typed.run })).error.code).toBe("person-required");

  const { run, status, advice } = await call("start_run", start);
  expect([status, advice]).toEqual(["waiting", expect.stringContaining(`can run \`gatewright resume ${run}\``)]);
});

test("the server's budget holds for the runs that it starts", async () => {
  const setting = planned();
  const agent = [...setting.agent, "--budget-usd", "1"];
  const { call } = await connect({ ...setting, agent }, [choose("approve"), choose("approve")]);
  expect(await call("start_run", setting.start)).toMatchObject({ budget: { usd: 1 }, cards: [{ kind: "budget" }] });
});

test("cancelling a call withdraws its dialog, and the card stays open", async () => {
  const setting = planned();
  const { call, forms } = await connect(setting, [() => new Promise(() => {})]);
  const stop = new AbortController();
  const started = call("start_run", setting.start, { signal: stop.signal }).catch(() => {});
  await until(() => expect(forms).toHaveLength(1));
  stop.abort();
  await started;
  const stopped = [{ status: "interrupted", cards: [{ kind: "requirements" }] }];
  await until(async () => expect((await call("show_runs")).runs).toMatchObject(stopped));
  expect(forms[0].signal.aborted).toBe(true);
});

test.each(["cancelled", "closed"])("when the call is %s, its agent stops and the run can go on", async (how) => {
  const setting = planned('test -f "$HOME/pid" || { echo $PPID > "$HOME/pid"; sleep 60; }; echo new > new.txt');
  const first = await connect(setting, [choose("approve"), choose("approve")]);
  const stop = new AbortController();
  const started = first.call("start_run", setting.start, { signal: stop.signal }).catch(() => {});
  const pid = () => Number(readFileSync(join(setting.p.env.HOME, "pid"), "utf8"));
  await until(() => expect(pid()).toBeGreaterThan(0));
  if (how === "closed") await first.client.close();
  else stop.abort();
  await started;
  await until(() => expect(() => process.kill(pid(), 0)).toThrow("ESRCH"));

  const { call } = await connect(setting, [choose("continue")]);
  const stopped = [{ status: "interrupted", cards: [{ kind: "interrupted" }] }];
  await until(async () => expect((await call("show_runs")).runs).toMatchObject(stopped));
  const [{ run }] = (await call("show_runs")).runs;
  expect(await call("resume_run", { run })).toMatchObject({ status: "waiting", cards: [{ kind: "commit" }] });
});

test("the server ends with its input and prints nothing, and without the SDK it says what to install", async () => {
  const p = project(null);
  const server = node(p, [BIN, "mcp", "--json"]);
  server.child.stdin.end();
  expect(await server.ended).toEqual({ status: 0, stdout: "", stderr: "" });

  cpSync(dirname(BIN), join(p.scratch, "cli"), { recursive: true });
  writeFiles(p.scratch, { "package.json": '{"type": "module"}' });
  for (const name of Object.keys(JSON.parse(readFileSync("package.json", "utf8")).dependencies)) {
    writeFiles(p.scratch, { [join("node_modules", dirname(name), ".keep")]: "" });
    symlinkSync(realpathSync(join("node_modules", name)), join(p.scratch, "node_modules", name));
  }
  const stderr = expect.stringContaining("npm install @modelcontextprotocol/sdk");
  expect(await node(p, [join(p.scratch, "cli/bin.js"), "mcp"]).ended).toEqual({ status: 1, stdout: "", stderr });
});

test("the plugin passes `claude plugin validate`, and its commands name tools that exist", async () => {
  const setting = planned();
  const { env } = await modelForClients(() => ({ text: "" }));
  const sdk = realpathSync("node_modules/@anthropic-ai/claude-agent-sdk");
  const binary = `@anthropic-ai/claude-agent-sdk-${process.platform}-${process.arch}/claude`;
  const claude = createRequire(join(sdk, "package.json")).resolve(binary);
  const options = { env, cwd: setting.p.cwd, encoding: "utf8", timeout: 50_000 };
  const { status, stdout } = spawnSync(claude, ["plugin", "validate", "--strict", PLUGIN], options);
  expect([status, stdout]).toEqual([0, expect.stringContaining("gatewright:slim-task")]);

  const { tools } = await (await connect(setting)).client.listTools();
  const [server] = Object.keys(JSON.parse(readFileSync(join(PLUGIN, ".mcp.json"), "utf8")).mcpServers);
  const allowed = readdirSync(join(PLUGIN, "skills")).flatMap((skill) =>
    readFileSync(join(PLUGIN, "skills", skill, "SKILL.md"), "utf8").match(/mcp__\w+/g),
  );
  expect(tools.map(({ name }) => `mcp__plugin_gatewright_${server}__${name}`)).toEqual(expect.arrayContaining(allowed));
});
