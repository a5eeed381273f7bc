import fc from "fast-check";
import { marked } from "marked";
import { expect, test } from "vitest";
import { code, list, prose, table, text } from "./markdown.js";

const pieces = [..."`*_[]()<>|#\\!~-+=&;1.:a \n", "```", "<b>", "](x)", "&amp;", "1. ", "\n\n", "    "];
const hostile = fc.string({ unit: fc.constantFrom(...pieces), minLength: 1 }).filter((given) => given.trim() !== "");
const tagsIn = (markdown) => [...marked.parse(markdown).matchAll(/<(\w+)/g)].map(([, tag]) => tag);

test("foreign text makes no structure of its own, wherever it is put", () => {
  const check = (given) => {
    expect(tagsIn(list([text(given), code(given)]))).toEqual(["ul", "li", "li", "code"]);
    expect(tagsIn(prose(given)).filter((tag) => tag !== "p" && tag !== "br")).toEqual([]);
    expect(tagsIn(table(["a", "b"], [[text(given), code(given)]])).slice(-3)).toEqual(["td", "td", "code"]);
  };
  fc.assert(fc.property(hostile, check), { seed: 1, numRuns: 500 });
});

test("ordinary words and names are left as they are", () => {
  for (const words of ["Retry a 503 (three times).", "snake_case & 中文"]) expect(text(words)).toBe(words);
});
