import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { scratchFolder } from "../../../test/scratch.js";
import { fileStore } from "./file-store.js";
import { answer, cancel, listRuns, readRun, resume, run } from "./index.js";
import { onePhase } from "./one-phase.fixture.js";

test("a list made from the ends of journals is the one that whole journals give", async () => {
  const actions = fc.array(fc.constantFrom("answer", "answer-and-resume", "resume", "cancel"), { maxLength: 4 });
  const sizes = fc.array(fc.constantFrom(0, 3000, 40_000), { minLength: 1, maxLength: 3 });
  const property = fc.asyncProperty(sizes, actions, fc.boolean(), async (sizes, actions, fails) => {
    const workflow = onePhase(async (ctx) => {
      await Promise.all(
        sizes.map((size, index) => ctx.gate(`gate-${index}`, { title: "字".repeat(size), options: ["go"] })),
      );
      if (fails) throw new Error("Broken");
    });
    const host = { id: "run", store: fileStore(scratchFolder()) };
    await run(workflow, { ...host, input: null, meta: "m".repeat(sizes[0]), budget: { calls: 3 } });
    for (const action of actions) {
      const { cards, status } = await readRun(host.store, "run");
      if (action.startsWith("answer") && cards[0])
        await answer(host.store, { run: "run", card: cards.at(-1).id, option: "go", by: { kind: "person" } });
      if (action.endsWith("resume")) await resume(workflow, host);
      if (action === "cancel" && status !== "done" && status !== "aborted") await cancel(host.store, "run");
    }
    const whole = await readRun(host.store, "run");
    const read = vi.spyOn(host.store, "read");
    const crowded = { ...host.store, list: async () => Array(101).fill("run") };
    expect([(await listRuns(crowded))[0], read.mock.calls]).toEqual([whole, []]);
    expect(await listRuns(host.store)).toEqual([whole]);
    expect(read.mock.calls).toEqual([["run"]]);
  });
  await fc.assert(property, { seed: 11, numRuns: 20 });
});
