import type { Steps } from "@gatewright/core";
import { z } from "zod";
import { consult, workspaceFor } from "../blocks/index.js";
import { blocks, bullets, code, offer, section, text } from "../text/index.js";
import { findingOf, numberedList } from "./describe.js";
import { isStop, type Outcome } from "./outcome.js";
import { addFindings } from "./plan-files.js";
import { reviewPrompt } from "./planning-prompts.js";
import type { Planned } from "./state.js";
import { askUntilClear, picked } from "./typed-answers.js";
import { wordsFor } from "./words.js";

const noteSchema = z.object({
  aspect: z.enum(["architecture", "edge-cases", "security", "performance", "assumptions", "executability"]),
  note: z.string().min(1),
});

const reviewSchema = z
  .object({
    verdict: z.enum(["APPROVED", "APPROVED_WITH_NOTES", "NEEDS_REVISION"]),
    notes: z.array(noteSchema).default([]),
  })
  .refine(({ verdict, notes }) => verdict !== "NEEDS_REVISION" || notes.length > 0, "Say in a note what must change");

/** Whether an approval has notes is a fact, whichever word the reviewer chose. */
function verdictOf({ verdict, notes }: z.infer<typeof reviewSchema>) {
  if (verdict === "NEEDS_REVISION") return verdict;
  return notes.length > 0 ? "APPROVED_WITH_NOTES" : "APPROVED";
}

/** Stage 3.5. The reviewer edits nothing, and the person decides. A `change` in the result sends it back to stage 3. */
export async function reviewPlan(steps: Steps, state: Planned): Promise<Outcome<Planned>> {
  const say = wordsFor(state.settings.language);
  const { review: words } = say.flow;
  const call = {
    role: "plan-reviewer",
    tier: "strong",
    prompt: reviewPrompt(state),
    output: reviewSchema,
  } as const;
  const review = await consult(steps.scope("reviewer"), workspaceFor(state), call);
  if (review.status !== "done") return review;
  const verdict = verdictOf(review.output);
  const notes = review.output.notes.map(({ aspect, note }) => `${words.aspects[aspect]}: ${note}`);

  const ruling = await askUntilClear(steps.scope("ruling"), {
    card: {
      kind: "plan-review",
      title: words.title(verdict),
      body: numberedList(notes.map(text)) || words.noNotes,
      subject: { ...review.output, verdict },
      options: offer(say, {
        "apply-notes": verdict === "APPROVED_WITH_NOTES" && "optional",
        revise: verdict === "APPROVED" ? "required" : "optional",
        continue: true,
        abort: true,
      }),
    },
    hint: say.flow.pickFrom(notes.length),
    read(option, typed): { taken: string[]; change?: string } | undefined {
      if (option === "revise") return { taken: notes, change: blocks(typed, ...notes) };
      if (option === "continue") return { taken: [] };
      const taken = typed.trim() === "" ? notes : picked(notes, typed);
      return taken && { taken };
    },
  });
  if (isStop(ruling)) return ruling;
  const finding = findingOf(say, "3.5", blocks(code(verdict), section(words.taken, bullets(ruling.taken))));
  return addFindings(steps.scope("findings"), { ...state, change: ruling.change }, finding);
}
