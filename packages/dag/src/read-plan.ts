import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { describeError, GatewrightError, ifExists } from "@gatewright/core";
import type { ReadPlanOptions } from "./formats/reading.js";
import { limitBytes, MOST_BYTES } from "./limits.js";
import type { Plan } from "./plan.js";
import { parsePlanText } from "./plan-text.js";
import { invalidPlan, quote } from "./problems.js";

/**
 * Reads and validates a plan file in any format that `parsePlanText` knows. Throws `invalid-plan` if it is missing,
 * can't be parsed (with the line and the cause) or is not a valid plan, and `too-large` past 32 MiB or 100,000 tasks.
 */
export async function readPlan(path: string, options: ReadPlanOptions = {}): Promise<Plan> {
  const what = `The plan ${quote(path)}`;
  const { plan } = await parsePlanText(await readText(path, what), { ...options, what, fileName: path });
  return plan;
}

async function readText(path: string, what: string): Promise<string> {
  // Reading one byte past the limit bounds a pipe too, which has no size to ask for.
  const bytes = await ifExists(buffer(createReadStream(path, { end: MOST_BYTES }))).catch((cause: unknown) => {
    const message = `${what} can't be read (${describeError(cause).message}). Give the path of a readable file.`;
    throw new GatewrightError("invalid-plan", message, { cause });
  });
  if (!bytes) throw new GatewrightError("invalid-plan", `${what} does not exist. Check the path.`);
  limitBytes(bytes.length, what);
  const { getBOMEncoding } = await import("@exodus/bytes/encoding-lite.js");
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
  } catch (cause) {
    throw invalidPlan(what, ["It is not UTF-8 text. Save it again with that encoding."], { cause });
  }
}
