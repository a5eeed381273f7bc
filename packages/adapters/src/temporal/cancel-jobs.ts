import { connectClient } from "./client.js";
import { jobsOf } from "./messages.js";
import type { TemporalServer } from "./options.js";

/**
 * Cancels the jobs that a dead driver has left running, and does not wait for them. A live driver stops its own.
 * They are found through Temporal's list of workflows, which may lack one that began a moment ago.
 */
export async function cancelJobs(server: TemporalServer, run: string): Promise<void> {
  const { sdk, connection, client, failed } = await connectClient(server);
  const query = `WorkflowId STARTS_WITH ${JSON.stringify(jobsOf(run))} AND ExecutionStatus = "Running"`;
  const unlessEnded = (error: unknown) => error instanceof sdk.WorkflowNotFoundError || Promise.reject(error);
  try {
    for await (const { workflowId } of client.list({ query })) {
      // The server's own comparison may ignore case, or take "_" for any character.
      if (workflowId.startsWith(jobsOf(run))) await client.getHandle(workflowId).cancel().catch(unlessEnded);
    }
  } catch (error) {
    await failed(error);
  } finally {
    await connection.close();
  }
}
