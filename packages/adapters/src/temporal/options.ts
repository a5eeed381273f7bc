import { GatewrightError, type JobHandler, type StepContext } from "@gatewright/core";

type Place = Pick<StepContext, "cwd" | "env" | "run"> & { owner?: string; signal?: AbortSignal };

interface Parcel {
  data: unknown;
  objects: readonly string[];
}

/** What carries jobs and their trees between clones. `treeRemote`, from git-guard, makes one and documents it. */
export interface Courier {
  send(place: Place, parcel: Parcel, options?: { patient?: boolean }): Promise<string>;
  receive(place: Place, id: string, options?: { strict?: boolean }): Promise<Parcel>;
  release(place: Place): Promise<void>;
  runs(place: Omit<Place, "run">): Promise<string[]>;
}

/** How to reach Temporal. */
export interface TemporalServer {
  /** The Temporal server, as `host:port`. */
  address: string;
  /** The default is `default`. */
  namespace?: string;
  /** Turns TLS on, as `apiKey` also does. Certificates and keys are in PEM. */
  tls?: boolean | { serverRootCACertificate?: Uint8Array; clientCertPair?: { crt: Uint8Array; key: Uint8Array } };
  apiKey?: string;
}

/** What a coordinator and its workers must agree on. */
export interface TemporalOptions extends TemporalServer {
  /** The default is `gatewright`. Give each tree remote a queue of its own. */
  taskQueue?: string;
  remote: Courier;
  /** The kinds of job, such as `jobHandlers`. Their schemas say which values are trees that have to travel. */
  handlers: readonly JobHandler[];
  /** Hears of trouble that does not stop the work, such as a queue with no workers. */
  onWarning?(text: string): void;
}

/** The settings for the SDK, checked and with their defaults. */
export function serverOf(options: TemporalServer & Pick<TemporalOptions, "taskQueue">) {
  const { address, namespace = "default", taskQueue = "gatewright", tls, apiKey } = options;
  // The SDK takes no address for localhost, and repeats a wrong one in its messages.
  if (!/^([\w.-]+|\[[\da-f:]+\])(:\d+)?$/i.test(address ?? "")) {
    throw new GatewrightError("invalid-input", "Give Temporal's address as host:port, such as 127.0.0.1:7233.");
  }
  return { connection: { address, tls, apiKey }, namespace, taskQueue };
}
