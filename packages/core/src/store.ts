import { GatewrightError } from "./errors.js";

/**
 * Where journals live. A store keeps JSON and gives it no meaning. `storeContract`, from the `testing` subpath,
 * checks every rule below.
 */
export interface Store {
  /** Makes a run with its first entry, atomically. Resolves to false, changing nothing, if the id is taken. */
  create(run: string, first: unknown): Promise<boolean>;
  /** Every whole entry so far, or `undefined` for an unknown run. Anyone may read at any time. */
  read(run: string): Promise<unknown[] | undefined>;
  /**
   * The first entry and the last `count`, which lets a list of runs skip the middle of their journals. It may always
   * resolve to `undefined`, and the run is then read whole.
   */
  readEnds?(run: string, count: number): Promise<{ first: unknown; last: unknown[] } | undefined>;
  /** The ids of all runs, in any order. */
  list(): Promise<string[]>;
  /** Makes the caller the run's one driver. Resolves to `undefined` while there is another; throws `unknown-run`. */
  acquire(run: string): Promise<Lease | undefined>;
  /** Whether a live driver holds the run. */
  isLeased(run: string): Promise<boolean>;
  /** Leaves a message for the driver, from anywhere and with no lease. The first under a key wins, and gets true. */
  post(run: string, key: string, message: unknown): Promise<boolean>;
  /** All messages posted to the run, by key. */
  inbox(run: string): Promise<Map<string, unknown>>;
}

/** The right to write one run. It ends with `release`, or when its holder dies; from then on writes are refused. */
export interface Lease {
  /** Resolves once the entries are durable. The caller waits for one append before it starts the next. */
  append(entries: readonly unknown[]): Promise<void>;
  /** Deletes the run and its inbox. The lease must still be released. */
  remove(): Promise<void>;
  /** Safe to call twice. */
  release(): Promise<void>;
}

/** Ids name files and git refs, so they are kept to what is safe in both. */
export function isRunId(id: string): boolean {
  return /^[a-z0-9][\w-]{0,99}$/i.test(id);
}

export function unknownRun(run: string): GatewrightError {
  return new GatewrightError("unknown-run", `There is no run ${JSON.stringify(run)}.`);
}

export function leaseLost(run: string): GatewrightError {
  return new GatewrightError("lease-lost", `This process no longer drives run ${run}, so it may not write to it.`);
}
