import { answer, defineWorkflow, memoryStore, resume, run } from "gatewright";
import { fileStore } from "gatewright/file-store";
import { z } from "zod";
import type { Engine } from "./steps-process.js";

/** A card outlives the process that opened it, in the hands of whoever is to answer it. */
let card = "";

/** gatewright's side of the comparison. */
export const open: Engine = async ({ steps, entry, folder }) => {
  const counting = defineWorkflow({
    name: "counting",
    version: 1,
    start: "count",
    output: z.number(),
    phases: { count: { input: z.null(), next: [] } },
  }).implement({
    async count(ctx) {
      const results = [];
      for (let index = 0; index < steps; index++) {
        results.push(await ctx.step(`step-${index}`, () => entry?.(index) ?? { count: index + 1 }));
      }
      await ctx.gate("stop", { title: "Stop here?", options: ["stop"] });
      return ctx.done(results.length);
    },
  });
  const host = { id: "run", store: folder ? fileStore(folder) : memoryStore() };

  return {
    async start() {
      const { status, cards } = await run(counting, { ...host, input: null });
      card = cards[0]?.id ?? "";
      return status === "waiting";
    },
    async finish() {
      await answer(host.store, { run: host.id, card, option: "stop", by: { kind: "person" } });
      const outcome = await resume(counting, host);
      return outcome.status === "done" ? outcome.result : 0;
    },
    close() {},
  };
};
