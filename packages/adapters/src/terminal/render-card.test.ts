import { stripVTControlCharacters } from "node:util";
import { fence } from "@gatewright/core";
import fc from "fast-check";
import stringWidth from "string-width";
import { expect, test } from "vitest";
import { plainText, renderCard } from "./index.js";

const options = [
  { id: "approve", label: "Build it" },
  { id: "revise", label: "revise", text: "required" },
];
const card = (body) => ({ id: "design-1", kind: "design", title: "Build this?", body, subject: {}, options });
const draw = (body, settings) => renderCard(card(body), { width: 40, color: false, env: {}, ...settings });
const drawBody = async (body, width = 40) => (await draw(body, { width })).split("\n").slice(4, -4);
const table = "| Task | Objective |\n|---|---|\n| backoff | Add a helper that waits longer each time |";

test("draws the title, the body and the options", async () => {
  const body = `## Plan\n\nKeep \\*a\\_b\\* and \`c*d\`.\n\n1. one\n   - [x] two\n\n${table}`;
  expect(await draw(body)).toBe(`${"━".repeat(40)}
Build this?
design-1

## Plan

Keep *a_b* and c*d.

1. one
   • [x] two

Task     Objective
───────  ───────────────────────────────
backoff  Add a helper that waits longer
         each time

${"━".repeat(40)}
 1) [approve] Build it
 2) [revise] …`);
});

test("a table that can't fit becomes records", async () => {
  expect((await drawBody(table, 20)).slice(0, 2)).toEqual(["• Task: backoff", "  Objective: Add a"]);
});

test("Chinese fills its lines, and punctuation starts none", async () => {
  expect(await drawBody("为 HTTP 客户端添加重试，最多三次。", 22)).toEqual(["为 HTTP 客户端添加重", "试，最多三次。"]);
});

test("a diff keeps its spaces and carriage returns, and marks wrapped lines", async () => {
  const diff = fence("-  a\r\n   b = 1234567890123+ 1", "diff");
  expect(await drawBody(diff, 22)).toEqual(["│ -  a<U+000D>", "│    b = 1234567890123", "↳ + 1"]);
  expect(await draw(fence("+new", "diff"), { color: true })).toContain("\x1b[32m+new");
  expect(await draw(fence("+new", "diff"), { color: true, env: { NO_COLOR: "1" } })).not.toContain("\x1b");
});

test("shows what a browser would hide", async () => {
  const text = await draw("<!-- one -->\n\n[a](two) ![b](three) &#27;\n\n[c]: four\n\n|a|\n|-|\n|b|five|");
  for (const part of ["<!-- one -->", "two", "three", "&#27;", "four", "five"]) expect(text).toContain(part);
});

test("survives nesting deeper than the stack", async () => {
  expect(await draw(`${">".repeat(20_000)} deep`)).toContain("deep");
});

test("plainText shows what could drive a terminal, and leaves real text alone", () => {
  expect(plainText("a\x1b[2J\r\u009b\u202E\u{E0041}")).toBe("a<U+001B>[2J<U+000D><U+009B><U+202E><U+E0041>");
  expect(plainText("中文\t👩‍💻\r\n")).toBe("中文\t👩‍💻\n");
});

test("any card fits its window, in colour too, and holds no control character of its own", async () => {
  const marks = [
    "\n",
    "\n\n",
    "\n- ",
    "\n# ",
    "\n```\n",
    "\n|a|b|\n|-|-|\n|",
    "|",
    "**",
    "`",
    "\\",
    " ",
    "\t",
    "[a](&#27;)",
  ];
  const words = ["word", "x".repeat(50), "中文，", "重试", "😀", "\x1b[2J", "\u202E", "\r", "&#27;", "<b>"];
  const text = fc.array(fc.constantFrom(...marks, ...words), { size: "medium" }).map((parts) => parts.join(""));
  await fc.assert(
    fc.asyncProperty(text, fc.integer({ min: 16, max: 90 }), async (body, width) => {
      const foreign = { ...card(body), title: body, options: [{ id: "a", label: body }] };
      const plain = await renderCard(foreign, { width, color: false, env: {} });
      const colored = stripVTControlCharacters(await renderCard(foreign, { width, color: true, env: {} }));
      expect(plainText(plain)).toBe(plain);
      for (const line of `${plain}\n${colored}`.split("\n")) expect(stringWidth(line)).toBeLessThanOrEqual(width);
    }),
    { seed: 1, numRuns: 60 },
  );
});
