import type { Steps } from "@gatewright/core";
import { ancestors } from "@gatewright/dag";
import { z } from "zod";
import { type Aborted, consult, type TaskAtHand, workspaceOf } from "../blocks/index.js";
import { blocks } from "../text/index.js";
import type { Phase } from "./plan-schema.js";
import type { Planned } from "./state.js";
import { implementerPrompt, summaryPrompt } from "./work-prompts.js";

const DEFAULT_CONTEXT_TOKENS = 200_000;
const COMPACT_ABOVE = 0.6;

/** About four characters of English make a token, and about one of Chinese. */
function tokensIn(prompt: string): number {
  const ascii = prompt.replace(/\P{ASCII}+/gu, "").length;
  return ascii / 4 + (prompt.length - ascii);
}

/** An implementer's brief, with what was found and done before it. `--compact` has that summed up if it is too long. */
export async function briefFor(
  steps: Steps,
  { task: phase, prompt: usual, finished }: TaskAtHand<Phase>,
  state: Planned,
): Promise<string | Aborted> {
  const { design, requirements, findings, options, settings } = state;
  const before = new Set(ancestors(design.plan.tasks)(phase.id));
  const earlier = finished().filter(({ id }) => before.has(id));
  const done = earlier.map(({ id, summary, paths }) => `${id} (${paths.join(", ")}): ${summary}`);
  const handOff = blocks(requirements.summary, design.approach, ...findings, ...done);
  const whole = implementerPrompt(state, phase, { usual, handOff });
  const context = settings.config.contextTokens ?? DEFAULT_CONTEXT_TOKENS;
  if (!options.compact || tokensIn(whole) <= COMPACT_ABOVE * context) return whole;

  const summed = await consult(steps.scope("summarizer"), workspaceOf(state), {
    role: "summarizer",
    task: phase.id,
    prompt: summaryPrompt(state, phase, handOff, Math.ceil(context / 20)),
    output: z.object({ summary: z.string().min(1) }),
  });
  return summed.status === "done" ? implementerPrompt(state, phase, { usual, handOff: summed.output.summary }) : summed;
}
