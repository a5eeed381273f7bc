import type { AgentCall, Steps } from "@gatewright/core";
import { openSlot } from "@gatewright/git-guard";
import { agentFailedCard } from "../cards/work.js";
import { messagesFor } from "../text/language.js";
import { type Aborted, aborted, persist } from "./stop.js";
import { gitStep, type Workspace } from "./workspace.js";

type Question<Output> = Omit<AgentCall<Output>, "folder" | "access" | "scope">;

/**
 * Asks a read-only agent, in a slot that holds the base. Whatever it writes there is thrown away. If it fails, an
 * `agent-failed` card offers to try again.
 */
export function consult<Output>(
  steps: Steps,
  { base, language }: Workspace,
  call: Question<Output>,
): Promise<{ status: "done"; output: Output } | Aborted> {
  const say = messagesFor(language);
  return persist<null, { status: "done"; output: Output } | Aborted>(steps, say, null, async (attempt) => {
    const result = await gitStep(attempt, "call", async (repo, { agent, signal }) => {
      await using slot = await openSlot(repo, { use: "read", tree: base.tree, parent: base.head.commit, signal });
      const reply = await agent({ ...call, folder: slot.folder });
      if (!reply.ok) await slot.release({ reuse: false });
      return reply;
    });
    if (result.ok) return { done: { status: "done", output: result.output } };
    const { option } = await attempt.gate("failed", agentFailedCard(say, { role: call.role }, result, false));
    return option === "retry" ? { again: null } : { done: aborted(say) };
  });
}
