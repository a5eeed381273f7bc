import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { maskInStep } from "@gatewright/audit";
import { type Artifact, digest, ifExists, type StepContext, type Steps } from "@gatewright/core";
import { type Repository, writeCheckoutFile } from "@gatewright/git-guard";
import { messagesFor } from "../text/language.js";
import type { Settings } from "./settings.js";
import { gitStep } from "./workspace.js";

/**
 * Writes one of a workflow's own documents, such as a log or a plan, with secrets masked. It goes to agents' slots and,
 * unless the run lands apart from it, to the checkout. Anything there that this run did not write is copied aside first.
 */
export async function writeNotes(
  steps: Steps,
  { path, content: given, append }: Omit<Artifact, "to">,
  { apart, language }: Pick<Settings, "apart" | "language">,
): Promise<void> {
  const content = await maskInStep(steps, "masked", given);
  if (apart) return steps.artifact("saved", { path, content, append, to: ["slots"] });

  const contentIn = (step: StepContext) => step.artifacts().find((artifact) => artifact.path === path)?.content;
  const replaced = append ? null : await steps.step("replaced", (step) => digest(contentIn(step) ?? null));
  await steps.artifact("saved", { path, content, append, to: ["slots", "checkout"] });
  const copy = await gitStep(steps, "written", async (repo, step) => {
    const found = await ifExists(readFile(join(repo.root ?? "", path)));
    const isOurs = (text: string) => contentIn(step)?.startsWith(text) || digest(text) === replaced;
    const copy = found && !isOurs(String(found)) ? await copyAside(repo, path, found) : null;
    // Tasks append at the same time, and a slow write of an earlier state must not be the last.
    for (let written: string | undefined; written !== contentIn(step); ) {
      written = contentIn(step);
      await writeCheckoutFile(repo, path, written ?? "");
    }
    return copy;
  });
  if (copy) steps.note("copied", { kind: "warning", text: messagesFor(language).progress.replaced(path, copy) });
}

/** It saves the bytes that were read: by now, another task's write may have replaced the file itself. */
async function copyAside({ commonDir }: Repository, path: string, bytes: Buffer): Promise<string> {
  const copy = join(commonDir, "gatewright/replaced", digest(bytes.toString("base64")).slice(0, 8), path);
  await mkdir(dirname(copy), { recursive: true });
  await writeFile(copy, bytes);
  return copy;
}
