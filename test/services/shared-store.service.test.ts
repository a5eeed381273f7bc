import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { ElicitRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { expect, onTestFinished, test } from "vitest";
import { BIN, commandLine, node, shellPlan } from "../command-line.js";
import { checkoutAt } from "../project.js";
import { codeIn, planOf, readyProject, task } from "../slim-task.js";
import { usePostgres } from "./database.js";

/* The built command with --store and --trees, in several clones. */

const newDatabase = usePostgres();

const withCommand = (checkout, env) => ({ ...checkout, ...commandLine(checkout, { env }) });

/** A checkout with an uncommitted edit and a plan, and a second clone of it. They share a database and a tree remote. */
async function twoClones({ cloneArgs = "", spy = "true" } = {}) {
  const database = await newDatabase();
  const p = readyProject();
  p.sh(`git init -q --bare ../trees; git clone -q ${cloneArgs} . ../second`);
  p.write({ "b.txt": "uncommitted\n" });
  const env = { GATEWRIGHT_STORE: database.url, GATEWRIGHT_TREES: join(p.scratch, "trees") };
  const tasks = [task("one", ["a.txt"], { objective: `${spy}; echo task > a.txt` })];
  const agent = shellPlan(p, planOf(tasks, { setup: spy, checks: [spy] }));
  const home = { ...p.env, GATEWRIGHT_HOME: join(p.scratch, "second-data") };
  const first = withCommand(p, env);
  const second = withCommand(checkoutAt(join(p.scratch, "second"), { scratch: p.scratch, env: home }), env);
  const begin = (...flags) => first.gatewright("run", "slim-task", ...agent.flags, ...flags);
  return {
    ...{ database, env, agent, first, second, begin },
    /** Takes a run to its commit card, and deletes the first clone and its slots. */
    async handOver(...flags) {
      const view = await first.answer(await first.answer(await begin(...flags), "approve"), "approve");
      for (const folder of [first.cwd, first.env.GATEWRIGHT_HOME]) rmSync(folder, { recursive: true });
      return view;
    },
  };
}

test("a run that waits at its commit card is finished from another checkout, and nothing learns the credentials", async () => {
  const spy = 'env >> "$HOME/seen"';
  const { database, agent, first, second, handOver } = await twoClones({ spy });
  for (const clone of [first, second]) clone.hook(".git/hooks/commit-msg", `${spy}; echo hook >> "$HOME/seen"`);
  const waiting = await handOver();
  expect((await second.gatewright("status")).runs).toMatchObject([{ run: waiting.run, cards: waiting.cards }]);
  expect((await second.answer(await second.answer(waiting, "commit"), "keep-local")).status).toBe("done");
  expect([codeIn(second), second.read("a.txt"), second.status()]).toEqual([["a.txt"], "task\n", []]);
  expect(await second.gatewright("verify")).toMatchObject({ ok: true });
  expect([agent.calls(), second.git("ls-remote", "../trees")]).toEqual([["document-reviewer", "one", "auditor"], ""]);

  const seen = readFileSync(join(second.env.HOME, "seen"), "utf8");
  expect([seen.match(/^HOME=/gm).length >= 4, /^hook$/m.test(seen)]).toEqual([true, true]);
  const { report } = await second.gatewright("report", waiting.run);
  const kept = JSON.stringify(await database.sql("SELECT body FROM gatewright_entries"));
  for (const text of [seen, kept, readFileSync(report, "utf8")]) {
    expect(["s3cret", join(second.scratch, "trees")].filter((secret) => text.includes(secret))).toEqual([]);
  }
});

test("if that checkout has moved on, the approval is void and a new card is shown", async () => {
  const { second, handOver } = await twoClones();
  const waiting = await handOver();
  second.commit({ "c.txt": "later\n" });
  const again = await second.answer(waiting, "commit");
  expect([again.cards[0].kind, again.cards[0].id === waiting.cards[0].id]).toEqual(["commit", false]);
  expect(codeIn(second)).toEqual(["c.txt"]);
  await second.answer(again, "commit");
  expect(codeIn(second)).toEqual(["a.txt"]);
});

test("a run that started from a ref is finished from a bare clone", async () => {
  const { second, handOver } = await twoClones({ cloneArgs: "--bare" });
  const waiting = await handOver("--from", "HEAD");
  await second.answer(waiting, "commit");
  expect(second.show(`${waiting.cards[0].subject.branch}:a.txt`)).toBe("task\n");
});

test("another repository on the same database neither sees nor touches a run", async () => {
  const { env, agent, second, begin } = await twoClones();
  const other = withCommand(readyProject({ "other.txt": "" }), env);
  const view = await begin();
  const own = await other.gatewright("run", "slim-task", ...agent.flags);
  expect(own.cards[0].kind).toBe("requirements");
  expect((await other.gatewright("status")).runs).toMatchObject([{ run: own.run }]);
  const refusals = [
    other.answer(view, "approve"),
    other.gatewright("cancel", view.run),
    other.gatewright("discard", view.run),
  ];
  for (const { error } of await Promise.all(refusals)) expect(error.message).toMatch(/belongs to another repository/);

  expect((await second.gatewright("cancel", view.run)).status).toBe("aborted");
  expect(await second.gatewright("clean")).toEqual({ exit: 0, removed: 0 });
  expect((await second.gatewright("discard", view.run)).discarded).toBe(true);
  expect(second.git("ls-remote", "../trees")).not.toContain(view.run);
});

test("a run is not taken up without its snapshots, and hints name the flags but not their values", async () => {
  const { env, agent, first, second, begin } = await twoClones();
  const [here, there] = [first, second].map((clone) => commandLine(clone));
  const store = ["--store", env.GATEWRIGHT_STORE];
  expect((await begin("--trees", "../absent")).error.code).toBe("remote-failed");
  const view = await begin();
  expect((await there.answer(view, "approve", ...store)).error.message).toMatch(/Give it with --trees/);
  expect((await there.gatewright("discard", view.run, ...store)).error.message).toMatch(/Give it with --trees/);
  const { stdout } = await node(second, [BIN, "status", view.run, ...store]).ended;
  expect(stdout).toContain(`gatewright answer ${view.run} ${view.cards[0].id} OPTION --store URL --trees REMOTE`);

  const local = await here.gatewright("run", "slim-task", ...agent.flags, "--name", "local", ...store);
  expect((await there.answer(local, "approve", ...store)).error.message).toMatch(/started without --trees/);
  expect((await second.gatewright("status")).runs).toMatchObject([{ cards: local.cards }, { cards: view.cards }]);
});

test("the MCP server keeps its runs in the store", async () => {
  const { env, agent, first, second } = await twoClones();
  const [, plan, ...flags] = agent.flags;
  const client = new Client({ name: "test", version: "1" }, { capabilities: { elicitation: { form: {} } } });
  const answers = ["approve"];
  client.setRequestHandler(ElicitRequestSchema, () =>
    answers.length > 0 ? { action: "accept", content: { option: answers.shift() } } : { action: "cancel" },
  );
  const server = { command: process.execPath, args: [BIN, "mcp", ...flags], cwd: first.cwd };
  await client.connect(new StdioClientTransport({ ...server, env: { ...first.env, ...env }, stderr: "ignore" }));
  onTestFinished(() => client.close());
  await client.callTool({ name: "start_run", arguments: { workflow: "slim-task", plan } });
  const { runs } = await second.gatewright("status");
  expect(runs).toMatchObject([{ cards: [{ kind: "design" }] }]);
  expect((await client.callTool({ name: "resume_run", arguments: { run: runs[0].run } })).isError).toBeUndefined();
});
