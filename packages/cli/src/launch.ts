import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { progressPrinter, terminalAsk } from "@gatewright/adapters/terminal";
import {
  describeError,
  GatewrightError,
  type Host,
  type JournalEvent,
  parseOrThrow,
  type RunView,
  type Workflow,
} from "@gatewright/core";
import { align, flow, skein, skeinStart, slimTask, taskReview } from "@gatewright/workflows";
import { z } from "zod";
import { teamSchema } from "./agents.js";
import type { Invocation } from "./command.js";
import { deploymentSchema } from "./deployment.js";
import { usageError } from "./usage.js";

const metaSchema = deploymentSchema.extend({
  /** A workflow's name, or the absolute path of its module. */
  workflow: z.string(),
  team: teamSchema,
  concurrency: z.number().optional(),
  language: z.string(),
  slug: z.string(),
  /** The same for two runs of the same task. */
  task: z.string(),
  /** A model started this run, and has a shell. So a command line answers for a person only at a terminal. */
  relayed: z.boolean().optional(),
  /** On the run that only asks what to do about an unfinished one: that one's id, and the input for starting again. */
  instead: z.object({ of: z.string(), input: z.unknown(), budget: z.record(z.string(), z.number()) }).optional(),
});

/** What the command line stores with a run, so that later commands need no flags. It never holds a credential. */
export type Meta = z.infer<typeof metaSchema>;

export function metaOf({ run, meta }: RunView): Meta {
  if (meta === undefined) {
    throw new GatewrightError("unknown-workflow", `Run ${run} was started by another program. Resume it from there.`);
  }
  return parseOrThrow(metaSchema, meta, {
    code: "unknown-workflow",
    what: `What the command line stored with run ${run}`,
  });
}

export const hasEnded = ({ status }: RunView) => status === "done" || status === "aborted";

export const newRunId = (slug: string) => `${slug}-${randomBytes(3).toString("hex")}`;

const builtIn = new Map<string, Workflow>(
  [slimTask, taskReview, align, flow, skein, skeinStart].map((each) => [each.name, each]),
);

export const isBuiltIn = (name: string) => builtIn.has(name);

/** A built-in workflow by name, or the default export of the module at a path. */
export async function loadWorkflow(name: string): Promise<Workflow> {
  const known = builtIn.get(name);
  if (known) return known;
  if (!existsSync(name)) {
    throw usageError(
      `There is no workflow "${name}". Give ${[...builtIn.keys()].join(", ")}, or the path of a module.`,
    );
  }
  const { default: exported } = await import(pathToFileURL(resolve(name)).href).catch((cause: unknown) => {
    const { message } = describeError(cause);
    const advice = message.startsWith("Cannot find package")
      ? "\nInstall it in the module's own project. A global install of gatewright gives only the command."
      : "";
    throw new GatewrightError("unknown-workflow", `Could not load ${name}: ${message}${advice}`, { cause });
  });
  if (typeof exported?.handlers === "object" && typeof exported.start === "string") return exported;
  const message = `${name} has no workflow as its default export. Export what defineWorkflow(…).implement(…) returns.`;
  throw new GatewrightError("unknown-workflow", message);
}

export const atTerminal = () => process.stdin.isTTY && process.stderr.isTTY;

/** What the command line plugs into a run. Cards are asked only where there is a person to ask. */
export function hostFor(
  { flags, signal, relay }: Invocation,
  { language, concurrency }: Meta,
  { agent, executor, earlier }: Pick<Host, "agent" | "executor"> & { earlier?: JournalEvent[] },
): Host {
  const host = { agent, executor, signal, language, limit: concurrency };
  if (relay) return { ...host, ...relay };
  const ask = !flags.json && atTerminal() ? terminalAsk({ language }) : undefined;
  return { ...host, ask, onEvent: progressPrinter({ output: process.stderr, language, earlier }) };
}
