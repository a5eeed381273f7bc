import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { memorySteps } from "@gatewright/core";
import { expect, test } from "vitest";
import { folderWith, requestIn } from "../../test-request.js";
import { scriptedAgent, scriptedAsk } from "./index.js";

test("writes and deletes whatever the scope says, and reports done", async () => {
  const folder = await folderWith({ "old.txt": "x" });
  const agent = scriptedAgent({ implementer: { write: { "src/a.ts": "a", "old.txt": null } } });
  const reply = await agent(requestIn(folder, { scope: { allow: [] } }));
  expect(reply).toMatchObject({ ok: true, output: { status: "done", summary: "Changed src/a.ts, old.txt." } });
  expect(await readdir(folder)).toEqual(["src"]);
  expect(await readFile(join(folder, "src/a.ts"), "utf8")).toBe("a");
});

test("a task's turns win, are used in order and run out", async () => {
  const folder = await folderWith();
  const agent = scriptedAgent({
    implementer: async ({ task }) => ({ output: task }),
    "implementer:a": [{ fail: "quota", usage: { inputTokens: 3 } }, { output: 2 }],
  });
  const call = (overrides) => agent(requestIn(folder, overrides));
  expect(await call({ task: "a" })).toMatchObject({ kind: "quota", usage: { inputTokens: 3 } });
  expect(await call({ task: "a" })).toMatchObject({ output: 2 });
  expect(await call({ task: "a" })).toMatchObject({ kind: "crash", message: expect.stringContaining("implementer:a") });
  expect([await call({ task: "b" }), await call({ task: "c" })]).toMatchObject([{ output: "b" }, { output: "c" }]);
  expect(await call({ role: "toString" })).toMatchObject({
    kind: "crash",
    message: expect.stringContaining("toString"),
  });
  expect(agent.calls.map(({ task }) => task)).toEqual(["a", "a", "a", "b", "c", undefined]);
});

test("answers cards by kind as a person, and passes when it has no answer", async () => {
  const ask = scriptedAsk({ design: [{ option: "no", text: "why" }, (card) => card.options[0].id], commit: "yes" });
  const steps = memorySteps({ ask });
  const gate = (key, kind) => steps.gate(key, { kind, title: key, options: ["yes", "no"], needsPerson: true });
  expect(await gate("1", "design")).toEqual({ option: "no", text: "why", by: { kind: "person", name: "script" } });
  for (const [key, kind] of Object.entries({ 2: "design", 3: "commit", 4: "commit" })) {
    expect((await gate(key, kind)).option).toBe("yes");
  }
  await expect(gate("5", "design")).rejects.toMatchObject({ code: "unanswered" });
  await expect(gate("6", "push")).rejects.toMatchObject({ code: "unanswered" });
  expect(ask.cards).toHaveLength(6);
});
