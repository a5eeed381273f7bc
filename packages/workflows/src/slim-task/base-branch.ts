import type { Steps } from "@gatewright/core";
import { resolveCommit } from "@gatewright/git-guard";
import { type Aborted, aborted, persist } from "../blocks/stop.js";
import { gitStep, saveArtifact } from "../blocks/workspace.js";
import { offer } from "../cards/options.js";
import { likelyBase, readSaved, SETTINGS_FILE } from "../project/saved-choices.js";
import { messagesFor } from "../text/language.js";
import { blocks, code } from "../text/markdown.js";

type Chosen = { status: "done"; baseRef: string } | Aborted;

/** Asks which branch is the base until it is given one that exists. `missing` is the one that did not. */
export function askForBase(steps: Steps, options: { language: string; missing?: string; prefer?: string | null }) {
  const say = messagesFor(options.language);
  return persist<string | undefined, Chosen>(steps, say, options.missing, async (attempt, missing) => {
    const suggestion = await gitStep(attempt, "suggestion", (repo) => likelyBase(repo, options.prefer));
    const { option, text } = await attempt.gate("card", {
      kind: "base",
      title: say.base.title,
      body: blocks(missing && say.base.missing(code(missing)), suggestion && say.base.suggestion(code(suggestion))),
      subject: { missing, suggestion },
      options: offer(say, { use: suggestion !== null, other: "required", abort: true }),
    });
    if (option === "abort") return { done: aborted(say) };
    const baseRef = (option === "use" && suggestion) || text.trim();
    const found = await gitStep(attempt, "exists", (repo) => resolveCommit(repo, baseRef));
    return found ? { done: { status: "done", baseRef } } : { again: baseRef };
  });
}

/** Saves the language and the base for later runs, keeping whatever else the file holds. */
export async function saveChoices(steps: Steps, choices: { language: string; baseRef: string | null }): Promise<void> {
  const saved = await gitStep(steps, "saved", readSaved);
  const unchanged = saved.language === choices.language && saved.baseRef === choices.baseRef;
  const content = `${JSON.stringify({ ...saved, ...choices }, null, 2)}\n`;
  await saveArtifact(steps, "choices", { path: SETTINGS_FILE, content, to: unchanged ? [] : ["checkout"] });
}
