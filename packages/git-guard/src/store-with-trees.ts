import type { Lease, Store } from "@gatewright/core";
import { latestParcelOf, lookUp } from "./parcel.js";
import { openRepository } from "./repository.js";
import type { TreePlace, TreeRemote } from "./tree-remote.js";

const OBJECT_ID = /(?<![0-9a-f])(?:[0-9a-f]{64}|[0-9a-f]{40})(?![0-9a-f])/g;

/** Where `storeWithTrees` keeps trees, and the clone that this process works in. */
export interface StoreWithTreesOptions extends Pick<TreePlace, "cwd" | "env"> {
  remote: TreeRemote;
}

/**
 * A store whose runs can be taken up in any clone. A pinned tree is pushed before the first entry that names it is
 * stored, and taking a run's lease fetches its trees. They leave the remote when the run is discarded, or has finished
 * and dropped its pins.
 */
export function storeWithTrees(store: Store, { remote, cwd, env }: StoreWithTreesOptions): Store {
  return {
    create: (run, first) => store.create(run, first),
    read: (run) => store.read(run),
    readEnds: store.readEnds?.bind(store),
    list: () => store.list(),
    isLeased: (run) => store.isLeased(run),
    post: (run, key, message) => store.post(run, key, message),
    inbox: (run) => store.inbox(run),
    async acquire(run) {
      const lease = await store.acquire(run);
      try {
        return lease && (await withTrees(lease, remote, { cwd, env, run }));
      } catch (error) {
        await lease?.release();
        throw error;
      }
    },
  };
}

async function withTrees(lease: Lease, remote: TreeRemote, place: TreePlace): Promise<Lease> {
  const repo = await openRepository(place);
  await remote.receiveAll(place);
  const sent = new Set<string>();
  let held = true;

  const sendNamedIn = async (entries: readonly unknown[]) => {
    const named = [...new Set(JSON.stringify(entries).match(OBJECT_ID))].filter((id) => !sent.has(id));
    if (named.length === 0) return;
    // Only what the run has pinned may leave. An id that merely occurs in some text could be any private commit.
    const pins = named.map((id) => `refs/gatewright/${place.run}/${id}`);
    const objects = (await lookUp(repo, pins)).flatMap((object) => object?.id ?? []);
    // Giving up loses paid work, so a remote that has taken a push before is given time to come back.
    if (objects.length > 0) await remote.send(place, { data: null, objects }, { patient: sent.size > 0 });
    for (const id of objects) sent.add(id);
  };

  return {
    async append(entries) {
      if (held) await sendNamedIn(entries);
      await lease.append(entries);
      if (!entries.some(isFinish)) return;
      const [stillPinned] = await lookUp(repo, [latestParcelOf(repo)]);
      // The run has succeeded whether or not this does. Discarding it tries again, and reports a failure.
      if (!stillPinned) await remote.clear(place).catch(() => {});
    },
    async remove() {
      // An empty append proves the lease, since a driver that has lost it must not delete its successor's trees.
      await lease.append([]);
      await remote.clear(place);
      await lease.remove();
    },
    release() {
      held = false;
      return lease.release();
    },
  };
}

const isFinish = (entry: unknown) => Reflect.get(Object(entry), "type") === "run-finished";
