import type { RunView } from "@gatewright/core";
import { z } from "zod";
import type { Project } from "./command.js";
import { type Flags, usageError } from "./usage.js";

/** What a run remembers of other machines. The store's URL and the tree remote may hold credentials, so never those. */
export const deploymentSchema = z.object({
  /** Where a run in a shared store began: the clone's id, and commits that other clones of that repository have. */
  origin: z.object({ clone: z.string(), commits: z.array(z.hex()) }).optional(),
  /** Its snapshots go to a tree remote. */
  trees: z.boolean().optional(),
  temporal: z
    .object({ address: z.string(), namespace: z.string().optional(), taskQueue: z.string().optional() })
    .optional(),
});

export type Deployment = z.infer<typeof deploymentSchema>;

/** Empty for a run on one machine, and for another program's. */
export const deploymentOf = ({ meta }: RunView): Deployment => deploymentSchema.safeParse(meta).data ?? {};

export const queueIn = ({ temporal: address, namespace, "task-queue": taskQueue }: Flags): Deployment["temporal"] =>
  address === undefined ? undefined : { address, namespace, taskQueue };

/** A command to suggest for a run. Where no variable gives its store or its tree remote, a placeholder stands for it. */
export function commandFor(view: RunView, command: string, ...args: string[]): string {
  const { origin, trees } = deploymentOf(view);
  const storage = [
    origin && !process.env.GATEWRIGHT_STORE && "--store URL",
    trees && !process.env.GATEWRIGHT_TREES && "--trees REMOTE",
  ];
  return ["gatewright", command, view.run, ...args, ...storage].filter(Boolean).join(" ");
}

/** Without its remote, a run's new snapshots would be missing there, and its old ones would stay for ever. */
export function assertHasRemote({ remote }: Project, view: RunView): void {
  if (remote || !deploymentOf(view).trees) return;
  throw usageError(
    `Run ${view.run} keeps its snapshots on a git remote. Give it with --trees, or set GATEWRIGHT_TREES.`,
  );
}
