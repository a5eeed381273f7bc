import type { Steps } from "@gatewright/core";
import type { SecretLintRuleContext, SecretLintRuleCreator, SecretLintSourceCode } from "@secretlint/types";

/** Where a secret lies in a text, and the name of the rule that found it. */
export interface Secret {
  start: number;
  end: number;
  kind: string;
}

/** It holds a space, so that no rule takes it for a password in turn. */
const MASK = "[masked secret]";

let scanners: Promise<SecretLintRuleCreator[]> | undefined;

/** The preset's only other rule is the filter that lets a `secretlint-disable` comment silence these. */
async function loadScanners(): Promise<SecretLintRuleCreator[]> {
  const { rules } = await import("@secretlint/secretlint-rule-preset-recommend");
  return rules.filter(({ meta }) => !meta.id.endsWith("filter-comments")) as SecretLintRuleCreator[];
}

/**
 * Finds secrets with secretlint's recommended rules, in order and without overlap. Some rules go by the file's `path`.
 *
 * The rules are run directly, because secretlint's own engine keeps profiling marks of every call for the life of the
 * process, and slows down with each one.
 */
export async function findSecrets(content: string, path = ""): Promise<Secret[]> {
  scanners ??= loadScanners();
  const found: Secret[] = [];
  // With no extension given, no rule opens the file on disk.
  const source = { content, filePath: path, ext: "", contentType: "text" } as SecretLintSourceCode;
  const context: SecretLintRuleContext = {
    sharedOptions: {},
    createTranslator: () => (id, data) => ({ message: "", messageId: String(id), data: data as object | undefined }),
    ignore() {},
    report: ({ message, range }) => found.push({ ...locate(content, range, message.data), kind: message.messageId }),
  };
  await Promise.all((await scanners).map((rule) => rule.create(context, {}).file?.(source)));

  const secrets: Secret[] = [];
  for (const secret of found.sort((a, b) => a.start - b.start)) {
    const last = secrets.at(-1);
    if (last && secret.start < last.end) last.end = Math.max(last.end, secret.end);
    else secrets.push(secret);
  }
  return secrets;
}

function locate(content: string, [from, to]: readonly [number, number], data: object = {}) {
  // The AWS and .npmrc rules give a range as long as the value, but starting at its label.
  const value = Object.values(data).find((item) => typeof item === "string" && item.length === to - from);
  const start = value === undefined ? from : Math.max(from, content.indexOf(value, from));
  const end = start + to - from;
  // The rules for URLs run on over closing quotes and the code after them, so only the credentials are taken.
  const [, lead, password] = /^([\w:+]+:\/\/[^:/\s]+:)([^@/\s]+)@/.exec(content.slice(start, end)) ?? [];
  if (lead === undefined || password === undefined) return { start, end };
  const userIsToken = password === "x-oauth-basic";
  return {
    start: start + (userIsToken ? lead.indexOf("//") + 2 : lead.length),
    end: start + lead.length + password.length,
  };
}

/** Replaces each of `secrets`, keeping the line breaks inside it so that line numbers stay right. */
export function applyMasks(text: string, secrets: readonly Secret[]): string {
  let masked = "";
  let at = 0;
  for (const { start, end } of secrets) {
    masked += text.slice(at, start) + text.slice(start, end).replace(/[^\r\n]+/g, MASK);
    at = end;
  }
  return masked + text.slice(at);
}

/*
 * Cards and logs quote diffs. There secretlint misses a private key, whose lines have signs and whose end may be cut
 * off, and an .npmrc's token, which it looks for only in a file of that name.
 */
const QUOTED_SECRET =
  /(?<=-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----\r?\n)(?:[-+ ]?[A-Za-z\d+/=]+\r?$\n?)+|(?<=_authToken=)(?!\[masked)[^\s$]\S*/gm;

/** Replaces every secret that secretlint recognises with `[masked secret]`. The text keeps its number of lines. */
export async function maskSecrets(text: string): Promise<string> {
  return applyMasks(text, await findSecrets(text)).replace(QUOTED_SECRET, (found) => found.replace(/[^\r\n]+/g, MASK));
}

/** A copy of JSON data with every string masked. */
export async function maskData<T>(data: T): Promise<T> {
  if (typeof data === "string") return (await maskSecrets(data)) as T;
  if (typeof data !== "object" || data === null) return data;
  const entries: [string, unknown][] = [];
  for (const [key, value] of Object.entries(data)) if (value !== undefined) entries.push([key, await maskData(value)]);
  return (Array.isArray(data) ? entries.map(([, value]) => value) : Object.fromEntries(entries)) as T;
}

/** Masks in a step, since loading the rules is I/O. The data is journaled again only if it held a secret. */
export async function maskInStep<T>(steps: Steps, key: string, data: T): Promise<T> {
  const changed = await steps.step(key, async () => {
    const masked = await maskData(data);
    return JSON.stringify(masked) === JSON.stringify(data) ? null : masked;
  });
  return changed ?? JSON.parse(JSON.stringify(data));
}
