import { checkReceipt, type ReceiptCheck } from "@gatewright/audit";
import { openRepository, type RepositoryOptions, readCommit } from "@gatewright/git-guard";

/**
 * Checks that a commit holds exactly the change that its receipt says was audited, plus the evidence files that it
 * names. That shows consistency; who made the commit is for commit signing to show.
 */
export async function verifyCommit(
  ref = "HEAD",
  options: Pick<RepositoryOptions, "cwd" | "env"> = {},
): Promise<ReceiptCheck & { commit: string }> {
  const { commit, ...content } = await readCommit(await openRepository(options), ref);
  return { commit, ...checkReceipt(content) };
}
