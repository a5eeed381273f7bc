import { readFile } from "node:fs/promises";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { folderWith, requestIn } from "../../test-request.js";
import { commandAgent } from "./index.js";
import { readReply } from "./read-reply.js";

const env = { PATH: process.env.PATH, GIT_DIR: "/elsewhere", ANTHROPIC_API_KEY: "made-up-key" };

async function call(command, stdout = "", overrides = {}) {
  const folder = await folderWith({ stdout });
  return commandAgent(command, { env })(requestIn(folder, overrides));
}

test("sends the request on standard input", async () => {
  const overrides = { task: "t", prompt: "$(x) 你好", scope: { allow: ["a"], deny: ["b"] }, commands: ["make"] };
  const { output } = await call(`printf '{"output":'; cat; echo '}'`, "", overrides);
  expect(output).toEqual({
    ...{ role: "implementer", task: "t", access: "write", writable: ["a"], denied: ["b"], commands: ["make"] },
    ...{ blind: false, tier: "standard", prompt: "$(x) 你好", schema: { type: "object" } },
  });
});

test("keeps credentials and drops git's variables", async () => {
  expect(await call(`echo "{\\"output\\": \\"$GIT_DIR|$ANTHROPIC_API_KEY\\"}"`)).toMatchObject({
    output: "|made-up-key",
  });
});

test("reads a reply with a BOM and CRLF, and its usage", async () => {
  const reply = await call("cat stdout", '\uFEFF{\r\n"output": 1,\r\n"usage": {"inputTokens": 5}\r\n}\r\n');
  expect(reply).toEqual({ ok: true, output: 1, usage: { inputTokens: 5, outputTokens: 0, costUsd: null } });
});

test("finds the reply after any log, in any layout", () => {
  const logs = fc.array(fc.oneof(fc.string(), fc.json(), fc.constant('{"output": "decoy"}')));
  fc.assert(
    fc.property(logs, fc.jsonValue(), fc.nat(4), (lines, output, indent) => {
      const reply = JSON.stringify({ output }, null, indent);
      expect(readReply([...lines, reply, ""].join("\n"))).toEqual({ ok: true, ...JSON.parse(reply) });
    }),
    { seed: 1 },
  );
});

test("finds the reply after more output than it keeps", async () => {
  expect(await call("yes log | head -c 40000000; echo; cat stdout", '{"output": 1}')).toMatchObject({ output: 1 });
});

test.each([
  ["", "does not end with a JSON object"],
  ['{"output": {"pass": true}}\nand then', "does not end with a JSON object"],
  ['{"pass": true}', 'neither "output" nor "error"'],
  ['{"output": 1, "usage": {"costUsd": -1}}', "usage.costUsd"],
  ['{"error": {"kind": "sad"}}', "error.kind"],
])("%j is invalid output", async (stdout, cause) => {
  const message = expect.stringContaining(cause);
  expect(await call("cat stdout", stdout)).toMatchObject({ kind: "invalid-output", message });
});

test("a failing exit is a crash, with the end of standard error and no key", async () => {
  const reply = await call("cat stdout; seq 9999 >&2; echo bad $ANTHROPIC_API_KEY >&2; exit 3", '{"output": 1}');
  expect(reply).toMatchObject({ kind: "crash", message: expect.stringMatching(/status 3.*9999\nbad \[hidden]$/s) });
  expect(reply.message.length).toBeLessThan(2200);
});

test("a program can name its failure", async () => {
  const reply = await call("cat stdout; exit 1", '{"error": {"kind": "quota", "message": "Spent."}}');
  expect(reply).toMatchObject({ ok: false, kind: "quota", message: "Spent." });
});

test("the signal ends the program", async () => {
  const folder = await folderWith();
  const controller = new AbortController();
  const agent = commandAgent("echo $$ > p; mv p pid; exec sleep 60", { env });
  const reply = agent(requestIn(folder, { signal: controller.signal }));
  const pid = Number(await vi.waitFor(() => readFile(join(folder, "pid"), "utf8"), 10_000));
  controller.abort();
  await expect(reply).rejects.toMatchObject({ name: "AbortError" });
  expect(() => process.kill(pid, 0)).toThrow("ESRCH");
});
