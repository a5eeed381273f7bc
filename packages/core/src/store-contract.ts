import assert from "node:assert/strict";
import type { Lease, Store } from "./store.js";

async function started(store: Store): Promise<Lease> {
  await store.create("run", { n: 0 });
  const lease = await store.acquire("run");
  assert.ok(lease, "a run that nobody drives can be acquired");
  return lease;
}

async function leased(store: Store, use: (lease: Lease) => Promise<void>): Promise<void> {
  const lease = await started(store);
  await use(lease).finally(() => lease.release());
}

const race = <T>(attempt: (n: number) => Promise<T>) => Promise.all(Array.from({ length: 8 }, (_, n) => attempt(n)));

/**
 * The rules that every `Store` must keep, by name. Each takes a new, empty store and rejects if the rule is broken,
 * so they fit any test runner:
 *
 * ```ts
 * for (const [rule, check] of Object.entries(storeContract)) test(rule, () => check(myStore()));
 * ```
 */
export const storeContract: Record<string, (store: Store) => Promise<void>> = {
  async "an unknown run reads as nothing, and can't be acquired or posted to"(store) {
    assert.equal(await store.read("absent"), undefined);
    assert.equal(await store.isLeased("absent"), false);
    assert.deepEqual(await store.list(), []);
    await assert.rejects(store.acquire("absent"), { code: "unknown-run" });
    await assert.rejects(store.post("absent", "key", {}), { code: "unknown-run" });
  },

  async "of several creations at once, one wins and its entry stays"(store) {
    const won = await race((n) => store.create("run", { n }));
    assert.equal(won.filter(Boolean).length, 1);
    assert.deepEqual(await store.read("run"), [{ n: won.indexOf(true) }]);
  },

  async "runs are listed and kept apart"(store) {
    await store.create("a", { name: "a" });
    await store.create("b", { name: "b" });
    await store.post("a", "key", 1);
    assert.deepEqual((await store.list()).sort(), ["a", "b"]);
    assert.deepEqual(await store.read("b"), [{ name: "b" }]);
    assert.deepEqual(await store.inbox("b"), new Map());
  },

  "entries come back in order and unchanged, also while the run is live": (store) =>
    leased(store, async (lease) => {
      const awkward = { text: "line\nbreak \u2028 中文 \0 \ud800", nested: [null, 1.5, { deep: true }] };
      const given = structuredClone(awkward);
      await lease.append([{ n: 1 }, given]);
      given.text = "changed afterwards";
      await lease.append([{ n: 3 }]);
      assert.deepEqual(await store.read("run"), [{ n: 0 }, { n: 1 }, awkward, { n: 3 }]);
    }),

  "a store that gives a journal's ends gives its first entry and its latest, in order": (store) =>
    leased(store, async (lease) => {
      const givesEnds = async (count: number, last: unknown[]) => {
        const ends = await store.readEnds?.("run", count);
        if (ends) assert.deepEqual(ends, { first: { n: 0 }, last });
      };
      assert.equal(await store.readEnds?.("absent", 1), undefined);
      await givesEnds(1, [{ n: 0 }]);
      await lease.append([{ n: 1 }, { n: 2 }, { n: 3 }]);
      await givesEnds(1, [{ n: 3 }]);
      await givesEnds(3, [{ n: 1 }, { n: 2 }, { n: 3 }]);
      await givesEnds(9, [{ n: 0 }, { n: 1 }, { n: 2 }, { n: 3 }]);
    }),

  async "one driver holds a run at a time"(store) {
    await store.create("run", {});
    const leases = (await race(() => store.acquire("run"))).filter((lease) => lease !== undefined);
    const seenAsLeased = await store.isLeased("run");
    await Promise.all(leases.map((lease) => lease.release()));
    assert.equal(leases.length, 1);
    assert.equal(seenAsLeased, true);
    assert.equal(await store.isLeased("run"), false);
  },

  async "a released lease can neither write nor disturb the next one"(store) {
    const stale = await started(store);
    await stale.release();
    await leased(store, async (current) => {
      await assert.rejects(stale.append([{ stale: true }]), { code: "lease-lost" });
      await assert.rejects(stale.remove(), { code: "lease-lost" });
      await stale.release();
      assert.equal(await store.isLeased("run"), true);
      await current.append([{ n: 1 }]);
      assert.deepEqual(await store.read("run"), [{ n: 0 }, { n: 1 }]);
    });
  },

  "the first message under a key wins, also while the run is live": (store) =>
    leased(store, async () => {
      const won = await race((n) => store.post("run", "../card one", { n }));
      assert.equal(won.filter(Boolean).length, 1);
      assert.deepEqual(await store.inbox("run"), new Map([["../card one", { n: won.indexOf(true) }]]));
    }),

  async "removing a run removes its inbox and frees its id"(store) {
    await leased(store, async (lease) => {
      await store.post("run", "key", {});
      await lease.remove();
    });
    assert.deepEqual(await store.list(), []);
    assert.equal(await store.create("run", { again: true }), true);
    assert.deepEqual(await store.inbox("run"), new Map());
  },
};
