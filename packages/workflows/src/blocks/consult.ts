import type { AgentCall, Steps } from "@gatewright/core";
import { openSlot } from "@gatewright/git-guard";
import { z } from "zod";
import { agentFailedCard } from "../cards/work.js";
import { messagesFor } from "../text/language.js";
import { type Aborted, abortKeepingWork, persist } from "./stop.js";
import { gitStep, type Workspace, withArtifacts } from "./workspace.js";

/** A read-only call. `tree` is what its folder holds, the base by default. */
export type Question<Output> = Omit<AgentCall<Output>, "folder" | "access" | "scope"> & { tree?: string };

/**
 * Asks a read-only agent, in a slot. Whatever it writes there is thrown away. If it fails, an `agent-failed` card
 * offers to try again.
 */
export function consult<Output>(
  steps: Steps,
  { base, language }: Workspace,
  { tree: given = base.tree, ...call }: Question<Output>,
): Promise<{ status: "done"; output: Output } | Aborted> {
  const say = messagesFor(language);
  return persist<null, { status: "done"; output: Output } | Aborted>(steps, say, null, async (attempt) => {
    const result = await gitStep(attempt, "call", async (repo, step) => {
      const tree = await withArtifacts(repo, step, given);
      await using slot = await openSlot(repo, { use: "read", tree, parent: base.head.commit, signal: step.signal });
      const reply = await step.agent({ ...call, folder: slot.folder });
      if (!reply.ok) await slot.release({ reuse: false });
      return reply;
    });
    if (result.ok) return { done: { status: "done", output: result.output } };
    const card = agentFailedCard(say, { role: call.role, task: call.task }, result, false);
    const { option } = await attempt.gate("failed", card);
    return option === "retry" ? { again: null } : { done: await abortKeepingWork(attempt, language) };
  });
}

/** Asks several agents at once, none of whom sees another's answer. An abort stops them all. */
export async function consultAll<Output>(
  steps: Steps,
  workspace: Workspace,
  questions: readonly Question<Output>[],
): Promise<{ status: "done"; outputs: Output[] } | Aborted> {
  const stop = new AbortController();
  const all = steps.scope("all", { signal: stop.signal });
  const outputs: Output[] = [];
  let abort: Aborted | undefined;
  const ask = async (question: Question<Output>, index: number) => {
    const reply = await consult(all.scope(String(index + 1)), workspace, question);
    if (reply.status === "done") {
      outputs[index] = reply.output;
    } else {
      abort = reply;
      stop.abort();
    }
  };
  try {
    await Promise.all(questions.map(ask));
  } catch (error) {
    // An abort makes the other calls reject.
    if (!abort) throw error;
  }
  return abort ?? { status: "done", outputs };
}

const ballotSchema = z.object({
  reason: z.string().describe("The fact that decides it for you"),
  agree: z.boolean().describe("Whether you vote for the motion"),
});

/** How one voter voted. */
export type Ballot<Role extends string = string> = z.infer<typeof ballotSchema> & { role: Role };

/** Takes a secret ballot. The motion is `carried` only by more than half of the votes. */
export async function vote<Role extends string>(
  steps: Steps,
  workspace: Workspace,
  voters: readonly (Omit<Question<unknown>, "output"> & { role: Role })[],
): Promise<{ status: "done"; carried: boolean; ballots: Ballot<Role>[] } | Aborted> {
  const questions = voters.map((voter) => ({ ...voter, output: ballotSchema }));
  const cast = await consultAll(steps, workspace, questions);
  if (cast.status !== "done") return cast;
  const ballots = voters.flatMap(({ role }, index) => {
    const ballot = cast.outputs[index];
    return ballot ? { ...ballot, role } : [];
  });
  return { status: "done", carried: 2 * ballots.filter(({ agree }) => agree).length > ballots.length, ballots };
}
