import { GatewrightError } from "@gatewright/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { repository } from "./fixtures.test-support.js";
import { sanitizeDiff } from "./index.js";

const numRuns = Number(process.env.FUZZ_RUNS ?? 40);
const tricky = ["", " ", "-- a/x", "++ b/x", "- ", "@@ -1 +1 @@", "diff --git a/x b/x", "\\ No newline", "文", "x\r"];
const line = fc.oneof(fc.constantFrom(...tricky), fc.nat(9).map(String));
const name = fc.array(fc.constantFrom("a", "b", " ", "文", "\n", "\t", '"', "\\", "-", " b"), {
  minLength: 1,
  maxLength: 4,
});
const edits = fc.array(fc.tuple(fc.constantFrom("both", "both", "both", "old", "new"), line), {
  maxLength: 40,
  size: "max",
});
const file = fc.record({
  name: name.map((parts) => parts.join("")),
  edits,
  ends: fc.tuple(fc.boolean(), fc.boolean()),
});

const content = ({ edits, ends }, side) => {
  const lines = edits.filter(([where]) => where === "both" || where === side).map(([, text]) => text);
  return lines.join("\n") + (ends[side === "old" ? 0 : 1] ? "\n" : "");
};

/** Applies a file's sanitized hunks by their line numbers alone, which proves both numbers and content. */
function apply(before, section) {
  const old = before.match(/[^\n]*\n|[^\n]+/g) ?? [];
  const result = [];
  let at = 0;
  for (const hunk of section.split(/^(?=@@ )/m).slice(1)) {
    const [, oldStart, oldCount, newStart, newCount] = hunk.match(/^@@ -(\d+),(\d+) \+(\d+),(\d+)/).map(Number);
    const start = oldCount === 0 ? oldStart : oldStart - 1;
    result.push(...old.slice(at, start));
    expect(result.length).toBe(newCount === 0 ? newStart : newStart - 1);
    const side = (sign) =>
      [...hunk.matchAll(new RegExp(`^[${sign} ](.*)\n(\\\\ No)?`, "gm"))].map(
        ([, text, bare]) => text.replaceAll("␍", "\r") + (bare ? "" : "\n"),
      );
    at = start + oldCount;
    expect(side("-")).toEqual(old.slice(start, at));
    result.push(...side("+"));
  }
  return [...result, ...old.slice(at)].join("");
}

test("the sanitized form of a real diff turns the old files into the new", () => {
  const repo = repository();
  const cases = fc.sample(file, { seed: 7, numRuns: numRuns * 3 });
  const tree = (side) => Object.fromEntries(cases.map((one, at) => [`${at}/${one.name}`, content(one, side)]));
  const [before, after] = [tree("old"), tree("new")];
  repo.commit(before);
  repo.commit(after);
  const mail = repo.git("format-patch", "-1", "--stdout");
  const forms = [repo.lastDiff(), repo.lastDiff("-U0"), repo.lastDiff("--no-prefix", "-U9"), mail];
  for (const diff of [...forms, mail.replaceAll("\n", "\r\n")]) {
    for (const context of [false, true]) {
      const { text, files } = sanitizeDiff(diff, { context });
      const sections = text.split(/^(?=file )/m);
      const applied = files.map(({ path }, at) => [path, apply(before[path], sections[at])]);
      expect({ ...before, ...Object.fromEntries(applied) }).toEqual(after);
    }
  }
});

test("a damaged diff is read, or refused as invalid-diff", () => {
  const repo = repository({ "a b": "1\n2\n3\n", old: "same\n", gone: "x", image: "\0a" });
  repo.commit({ "a b": "1\n4\n3\n", old: null, 新: "same\n", gone: null, image: "\0b", empty: "" });
  const mail = repo.git("format-patch", "-1", "--stdout");
  const insert = fc.oneof(fc.constantFrom("", "\n", '"', "\r", "9999999999", ...mail.split(/(?<=\n)/)), fc.string());
  const damage = fc.array(fc.tuple(fc.nat(mail.length), fc.nat(60), insert), { minLength: 1, maxLength: 3 });
  const seen = new Set();
  fc.assert(
    fc.property(damage, (cuts) => {
      const diff = cuts.reduce((text, [at, length, put]) => text.slice(0, at) + put + text.slice(at + length), mail);
      try {
        const { text, changedLines } = sanitizeDiff(diff);
        expect(text.match(/^[-+]/gm) ?? []).toHaveLength(changedLines);
        seen.add("read");
      } catch (error) {
        if (!GatewrightError.is(error, "invalid-diff")) throw error;
        seen.add("refused");
      }
    }),
    { seed: 7, numRuns: numRuns * 50 },
  );
  expect(seen.size).toBe(2);
});
