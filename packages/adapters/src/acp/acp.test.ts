import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { folderWith, requestIn } from "../../test-request.js";
import { openFolder } from "../tools/folder.js";
import { acp } from "./index.js";
import { checkToolCall } from "./permissions.js";

const command = `exec '${process.execPath}' '${join(import.meta.dirname, "../../test-acp-agent.mjs")}'`;
const logIn = (folder) => readFileSync(`${folder}/log.jsonl`, "utf8").trim().split("\n").map(JSON.parse);
const modes = (...ids) => ({ currentModeId: ids[0], availableModes: ids.map((id) => ({ id, name: id })) });
const cost = (amount, currency) => ({ sessionUpdate: "usage_update", used: 1, size: 2, cost: { amount, currency } });

async function talk(script, { options, ...overrides } = {}) {
  const folder = await folderWith();
  const reply = await acp(command, { env: { SCRIPT: JSON.stringify(script) }, ...options })(
    requestIn(folder, overrides),
  );
  const log = logIn(folder);
  return { reply, log, prompts: log.flatMap(({ prompt }) => prompt ?? []) };
}

test("sets the model and a mode that asks, repairs within the session, and adds up usage", async () => {
  const model = { id: "m", name: "Model", category: "model", type: "select", currentValue: "a", options: [] };
  const usage = { totalTokens: 17, inputTokens: 10, outputTokens: 2, cachedReadTokens: 5 };
  const long = { pass: true, notes: "a long reply, a character at a time ".repeat(20) };
  const turns = [
    { text: '{"pass": 1}', usage, updates: [cost(0.25, "USD")] },
    { text: JSON.stringify(long), usage, updates: [cost(0.75, "USD")] },
  ];
  const validate = ({ pass }) => (pass === true ? undefined : "pass must be a boolean");
  const session = { modes: modes("yolo", "default"), configOptions: [model] };
  const { reply, log, prompts } = await talk(
    { session, turns },
    { validate, prompt: "/quit", options: { model: "b" } },
  );
  expect(reply).toEqual({
    ok: true,
    output: long,
    usage: { inputTokens: 30, outputTokens: 4, costUsd: 0.75, model: "b" },
  });
  expect(log.slice(1, 3)).toMatchObject([{ configId: "m", value: "b" }, { modeId: "default" }]);
  expect(log[0]).not.toHaveProperty("_meta");
  expect(prompts).toEqual([expect.stringMatching(/^Role.*\/quit/s), expect.stringContaining("must be a boolean")]);
});

test("answers each request once only, and tells an agent that stopped why it was refused", async () => {
  const announced = { sessionUpdate: "tool_call", toolCallId: "1", title: "Edit", kind: "edit" };
  const asks = [{ toolCallId: "1" }, { toolCallId: "2", kind: "edit", locations: [{ path: "b.txt" }] }];
  const first = {
    updates: [{ ...announced, locations: [{ path: "a.txt" }] }],
    asks,
    text: "",
    stopReason: "cancelled",
  };
  const turns = [first, { updates: [cost(3, "EUR")] }];
  const { reply, log, prompts } = await talk({ turns }, { scope: { allow: ["a.txt"] } });
  expect(log.flatMap(({ optionId }) => optionId ?? [])).toEqual(["allow_once", "reject_once"]);
  expect(prompts[1]).toContain("b.txt is outside");
  expect(reply).toEqual({ ok: true, output: {}, usage: { inputTokens: 0, outputTokens: 0 } });
});

test.each([
  [{ turns: [{ stopReason: "max_turn_requests" }] }, "crash", "max_turn_requests"],
  [{ turns: Array(3).fill({ stopReason: "max_tokens" }) }, "invalid-output", "cut off"],
  [{ turns: [{ error: { code: 429, message: "Rate limit exceeded." } }] }, "rate-limit", "exceeded"],
  [{ session: { modes: modes("yolo", "plan") } }, "crash", "yolo, plan"],
])("%j is %s", async (script, kind, words) => {
  expect((await talk(script)).reply).toMatchObject({ kind, message: expect.stringContaining(words) });
});

test("a program that is missing or fails is a crash that quotes it, without its key", async () => {
  const env = { SOME_KEY: "made-up-key-0000" };
  const { kind, message } = await acp('echo "bad key $SOME_KEY" >&2; exit 3', { env })(requestIn(await folderWith()));
  expect(kind).toBe("crash");
  expect(message).toMatch(/status 3.*bad key \[hidden\]/s);
});

test("an agent that ignores being cancelled is killed", async () => {
  const folder = await folderWith();
  const controller = new AbortController();
  const agent = acp(command, { env: { SCRIPT: '{"stubborn": true}' } });
  const called = agent(requestIn(folder, { signal: controller.signal }));
  await vi.waitUntil(() => existsSync(`${folder}/log.jsonl`) && logIn(folder).length === 2, 30_000);
  controller.abort();
  expect(await called).toMatchObject({ ok: false });
  expect(() => process.kill(logIn(folder)[1].pid, 0)).toThrow("ESRCH");
});

async function permissions() {
  const root = await folderWith({ "src/a.txt": "a" });
  const request = requestIn(root, { scope: { allow: ["src/"] }, commands: ["npm test"] });
  const folder = await openFolder(root, request.scope);
  const allows = (call) =>
    checkToolCall({ toolCallId: "1", ...call }, request, folder).then(
      () => true,
      () => false,
    );
  return { root, allows };
}

test.each([
  [true, { kind: "execute", rawInput: { command: ["/bin/bash", "-lc", "npm test"], cwd: "." } }],
  [true, { kind: "edit", content: [{ type: "diff", path: "src/a.txt", newText: "" }] }],
  [true, { kind: "delete", locations: [{ path: "src/a.txt" }] }],
  [false, { kind: "execute", title: "npm test" }],
  [false, { kind: "execute", rawInput: { command: "npm test", cwd: "src" } }],
  [false, { kind: "execute", rawInput: { command: ["python", "-c", "npm test"] } }],
  [false, { kind: "execute", rawInput: { command: "rm src/a.txt" } }],
  [false, { kind: "edit", title: "src/a.txt" }],
  [false, { kind: "edit", locations: [{ path: "src/a.txt" }], rawInput: { filePath: "b.txt" } }],
  [false, { kind: "move", locations: [{ path: "src/a.txt" }, { path: "b.txt" }] }],
  [false, { kind: "read", locations: [{ path: ".git/HEAD" }] }],
  [false, { kind: "switch_mode" }],
  [false, { kind: "fetch" }],
  [false, {}],
])("permission is %s for %j", async (expected, call) => {
  expect(await (await permissions()).allows(call)).toBe(expected);
});

test("nothing can be added to an approved command or a removal", async () => {
  const { root, allows } = await permissions();
  const runs = (command) => allows({ kind: "execute", rawInput: { command } });
  const allowed = ["npm test", `rm ${root}/src/a.txt`, `rm '${root}/src/a.txt'`, `rm -f "${root}/src/a.txt"`];
  for (const command of allowed) expect(await runs(command)).toBe(true);
  const joint = fc.constantFrom(" ", ";", "\n", "&", "|", ">", "$", "`", "*", "{", "/../../");
  const added = fc.asyncProperty(fc.constantFrom(...allowed), joint, fc.string(), async (...parts) => {
    expect(await runs(parts.join(""))).toBe(false);
  });
  await fc.assert(added, { seed: 1 });
});
