import { loadPeer } from "@gatewright/core";
import { temporalFailed } from "./messages.js";
import { serverOf, type TemporalServer } from "./options.js";

// No exported declaration may lead here, so that the package builds, types included, where the SDK is not installed.

/** Connects as a client. The caller closes `connection`, and `failed` turns an error of the SDK's into one of ours. */
export async function connectClient(server: TemporalServer) {
  const { namespace, connection: settings } = serverOf(server);
  const sdk = await loadPeer(import("@temporalio/client"), "Sending jobs to Temporal", ["@temporalio/client"]);
  const failed = (error: unknown) => Promise.reject(temporalFailed(error, server));
  const connection = await sdk.Connection.connect(settings).catch(failed);
  return { sdk, connection, client: new sdk.WorkflowClient({ connection, namespace }), failed };
}
