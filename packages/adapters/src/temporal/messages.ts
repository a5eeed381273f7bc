import { agentFailureSchema, callUsageSchema, describeError, GatewrightError } from "@gatewright/core";
import { z } from "zod";
import { maskSecrets } from "../mask-secrets.js";
import { needSchema } from "./beside-trees.js";
import type { TemporalServer } from "./options.js";

/*
 * Temporal keeps every payload in its history and refuses one over 2 MB. So it gets only ids and usage, and a job's
 * input and output travel in parcels with their trees.
 */

/** Names the workflow and its activity. A change to what they exchange needs a new name. */
export const JOB = "gatewrightJob1";

/** How the ids of a run's workflows start. */
export const jobsOf = (run: string) => `gatewright/${run}/`;

/** What Temporal gives a worker. */
export const ticketSchema = z.object({ run: z.string(), parcel: z.string() });
export type Ticket = z.infer<typeof ticketSchema>;

const outage = agentFailureSchema.optional();

/** The data in the ticket's parcel. During an outage, the job's agent calls get that failure and are not made. */
export const orderSchema = z.object({
  id: z.string(),
  kind: z.string(),
  input: z.unknown().optional(),
  needs: z.array(needSchema),
  outage,
});

/** The data in the parcel that a worker sends back, with any outage that the job met. */
export const resultSchema = z.object({ output: z.unknown().optional(), outage });

/** The agent calls of all attempts so far. Heartbeats and failures carry them too. */
export const callsSchema = z.array(
  z.object({
    role: z.string(),
    task: z.string().optional(),
    usage: callUsageSchema,
    failure: agentFailureSchema.shape.kind.or(z.literal("stopped")).optional(),
  }),
);

/** What a worker gives Temporal. */
export const receiptSchema = z.object({ parcel: z.string(), calls: callsSchema });
export type Receipt = z.infer<typeof receiptSchema>;

/** An error of the SDK's as one of ours. Its message is often general, with the reason in its cause. */
export function temporalFailed(error: unknown, { address, apiKey }: TemporalServer): GatewrightError {
  const cause = error instanceof Error && error.cause ? ` (${describeError(error.cause).message})` : "";
  const reason = maskSecrets(describeError(error).message + cause, [apiKey]);
  return new GatewrightError("remote-failed", `Temporal at ${address} failed: ${reason}. Put that right, then retry.`);
}
