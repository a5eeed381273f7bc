import { createHash } from "node:crypto";
import { type Change, changeSchema, parseOrThrow } from "@gatewright/core";
import { z } from "zod";

// Receipts stay in people's history. Whatever changes their bytes is a new format, and this one must still be read.
const FORMAT = 1;

/** Commit linters commonly refuse lines above 100 characters, so a long path is folded as git folds any trailer. */
const FOLD = /.{1,72}/g;

const trailer = /^Gatewright-(Receipt|Checks|Evidence|Seal)[ \t]*:(.*(?:\r?\n[ \t]+\S.*)*)(?:\r?\n)?/gim;

const claimsSchema = z.object({
  /** `waived` if a person accepted open issues. */
  verdict: z.enum(["passed", "waived"]),
  checks: z.enum(["passed", "failed", "known-failures", "none"]),
  /** The exact paths that were added after the audit, such as its reports. */
  evidence: z.array(z.string().min(1)),
});

const receiptSchema = claimsSchema.extend({ changes: z.array(changeSchema) });

/** What a receipt records. `changes` is the whole commit against its parent, with evidence files and without renames. */
export type Receipt = z.infer<typeof receiptSchema>;

/** What a commit's receipt says, if it holds. */
export type ReceiptCheck =
  | ({ ok: true } & z.infer<typeof claimsSchema>)
  | { ok: false; reason: "no-receipt" | "mismatch" | "malformed" | "newer-format" };

/** The SHA-256, in hex, of the changed paths with their modes and object ids before and after, in any order. */
export function changeDigest(changes: readonly Change[]): string {
  const side = (entry: Change["before"]) => (entry ? `${entry.mode} ${entry.id}` : "- -");
  const records = changes.map(({ path, before, after }) => Buffer.from(`${path}\0${side(before)} ${side(after)}\0`));
  return sha256(Buffer.concat(records.sort(Buffer.compare)));
}

/** The git trailers that tie a verdict to a commit's changes, with no final line break. Put them after a blank line. */
export function writeReceipt(receipt: Receipt): string {
  const what = "The content of a receipt";
  const { verdict, checks, evidence, changes } = parseOrThrow(receiptSchema, receipt, { code: "invalid-input", what });
  const paths = [...new Set(evidence.map(encodePath))].sort();
  const { audited, seal } = digests({ verdict, checks, paths }, changes);
  return [
    `Gatewright-Receipt: v${FORMAT} ${verdict} ${audited}`,
    `Gatewright-Checks: ${checks}`,
    ...paths.map((path) => `Gatewright-Evidence: ${path.match(FOLD)?.join("\n ")}`),
    `Gatewright-Seal: ${seal}`,
  ].join("\n");
}

/**
 * Recomputes the receipt in a commit's message from its changes against its parent. Other trailers make no difference,
 * and a message with two receipts is `malformed`. It shows that the two agree, not who made them.
 */
export function checkReceipt({ message, changes }: { message: string; changes: readonly Change[] }): ReceiptCheck {
  const trailers = [...message.matchAll(trailer)];
  const values = (name: string) =>
    trailers.filter(([, key]) => key?.toLowerCase() === name).map(([, , value = ""]) => value.trim());
  const only = (name: string) => (values(name).length === 1 ? values(name)[0] : undefined);
  if (values("receipt").length === 0) return { ok: false, reason: "no-receipt" };
  if (Number(only("receipt")?.match(/^v(\d+)\b/)?.[1]) > FORMAT) return { ok: false, reason: "newer-format" };

  const [, verdict, audited] = only("receipt")?.match(/^v1 (\w+) ([0-9a-f]{64})$/) ?? [];
  const seal = only("seal")?.match(/^[0-9a-f]{64}$/)?.[0];
  const paths = values("evidence").map((path) => path.replace(/\s/g, ""));
  const claims = claimsSchema.safeParse({ verdict, checks: only("checks"), evidence: paths.map(decodePath) }).data;
  if (!claims || !seal) return { ok: false, reason: "malformed" };

  const actual = digests({ ...claims, paths: paths.sort() }, changes);
  // Evidence is only ever added or rewritten. A deletion under that name would be a change that nobody audited.
  const deletes = changes.some(({ path, after }) => after === null && claims.evidence.includes(path));
  return actual.audited === audited && actual.seal === seal && !deletes
    ? { ok: true, ...claims }
    : { ok: false, reason: "mismatch" };
}

/** A message without any receipt's trailers or trailing space, ready for a new receipt. */
export function stripReceipt(message: string): string {
  return message.replace(trailer, "").trimEnd();
}

function digests(claims: { verdict: string; checks: string; paths: string[] }, changes: readonly Change[]) {
  const { verdict, checks, paths } = claims;
  const named = new Set(paths);
  const audited = changeDigest(changes.filter(({ path }) => !named.has(encodePath(path))));
  const evidence = changeDigest(changes.filter(({ path }) => named.has(encodePath(path))));
  const sealed = [`v${FORMAT}`, verdict, checks, audited, evidence, ...paths];
  return { audited, seal: sha256(sealed.map((line) => `${line}\n`).join("")) };
}

function encodePath(path: string): string {
  const escapeByte = (byte: string) => `%${byte.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0")}`;
  return Buffer.from(path)
    .toString("latin1")
    .replace(/[^\w./-]/g, escapeByte);
}

function decodePath(encoded: string): string | undefined {
  try {
    return decodeURIComponent(encoded);
  } catch {
    return undefined;
  }
}

function sha256(data: string | Buffer): string {
  return createHash("sha256").update(data).digest("hex");
}
