import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { scratchFolder } from "../../../../test/scratch.js";
import { flowPlanSchema } from "./plan-schema.js";
import { readYaml, writeYaml } from "./plan-yaml.js";

const TYPED = "tasks:\n  - id: 007\n    estimateMinutes: 5\n    specialist:\n  - id: b\n    depends_on: [007]\n";

function read(content) {
  const file = join(scratchFolder(), "plan.yaml");
  writeFileSync(file, content);
  return readYaml(file, flowPlanSchema.parse({ tasks: [{ id: "other" }] }));
}

test.each([
  ["as typed", TYPED],
  ["from Windows", `\ufeff${TYPED.replaceAll("\n", "\r\n")}`],
  ["from a web page", TYPED.replaceAll(" ", "\u00a0")],
  ["from a chat", `\`\`\`yaml\n${TYPED}\`\`\`\n`],
  ["with a phase that is done", `${TYPED}  - id: c\n    done: true\n`],
])("a plan %s is read alike", async (_, content) => {
  expect((await read(content)).plan.tasks).toMatchObject([
    { id: "007", estimateMinutes: 5 },
    { id: "b", dependsOn: ["007"] },
  ]);
});

test.each([
  ["empty", "\n"],
  ["UTF-8", Buffer.from(`\ufeff${TYPED}`, "utf16le")],
  ["Tabs", TYPED.replaceAll("  ", "\t")],
  ["dependsOn", TYPED.replace("depends_on", "dependsOnn")],
  ["008", TYPED.replace("[007]", "[008]")],
])("a refusal names its cause: %s", async (cause, content) => {
  expect(await read(content)).toEqual({ problem: expect.stringContaining(cause) });
});

test("a file that nobody touched is no edit, whatever its words", async () => {
  const file = join(scratchFolder(), "plan.yaml");
  const piece = fc.constantFrom(
    "a",
    "1.10",
    "null",
    "true",
    "\n",
    "\r",
    "```",
    " ",
    "\u00a0",
    "- ",
    "k:",
    "#",
    "中",
    "\t",
  );
  const words = fc.array(piece, { maxLength: 8 }).map((pieces) => pieces.join(""));
  await fc.assert(
    fc.asyncProperty(words, words, async (goal, standard) => {
      const plan = flowPlanSchema.parse({ goal, tasks: [{ id: "a", standard }] });
      await writeYaml(file, plan);
      expect(await readYaml(file, plan)).toEqual({});
    }),
    { seed: 5, numRuns: 100 },
  );
});
