import { defineWorkflow } from "@gatewright/core";
import { z } from "zod";
import { offer } from "./cards/options.js";
import { messagesFor } from "./text/language.js";
import { code } from "./text/markdown.js";

/**
 * One card, for a host that is asked to start a task which has an unfinished run: resume that, restart, or stop.
 * It is a workflow so that the question can wait, like any other, for an answer from another process.
 */
export const unfinishedRun = defineWorkflow({
  name: "unfinished-run",
  version: 1,
  start: "choose",
  output: z.enum(["resume", "restart"]),
  phases: {
    choose: { input: z.object({ run: z.string(), phase: z.string(), language: z.string().optional() }), next: [] },
  },
}).implement({
  async choose(ctx, { run, phase, language }) {
    const say = messagesFor(language);
    const { option } = await ctx.gate("unfinished-run", {
      title: say.unfinished.title,
      body: say.unfinished.body(code(run), code(phase)),
      subject: { run, phase },
      options: offer(say, { resume: true, restart: true, abort: true }),
    });
    return option === "abort" ? ctx.abort(say.stopped.byChoice) : ctx.done(option);
  },
});
