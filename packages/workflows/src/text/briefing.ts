import { fence } from "@gatewright/core";

/** A titled part of a prompt whose content stays data: text as it is, anything else as JSON. Nothing if it is empty. */
export function material(title: string, value: unknown): string {
  const empty = value === undefined || value === "" || (Array.isArray(value) && value.length === 0);
  if (empty) return "";
  return `## ${title}\n\n${typeof value === "string" ? fence(value) : fence(JSON.stringify(value, null, 2), "json")}`;
}

/** The sentence that tells an agent which language to answer in. */
export const inLanguage = (language = "en") =>
  `Write everything meant for people in the language "${language}". Never translate identifiers, paths, commands or ids.`;
