import fc from "fast-check";
import { expect, test } from "vitest";
import { COMPLAINTS, complaintIn } from "./complaints.js";
import { shouldReview } from "./trigger.js";

const kinds = (work) => shouldReview(work).reasons.map(({ kind }) => kind);
const files = (count) => Array.from({ length: count }, (_, index) => ({ path: `${index}.ts` }));
const MiB = 2 ** 20;

test.each([
  ["subtasks", { subtasks: 6 }, { subtasks: 7 }],
  ["minutes", { minutes: 10 }, { minutes: 10.5 }],
  ["files", { files: [...files(5), ...files(5)] }, { files: files(6) }],
  ["domains", { domains: ["Database", " database", ""] }, { domains: ["database", "frontend"] }],
  ["complaints", { messages: ["不对，漏了，太简单"] }, { messages: ["不对", "You forgot the tests"] }],
  ["repeated-review", { messages: ["Review it"] }, { messages: ["请反复审查"] }],
  ["large-file", { files: [{ path: "a.md", lines: 500 }] }, { files: [{ path: "a.md", lines: 501 }] }],
])("%s is a reason only past its threshold", (kind, below, above) => {
  expect(shouldReview(below)).toEqual({ review: false, reasons: [] });
  expect(shouldReview(above)).toEqual({ review: true, reasons: [{ kind, detail: expect.stringMatching(/./) }] });
});

test.each([
  [{ path: "a.txt" }, 50 * 1024],
  [{ path: "a.PDF" }, 5 * MiB],
  [{ path: "a.xlsx" }, 3 * MiB],
  [{ path: "a.png" }, 2 * MiB],
  [{ path: "a.mp3" }, 5 * MiB],
  [{ path: "a.mp4" }, 30 * MiB],
  [{ path: "a.tar.gz" }, 15 * MiB],
  [{ path: "a.out", binary: true }, 10 * MiB],
  [{ path: "a.exe" }, 10 * MiB],
])("%j is large above %i bytes", (file, bytes) => {
  expect(kinds({ files: [{ ...file, bytes }] })).toEqual([]);
  expect(kinds({ files: [{ ...file, bytes: bytes + 1 }] })).toEqual(["large-file"]);
});

test("each listed phrase is a complaint of its own class, and its lookalikes are none", () => {
  const { except, ...classes } = COMPLAINTS;
  for (const [name, phrases] of Object.entries(classes)) {
    for (const phrase of phrases) expect(complaintIn(`Hm, ${phrase.toUpperCase()}!`), phrase).toBe(name);
  }
  for (const message of [...except, "用不对称加密", "Add a credo page"]) expect(complaintIn(message)).toBeUndefined();
  expect(complaintIn("不对称加密用错了")).toBe("rejection");
  expect(complaintIn("That’s  wrong")).toBe("rejection");
});

test("a list can be replaced, and the others stay", () => {
  const lists = { rejection: ["falsch"] };
  expect(["Falsch!", "不对", "漏了"].map((each) => complaintIn(each, lists))).toEqual([
    "rejection",
    undefined,
    "omission",
  ]);
});

test("more work or more messages never take a reason away", () => {
  const message = fc.oneof(fc.string(), fc.constantFrom("不对", "不对称", "redo", "double-check"));
  const work = fc.record({ subtasks: fc.nat(9), minutes: fc.nat(15), messages: fc.array(message, { maxLength: 3 }) });
  const grows = fc.property(work, work, (some, more) => {
    const both = {
      subtasks: some.subtasks + more.subtasks,
      minutes: some.minutes + more.minutes,
      messages: [...more.messages, ...some.messages],
    };
    expect(kinds(both)).toEqual(expect.arrayContaining(kinds(some)));
  });
  fc.assert(grows, { seed: 5, numRuns: 60 });
});
