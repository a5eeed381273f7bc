import type { Steps } from "@gatewright/core";
import { z } from "zod";
import { consult, workspaceFor } from "../blocks/index.js";
import { blocks, bullets, offer, prose, section } from "../text/index.js";
import type { Outcome } from "./outcome.js";
import { rewritePrompt } from "./planning-prompts.js";
import type { Unplanned } from "./state.js";
import { wordsFor } from "./words.js";

const GOOD_ENOUGH = 8;

const rewriteSchema = z.object({
  score: z.number().min(0).max(10),
  weaknesses: z.array(z.string()).default([]),
  rewrite: z.string().trim().min(1),
});

/** Stage 1. */
export async function rewriteTask(steps: Steps, state: Unplanned): Promise<Outcome<Unplanned>> {
  const say = wordsFor(state.settings.language);
  const { prompt: words } = say.flow;
  const call = { role: "rewriter", prompt: rewritePrompt(state), output: rewriteSchema };
  const rewritten = await consult(steps.scope("rewriter"), workspaceFor(state), call);
  if (rewritten.status !== "done") return rewritten;
  const { score, weaknesses, rewrite } = rewritten.output;
  const { request } = state.requirements;
  const { option, text } = await steps.gate("prompt", {
    title: words.title(score),
    body: blocks(section(words.original, prose(request), bullets(weaknesses)), section(words.rewrite, prose(rewrite))),
    subject: { ...rewritten.output, original: request },
    options: offer(say, {
      "use-rewrite": true,
      "keep-original": score >= GOOD_ENOUGH,
      reword: "required",
      abort: true,
    }),
  });
  if (option === "abort") return option;
  const summary = { "use-rewrite": rewrite, "keep-original": request, reword: text }[option];
  return { ...state, requirements: { ...state.requirements, summary } };
}
