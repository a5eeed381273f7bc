import { expect, test } from "vitest";
import { text } from "../text/markdown.js";
import { findPlaceholders } from "./placeholders.js";

test.each([
  "TODO",
  "- TBD",
  "- `one`: TODO (`a.txt`)",
  "| add | `a.txt` | ??? |",
  "TODO: describe the approach",
  "The retry count is TBD.",
  "It retries ??? times",
  "**Risks:** [TODO]",
  `重试次数：${text("<待补充>")}`,
])("%s stands in for content", (line) => {
  expect(findPlaceholders(`# Title\n${line}\n`)).toEqual([{ line: 2, text: line }]);
});

test.each([
  "Build a TODO list",
  "TODO list for the app",
  "Remove the TODO in `a.ts`",
  "Add a TODO.",
  "Show `TBD` when no date is set",
  "实现 TODO 列表",
  "```\nTODO\n```",
])("%s is about something", (line) => {
  expect(findPlaceholders(line)).toEqual([]);
});
