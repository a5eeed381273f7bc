import { createHash } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { repository } from "./fixtures.test-support.js";
import { changeDigest, checkReceipt, stripReceipt, writeReceipt } from "./index.js";

const entry = (digit, mode = "100644") => ({ mode, id: digit.repeat(40) });
const code = { path: "src/a.ts", before: entry("1"), after: entry("2") };
const report = { path: "audit/报 告.json", before: null, after: entry("3") };
const changes = [code, report];
const claims = { verdict: "waived", checks: "known-failures", evidence: [report.path] };
const receipt = writeReceipt({ ...claims, changes });
const message = `fix: a\n\n${receipt}\n`;
const reason = (given) => checkReceipt({ message, changes, ...given }).reason;

test("format 1 is, byte for byte, what the manual says", () => {
  const sha256 = (text) => createHash("sha256").update(text).digest("hex");
  const audited = sha256(`src/a.ts\x00100644 ${"1".repeat(40)} 100644 ${"2".repeat(40)}\0`);
  const evidence = sha256(`audit/报 告.json\0- - 100644 ${"3".repeat(40)}\0`);
  const path = "audit/%E6%8A%A5%20%E5%91%8A.json";
  expect(receipt.split("\n")).toEqual([
    `Gatewright-Receipt: v1 waived ${audited}`,
    "Gatewright-Checks: known-failures",
    `Gatewright-Evidence: ${path}`,
    `Gatewright-Seal: ${sha256(`v1\nwaived\nknown-failures\n${audited}\n${evidence}\n${path}\n`)}`,
  ]);
  expect(changeDigest([report, code])).toBe(changeDigest(changes));
});

test("it survives git, other trailers and CRLF, and git reads it as trailers", () => {
  const evidence = [`docs/${"长".repeat(40)}\n.md`];
  const trailers = writeReceipt({ ...claims, evidence, changes });
  const repo = repository();
  repo.git("commit", "--allow-empty", "-s", "--trailer", "Change-Id: I1", "-m", `fix: a\n\n${trailers}`);
  const stored = repo.git("log", "-1", "--format=%B");
  for (const message of [stored, stored.replaceAll("\n", "\r\n"), `${stored}\nA hook's paragraph`]) {
    expect(checkReceipt({ message, changes })).toEqual({ ok: true, ...claims, evidence });
  }
  expect(repo.git("log", "-1", "--format=%(trailers:keyonly)").trim().split("\n")).toHaveLength(6);
  expect(trailers).not.toMatch(/.{101}/);
  expect(stripReceipt(stored)).toMatch(/^fix: a\n\nSigned-off-by: .*\nChange-Id: I1$/);
});

test("any amendment shows", () => {
  const amended = [
    { changes: [{ ...code, after: entry("4") }, report] },
    { changes: [{ ...code, before: entry("4") }, report] },
    { changes: [{ ...code, after: entry("2", "100755") }, report] },
    { changes: [code, { ...report, after: entry("4") }] },
    { changes: [code] },
    { changes: [...changes, { ...code, path: "b" }] },
    { changes: [...changes, { ...code, path: "b" }], message: `${message}Gatewright-Evidence: b` },
    { message: message.replace("waived", "passed") },
    { message: message.replace("known-failures", "passed") },
  ];
  expect(amended.map(reason)).toEqual(amended.map(() => "mismatch"));
});

test("absent, doubled, broken and newer receipts are told apart", () => {
  const other = writeReceipt({ verdict: "passed", checks: "none", evidence: [], changes: [] });
  expect(reason({ message: "fix: a" })).toBe("no-receipt");
  expect(reason({ message: `${message}\n${other}` })).toBe("malformed");
  expect(reason({ message: `${other}\n\n${message}` })).toBe("malformed");
  expect(reason({ message: message.replace(/Gatewright-Seal.*/, "") })).toBe("malformed");
  expect(reason({ message: message.replace("%20", "%") })).toBe("malformed");
  expect(reason({ message: "Gatewright-Receipt: v2 anything" })).toBe("newer-format");
});

test("any evidence name comes back, whatever was typed before the receipt", () => {
  const names = fc.uniqueArray(fc.string({ unit: "binary", minLength: 1 }));
  const typed = fc.array(fc.oneof(fc.string(), fc.constantFrom(receipt, "\n", "\r", " x", "gatewright-seal : x")));
  fc.assert(
    fc.property(names, typed, (evidence, pieces) => {
      const all = [code, ...evidence.map((path) => ({ ...report, path }))];
      const message = `${stripReceipt(pieces.join(""))}\n\n${writeReceipt({ ...claims, evidence, changes: all })}`;
      expect(checkReceipt({ message, changes: all }).evidence?.toSorted()).toEqual(evidence.toSorted());
    }),
    { seed: 5, numRuns: 300 },
  );
});
