import { setTimeout as delay } from "node:timers/promises";
import { GatewrightError } from "@gatewright/core";
import type { Environment } from "@gatewright/core/process";
import { keepParcel, latestParcelOf, type Parcel, readParcel, writeParcel } from "./parcel.js";
import { pin } from "./pins.js";
import { releaseOwner } from "./release.js";
import { remoteGit } from "./remote-git.js";
import { openRepository } from "./repository.js";
import { objectIdSchema } from "./snapshot.js";

const REFS = "refs/gatewright-trees";
/** In a worker's clone: the last parcel that it handled, so that the next fetch need not start from nothing. */
const FETCHED = "refs/gatewright-fetched";
const RESEND_MS = [1000, 4000, 16_000, 60_000];

/** A clone, and the run whose trees are meant. A step's context fits as it is. */
export interface TreePlace {
  cwd?: string;
  env?: Environment;
  run: string;
  /** Who pins what arrives in this clone. The default is the run. */
  owner?: string;
  signal?: AbortSignal;
}

/** A git remote through which trees travel between clones, under `refs/gatewright-trees/RUN/` and nowhere else. */
export interface TreeRemote {
  /** Pushes a parcel, and resolves to the id that fetches it. With `patient`, it goes on trying for over a minute. */
  send(place: TreePlace, parcel: Parcel, options?: { patient?: boolean }): Promise<string>;
  /** Fetches and pins a parcel. With `strict`, git refuses malformed objects, such as a tree that holds `.git`. */
  receive(place: TreePlace, id: string, options?: { strict?: boolean }): Promise<Parcel>;
  /** Fetches and pins all that has been sent for the run. */
  receiveAll(place: TreePlace): Promise<void>;
  /** Deletes the pins and abandoned slots that the owner has in this clone. The remote keeps its copy. */
  release(place: TreePlace): Promise<void>;
  /** The runs that have refs on the remote. */
  runs(place?: Omit<TreePlace, "run">): Promise<string[]>;
  /** Deletes the run's refs on the remote. The objects stay until the remote's own `git gc`. */
  clear(place: TreePlace): Promise<void>;
}

/**
 * `remote` is a URL, a path, or the name of a remote that every clone has. There is no default, because snapshots hold
 * uncommitted work. No message repeats it, so it may hold a credential.
 */
export function treeRemote(remote: string): TreeRemote {
  if (!remote?.trim()) {
    throw new GatewrightError("invalid-input", "Name a git remote for trees to travel through. There is no default.");
  }
  const open = async ({ owner, ...place }: Partial<TreePlace>) => {
    if (place.run !== undefined && !/^[\w-]+$/.test(place.run)) {
      throw new GatewrightError("invalid-input", `${JSON.stringify(place.run)} can't be a run's id.`);
    }
    const repo = await openRepository({ ...place, run: owner ?? place.run });
    return { repo, ...remoteGit(repo, remote, place.signal) };
  };

  return {
    async send(place, parcel, { patient = false } = {}) {
      const { repo, push } = await open(place);
      const id = await writeParcel(repo, parcel);
      const deliver = () => push([`${id}:${REFS}/${place.run}/${id}`]);
      let delivered = deliver();
      for (const ms of patient ? RESEND_MS : []) {
        delivered = delivered.catch(() => delay(ms, undefined, { signal: place.signal }).then(deliver));
      }
      await delivered;
      await keepParcel(repo, id);
      return id;
    },
    async receive(place, id, { strict = false } = {}) {
      if (!objectIdSchema.safeParse(id).success) throw new GatewrightError("invalid-input", "That is no parcel's id.");
      const { repo, fetch } = await open(place);
      await fetch([`${REFS}/${place.run}/${id}`], strict);
      await keepParcel(repo, id);
      return readParcel(repo, id);
    },
    async receiveAll(place) {
      const { repo, list, fetch } = await open(place);
      const sent = await list(`${REFS}/${place.run}/*`);
      if (sent.length === 0) return;
      await fetch(sent.map(({ ref }) => ref));
      // Parcels form chains, so pinning the end of each keeps them all.
      const ends = await repo.git(["merge-base", "--independent", ...sent.map(({ id }) => id)]);
      for (const [index, id] of ends.split("\n").entries()) await (index === 0 ? keepParcel : pin)(repo, id);
    },
    async release(place) {
      const { repo } = await open(place);
      await repo.git(["update-ref", "--no-create-reflog", FETCHED, latestParcelOf(repo)], { accept: "any" });
      await releaseOwner(repo);
    },
    async runs(place = {}) {
      const sent = await (await open(place)).list(`${REFS}/*`);
      return [...new Set(sent.flatMap(({ ref }) => ref.split("/")[2] ?? []))];
    },
    async clear(place) {
      const { list, push } = await open(place);
      const refs = `${REFS}/${place.run}/*`;
      // No local ref matches, so all of the remote's are pruned, however many there are.
      if ((await list(refs)).length > 0) await push([`${refs}:${refs}`], "--prune");
    },
  };
}
