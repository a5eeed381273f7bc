import { type Lease, leaseLost, type Store, unknownRun } from "./store.js";

interface StoredRun {
  lines: string[];
  inbox: Map<string, string>;
  lease?: Lease;
}

/** A store that lasts as long as the process. It is the default, and what tests want. */
export function memoryStore(): Store {
  // Entries are kept as text, so that nobody can change one through an object they still hold.
  const runs = new Map<string, StoredRun>();
  const find = (run: string) => {
    const stored = runs.get(run);
    if (!stored) throw unknownRun(run);
    return stored;
  };

  return {
    async create(run, first) {
      if (runs.has(run)) return false;
      runs.set(run, { lines: [JSON.stringify(first)], inbox: new Map() });
      return true;
    },
    read: async (run) => runs.get(run)?.lines.map((line) => JSON.parse(line)),
    list: async () => [...runs.keys()],
    isLeased: async (run) => runs.get(run)?.lease !== undefined,
    async acquire(run) {
      const stored = find(run);
      if (stored.lease) return undefined;
      const fence = () => {
        if (stored.lease !== lease) throw leaseLost(run);
      };
      const lease: Lease = {
        async append(entries) {
          fence();
          for (const entry of entries) stored.lines.push(JSON.stringify(entry));
        },
        async remove() {
          fence();
          runs.delete(run);
        },
        async release() {
          if (stored.lease === lease) stored.lease = undefined;
        },
      };
      stored.lease = lease;
      return lease;
    },
    async post(run, key, message) {
      const { inbox } = find(run);
      if (inbox.has(key)) return false;
      inbox.set(key, JSON.stringify(message));
      return true;
    },
    inbox: async (run) => new Map([...(runs.get(run)?.inbox ?? [])].map(([key, text]) => [key, JSON.parse(text)])),
  };
}
