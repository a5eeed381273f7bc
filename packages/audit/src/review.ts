import type { AgentCall } from "@gatewright/core";
import { z } from "zod";
import type { Issue } from "./verdict.js";

/**
 * What a reviewing agent answers. It takes any severity word, notes as a text or a list, and `null` for what is
 * optional. It changes nothing, so it also serves as the output schema of a job.
 */
export const reviewSchema = z.object({
  pass: z.boolean().describe("True only if there are no issues"),
  issues: z.array(
    z.object({
      message: z.string().describe("What is wrong, why it matters, and what would put it right"),
      severity: z.string().nullish().describe("critical, major or minor"),
      file: z.string().nullish().describe("The path from the repository's root"),
      line: z.union([z.number(), z.string()]).nullish().describe("The line number after the change"),
    }),
  ),
  notes: z
    .union([z.string(), z.array(z.string())])
    .nullish()
    .describe("What you checked, and how"),
});

/** A reviewing agent's answer, as it gave it. */
export type Review = z.infer<typeof reviewSchema>;

/** The call that reviews one part of a change: fresh, read-only and blind. Add a `folder` for the agent to read. */
export function reviewCall(prompt: string): AgentCall<Review> {
  return { role: "auditor", prompt, access: "read", blind: true, tier: "strong", output: reviewSchema };
}

/** A review's issues and notes, in the form that verdicts have. */
export function readReview({ issues, notes }: Review): { issues: Issue[]; notes: string[] } {
  return {
    issues: issues.map(({ message, severity, file, line }) => {
      const number = Number.parseInt(String(line), 10);
      return {
        message,
        ...(severity && { severity: severityOf(severity.trim()) }),
        ...(file && { file }),
        ...(Number.isSafeInteger(number) && number > 0 && { line: number }),
      };
    }),
    notes: [notes ?? []].flat().filter((note) => note.trim() !== ""),
  };
}

function severityOf(word: string): Issue["severity"] {
  if (/^(critical|block|fatal|severe|p0)/i.test(word)) return "critical";
  return /^(minor|low|nit|info|trivial|style|suggest|note|p[3-9])/i.test(word) ? "minor" : "major";
}
