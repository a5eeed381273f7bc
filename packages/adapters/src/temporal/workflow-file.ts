import { mkdtemp, rm, symlink, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { JOB } from "./messages.js";

const SOURCE = `
  const { proxyActivities } = require("@temporalio/workflow");
  exports.${JOB} = (ticket, options) => proxyActivities(options).${JOB}(ticket);
`;

/**
 * Lends a file that holds the workflow, for Temporal's bundler. The workflow only calls its activity, since the run's
 * journal keeps all the state. It is written out here so that it is found wherever this module is bundled to.
 */
export async function withWorkflowFile<T>(use: (path: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), "gatewright-workflow-"));
  try {
    // The bundler looks for the SDK beside the workflow, and the worker's own copy is the one that its sandbox expects.
    const worker = createRequire(import.meta.url).resolve("@temporalio/worker");
    const sdk = createRequire(worker).resolve("@temporalio/workflow");
    await symlink(sdk.slice(0, sdk.lastIndexOf(join("@temporalio", "workflow"))), join(folder, "node_modules"));
    // Without a manifest here, the bundler would obey one that anybody can leave in the shared folder above.
    await writeFile(join(folder, "package.json"), "{}");
    await writeFile(join(folder, "workflow.cjs"), SOURCE);
    return await use(join(folder, "workflow.cjs"));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
