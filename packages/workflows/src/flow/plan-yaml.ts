import { isUtf8 } from "node:buffer";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { describeError, ifExists } from "@gatewright/core";
import { withoutDone } from "@gatewright/dag";
import { ownerFolder, type Repository } from "@gatewright/git-guard";
import type { Tags } from "yaml";
import { z } from "zod";
import { type FlowPlan, flowPlanSchema } from "./plan-schema.js";

/* plan.yaml, the copy of the plan that a person may edit while its card is open. It lies outside the checkout. */

export const yamlPath = (repo: Repository) => join(ownerFolder(repo), "plan.yaml");

async function yamlOf(plan: FlowPlan): Promise<string> {
  const { stringify } = await import("yaml");
  return stringify(plan, { aliasDuplicateObjects: false, lineWidth: 0 });
}

export async function writeYaml(file: string, plan: FlowPlan): Promise<void> {
  await mkdir(dirname(file), { recursive: true, mode: 0o700 });
  await writeFile(file, await yamlOf(plan));
}

/** As a number, the id 1.10 would be 1.1, and an expected 007 would lose its zeros. */
const withoutNumbers = (tags: Tags) => tags.filter((tag) => typeof tag === "string" || !/:(int|float)$/.test(tag.tag));

/** Takes off what pasting adds: a chat's fence, and no-break spaces where YAML needs plain ones. Lines keep their numbers. */
function asTyped(text: string): string {
  return text
    .replace(/\r\n?/g, "\n")
    .replace(/^```\w*$/gm, "")
    .replace(/^[ \u00a0-]*(\w+:\u00a0+)?/gm, (lead) => lead.replaceAll("\u00a0", " "));
}

/** The plan in the file, less what is marked done, or what is wrong with it. Neither if it is gone or as `written`. */
export async function readYaml(file: string, written: FlowPlan): Promise<{ plan?: FlowPlan; problem?: string }> {
  const bytes = await ifExists(readFile(file));
  if (!bytes || String(bytes) === (await yamlOf(written))) return {};
  if (!isUtf8(bytes)) return { problem: "It is not UTF-8 text. Save it again with that encoding." };
  const text = asTyped(new TextDecoder().decode(bytes));
  if (text.trim() === "") return { problem: "The file is empty." };
  const { parse } = await import("yaml");
  let typed: unknown;
  try {
    typed = parse(text, { customTags: withoutNumbers, merge: true, logLevel: "error" });
  } catch (error) {
    return { problem: describeError(error).message };
  }
  const { data, error } = flowPlanSchema.safeParse(typed);
  return data ? { plan: withoutDone(data) } : { problem: z.prettifyError(error) };
}
