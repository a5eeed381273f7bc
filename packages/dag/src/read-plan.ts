import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { describeError, GatewrightError, ifExists } from "@gatewright/core";
import { type Plan, parsePlan } from "./plan.js";
import { invalidPlan, quote } from "./problems.js";

const MOST_MIB = 32;
const MOST_BYTES = MOST_MIB * 2 ** 20;

/**
 * Reads and validates a JSON plan file. Throws `invalid-plan` if it is missing, can't be parsed (with the line and the
 * cause) or is not a valid plan, and `too-large` past 32 MiB or 100,000 tasks.
 */
export async function readPlan(path: string): Promise<Plan> {
  const what = `The plan ${quote(path)}`;
  const text = await readText(path, what);
  // A format is a module from text to plain data, loaded only when a file needs it.
  const { fromJson } = await import("./json-format.js");
  return parsePlan(fromJson(text, what), { what });
}

async function readText(path: string, what: string): Promise<string> {
  // Reading one byte past the limit bounds a pipe too, which has no size to ask for.
  const bytes = await ifExists(buffer(createReadStream(path, { end: MOST_BYTES }))).catch((cause: unknown) => {
    const message = `${what} can't be read (${describeError(cause).message}). Give the path of a readable file.`;
    throw new GatewrightError("invalid-plan", message, { cause });
  });
  if (!bytes) throw new GatewrightError("invalid-plan", `${what} does not exist. Check the path.`);
  if (bytes.length > MOST_BYTES) {
    throw new GatewrightError("too-large", `${what} is larger than the limit of ${MOST_MIB} MiB. Split it up.`);
  }
  const { getBOMEncoding } = await import("@exodus/bytes/encoding-lite.js");
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
  } catch (cause) {
    throw invalidPlan(what, ["It is not UTF-8 text. Save it again with that encoding."], { cause });
  }
}
