import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { readPlan } from "./index.js";

const folder = mkdtempSync(join(tmpdir(), "gatewright-plan-"));
afterAll(() => rmSync(folder, { recursive: true }));

function read(content) {
  const path = join(folder, "plan.json");
  writeFileSync(path, content);
  return readPlan(path);
}

const refusal = (code, words) => ({ code, message: expect.stringContaining(words) });
const plan = { goal: "重试 café", tasks: [{ id: "a", dependsOn: [] }] };
const text = JSON.stringify(plan, null, 2);

test.each([
  ["plain", text],
  ["with a BOM and CRLF", `\ufeff${text.replaceAll("\n", "\r\n")}`],
  ["as UTF-16", Buffer.from(`\ufeff${text}`, "utf16le")],
  ["with remarks as keys", text.replace("{", '{"//": "one", "//": "two",')],
])("reads a file saved %s", async (_how, content) => {
  expect(await read(content)).toEqual(plan);
});

test.each([
  ['{\r\n"tasks": [\r\n{"id": "a"},\r\n]}', /line 4, column 1.*one too many/],
  ['{"tasks": [\n{"id": "a"}\n{"id": "b"}]}', /line 3.*comma is missing/],
  ['{\n// why\n"tasks": []}', /line 2.*no comments/],
  ["{\n“tasks”: []}", /line 2.*straight double quotes/],
  ['{"tasks": [{"id": "a", "files": ["src\\a.ts"]}]}', /line 1.*backslash/],
  ['{"tasks": [{"id": "a"}]', /at the end: A closing }/],
  ['{"tasks": [{"id": "a", "dependsOn": ["b"],\n"dependsOn": []}]}', /line 2.*dependsOn.*twice/],
  ["[".repeat(20_000), /nested too deeply/],
  [" \n", /empty/],
  [Buffer.from(text, "latin1"), /not UTF-8/],
  ['{"tasks": [{"id": "a", "dependsOn": ["a"]}]}', /plan\.json.*a → a/],
])("names the cause in broken file %#", async (content, message) => {
  await expect(read(content)).rejects.toMatchObject({ code: "invalid-plan", message: expect.stringMatching(message) });
});

test("refuses what is not a file", async () => {
  await expect(readPlan(join(folder, "gone.json"))).rejects.toMatchObject(refusal("invalid-plan", "does not exist"));
  await expect(readPlan(folder)).rejects.toMatchObject(refusal("invalid-plan", "directory"));
});

test("refuses a file past 32 MiB", async () => {
  await expect(read(Buffer.alloc(32 * 2 ** 20 + 1, " "))).rejects.toMatchObject(refusal("too-large", "32 MiB"));
});
