// An `Engine` of ../steps-process.ts.
import { join } from "node:path";
import { createClient } from "@libsql/client";
import { Mastra } from "@mastra/core/mastra";
import { InMemoryStore } from "@mastra/core/storage";
import { createStep, createWorkflow } from "@mastra/core/workflows";
import { LibSQLStore } from "@mastra/libsql";
import { z } from "zod";

const state = z.object({ count: z.number(), entries: z.array(z.string()) });
const schemas = { inputSchema: state, outputSchema: state };

export async function open({ steps, entry, folder }) {
  const client = folder && createClient({ url: `file:${join(folder, "runs.db")}` });
  const storage = client ? new LibSQLStore({ id: "bench", client }) : new InMemoryStore();
  await storage.init();

  const step = createStep({
    id: "step",
    ...schemas,
    execute: async ({ inputData: { count, entries } }) => ({
      count: count + 1,
      entries: entry ? [...entries, entry(count)] : entries,
    }),
  });
  const gate = createStep({
    id: "gate",
    ...schemas,
    execute: async ({ inputData, resumeData, suspend }) => (resumeData ? inputData : suspend({})),
  });
  // A loop is by far Mastra's quickest way to take many steps: distinct ones each make its snapshot longer.
  const counting = createWorkflow({ id: "counting", ...schemas })
    .dountil(step, async ({ inputData }) => inputData.count >= steps)
    .then(gate)
    .commit();
  const workflow = new Mastra({ workflows: { counting }, storage, logger: false }).getWorkflow("counting");
  const run = () => workflow.createRun({ runId: "run" });

  return {
    start: async () => (await (await run()).start({ inputData: { count: 0, entries: [] } })).status === "suspended",
    async finish() {
      const { result } = await (await run()).resume({ step: "gate", resumeData: { option: "stop" } });
      return entry ? result.entries.length : result.count;
    },
    async close() {
      await client?.execute("PRAGMA wal_checkpoint(TRUNCATE)");
      client?.close();
    },
  };
}
