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

export async function writeYaml(file: string, plan: FlowPlan): Promise<void> {
  const { stringify } = await import("yaml");
  await mkdir(dirname(file), { recursive: true, mode: 0o700 });
  await writeFile(file, stringify(plan, { aliasDuplicateObjects: false, lineWidth: 0 }));
}

/** As a number, the id 1.10 would be 1.1, and an expected 007 would lose its zeros. */
const withoutNumbers = (tags: Tags) => tags.filter((tag) => typeof tag === "string" || !/:(int|float)$/.test(tag.tag));

/** The plan in the file, less what is marked done, or what is wrong with it. Neither if the file is gone. */
export async function readYaml(file: string): Promise<{ plan?: FlowPlan; problem?: string }> {
  const bytes = await ifExists(readFile(file));
  if (!bytes) return {};
  const { parse } = await import("yaml");
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return { problem: "It is not UTF-8 text. Save it again with that encoding." };
  }
  try {
    // Text copied from a page has no-break spaces, which YAML does not count as indentation.
    const indented = text.replace(/\r\n?/g, "\n").replace(/^[ \u00a0-]+/gm, (lead) => lead.replaceAll("\u00a0", " "));
    const { data, error } = flowPlanSchema.safeParse(
      parse(indented, { customTags: withoutNumbers, merge: true, logLevel: "error" }),
    );
    return data ? { plan: withoutDone(data) } : { problem: z.prettifyError(error) };
  } catch (error) {
    return { problem: describeError(error).message };
  }
}
