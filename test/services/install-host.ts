// A host that the install tests copy into a project outside the checkout, compile there, and run.
import { defineWorkflow, GatewrightError, run } from "gatewright";
import { claudeCode } from "gatewright/adapters/claude-code";
import { traceRuns } from "gatewright/adapters/otel";
import { postgresStore } from "gatewright/adapters/postgres";
import { temporalExecutor } from "gatewright/adapters/temporal";
import { schedule } from "gatewright/dag";
import { fileStore } from "gatewright/file-store";
import { treeRemote } from "gatewright/git-guard";
import { jobHandlers, slimTask } from "gatewright/workflows";
import { z } from "zod";

const measure = defineWorkflow({
  name: "measure",
  version: 1,
  start: "count",
  output: z.number(),
  phases: { count: { input: z.array(z.string()), next: [] } },
}).implement({
  async count(ctx, ids) {
    const tasks = ids.map((id) => ({ id }));
    const { outcomes } = await schedule(tasks, ({ id }) => id, { steps: ctx.scope("tasks") });
    return ctx.done(outcomes.size);
  },
});

/** Never called. It would not compile if the types had decayed to `any` on their way into the package. */
export async function misuse() {
  // @ts-expect-error: the host's own schema says what the input is
  await run(measure, { input: 1 });
  // @ts-expect-error: and so does a built-in one
  await run(slimTask, { input: { task: 1 } });
}

const needOptionalPeers = [
  async () => claudeCode(),
  async () => traceRuns(),
  () => postgresStore("postgres://127.0.0.1:1/none"),
  () => temporalExecutor({ address: "127.0.0.1:1", remote: treeRemote("none.git"), handlers: jobHandlers }),
];
const refusals = needOptionalPeers.map((use) =>
  use().catch((error) => error instanceof GatewrightError && error.message),
);
const outcome = await run(measure, { input: ["one", "two"], store: fileStore("runs") });
console.log(JSON.stringify({ outcome, refusals: await Promise.all(refusals) }));
