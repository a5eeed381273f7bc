import { fence, type Steps } from "@gatewright/core";
import { finishedTasks } from "../blocks/index.js";
import { blocks, describeFinished, offer } from "../text/index.js";
import type { Built } from "./state.js";
import { wordsFor } from "./words.js";

/** Asks the person whose complaints started the run whether the accepted work is what they wanted. */
export async function askForConfirmation(steps: Steps, { settings, design, base, tree }: Built) {
  const say = wordsFor(settings.language);
  const finished = await finishedTasks(steps, "finished", design.plan);
  return steps.gate("confirmation", {
    needsPerson: true,
    title: say.team.confirmTitle,
    body: blocks(describeFinished(finished), say.team.read, fence(`git diff ${base.tree} ${tree}`, "sh")),
    subject: { tree, finished },
    options: offer(say, { confirm: true, reject: "required", abort: true }),
  });
}
