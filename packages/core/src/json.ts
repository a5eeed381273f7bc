import { createHash } from "node:crypto";
import { GatewrightError } from "./errors.js";

/**
 * Copies a value as the journal will give it back, so that a first run and a resumed one see the same thing.
 * What JSON would change silently (a Date, a Map, NaN) is refused; `undefined` properties are dropped.
 */
export function asRecorded<T>(value: T, what: string): T {
  if (value === undefined) return value;
  return JSON.parse(
    JSON.stringify(value, function (this: Record<string, unknown>, key, serialised: unknown) {
      const original = this[key];
      if (survivesJson(original) || (original === undefined && !Array.isArray(this))) return serialised;
      const kind = typeof original === "object" ? original?.constructor.name : String(original).slice(0, 40);
      throw new GatewrightError(
        "not-json",
        `${what} holds ${kind}${key && ` at "${key}"`}, which a journal can't store. Use plain JSON data.`,
      );
    }),
  );
}

function survivesJson(value: unknown): boolean {
  if (typeof value === "number") return Number.isFinite(value);
  if (typeof value !== "object") return typeof value === "string" || typeof value === "boolean";
  if (value === null || Array.isArray(value)) return true;
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** The SHA-256 of JSON data, in hex. The order of an object's keys makes no difference. */
export function digest(value: unknown): string {
  const canonical = JSON.stringify(value, (_key, item: unknown) =>
    item === null || typeof item !== "object" || Array.isArray(item)
      ? item
      : Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1))),
  );
  return createHash("sha256").update(canonical).digest("hex");
}
