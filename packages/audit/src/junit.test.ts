import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { scratchFolder } from "../../../test/scratch.js";
import { failedTestsIn } from "./junit.js";

const testCase = fc.record({
  name: fc.string({ unit: fc.constantFrom(..."ab<>&\"'中"), minLength: 1 }),
  ending: fc.constantFrom("", "<skipped/>", "<failure>x</failure>", "<error><![CDATA[</testcase>]]></error>"),
});

test("a report names exactly its failed tests, and one that is cut short names none", async () => {
  const file = join(scratchFolder(), "report.xml");
  const read = (xml) => writeFileSync(file, xml) ?? failedTestsIn([file]);
  const escaped = (name) => name.replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);
  const check = async (cases, cut) => {
    const xml = `<testsuite>${cases.map(({ name, ending }) => `<testcase name="${escaped(name)}">${ending}</testcase>`).join("")}</testsuite>`;
    const failed = cases.flatMap(({ name, ending }) => (/failure|error/.test(ending) ? name : []));
    expect(await read(xml)).toEqual(failed.sort());
    expect(await read(xml.slice(0, cut % xml.length))).toBeUndefined();
  };
  await fc.assert(fc.asyncProperty(fc.array(testCase, { minLength: 1 }), fc.nat(), check), { seed: 1 });
});
