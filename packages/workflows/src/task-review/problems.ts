import { z } from "zod";

/** What a reviewer finds wrong, each under one of the aspects that it judges. None means that it approves. */
export const problemsOf = (aspects: [string, ...string[]]) =>
  z.array(
    z.object({
      aspect: z.enum(aspects),
      problem: z.string().min(1),
      fix: z.string().min(1).describe("What exactly would put it right"),
    }),
  );

export const spelledOut = (problems: z.infer<ReturnType<typeof problemsOf>>) =>
  problems.map(({ aspect, problem, fix }) => `${aspect}: ${problem} → ${fix}`);
