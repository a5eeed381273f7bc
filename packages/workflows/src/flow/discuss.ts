import type { Steps } from "@gatewright/core";
import { z } from "zod";
import { consult, consultAll, workspaceFor } from "../blocks/index.js";
import { bullets, offer } from "../text/index.js";
import { isStop, type Outcome } from "./outcome.js";
import { panelistPrompt, synthesisPrompt } from "./planning-prompts.js";
import type { Unplanned } from "./state.js";
import { askUntilClear } from "./typed-answers.js";
import { wordsFor } from "./words.js";

/** Three roles, which the person may change, speak first alone and then to each other. A moderator sums up. */
export async function discuss(
  steps: Steps,
  state: Unplanned,
  { panel, thinking }: { panel: string[]; thinking: string },
): Promise<Outcome<{ synthesis: string }>> {
  const say = wordsFor(state.settings.language);
  const roles = await askUntilClear(steps.scope("panel"), {
    card: {
      kind: "panel",
      title: say.flow.think.panelTitle,
      body: bullets(panel),
      subject: { roles: panel },
      options: offer(say, { continue: true, "change-roles": "required", abort: true }),
    },
    hint: say.flow.think.threeRoles,
    read(option, typed) {
      const named = option === "continue" ? panel : typed.split(/[,;，、；\n]/).flatMap((role) => role.trim() || []);
      return named.length === 3 ? named : undefined;
    },
  });
  if (isStop(roles)) return roles;

  const rounds: { role: string; position?: string }[][] = [];
  for (const key of ["first", "second"]) {
    const questions = roles.map((role) => ({
      role: "panelist",
      prompt: panelistPrompt(state, { role, thinking, first: rounds[0] }),
      output: z.object({ position: z.string().min(1) }),
    }));
    const round = await consultAll(steps.scope(key), workspaceFor(state), questions);
    if (round.status !== "done") return round;
    rounds.push(roles.map((role, index) => ({ role, ...round.outputs[index] })));
  }
  const summed = await consult(steps.scope("synthesis"), workspaceFor(state), {
    role: "moderator",
    tier: "strong",
    prompt: synthesisPrompt(state, rounds),
    output: z.object({ synthesis: z.string().min(1) }),
  });
  return summed.status === "done" ? summed.output : summed;
}
