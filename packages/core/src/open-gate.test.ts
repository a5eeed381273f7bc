import { expect, test, vi } from "vitest";
import { z } from "zod";
import { answer, defineWorkflow, memorySteps, memoryStore, readEvents, readRun, resume, run } from "./index.js";
import { deferred, onePhase, person } from "./one-phase.fixture.js";

const yesNo = { title: "Go?", options: ["yes", "no"] };

async function waitingRun(workflow, options = {}) {
  const store = memoryStore();
  const view = await run(workflow, { input: undefined, id: "r", store, ...options });
  const reply = (card, option, more = {}) => answer(store, { run: "r", card: card.id, option, by: person, ...more });
  return { store, view, reply, goOn: (more = {}, flow = workflow) => resume(flow, { id: "r", store, ...more }) };
}

test("an open gate stops the phase where no catch or finally can carry on", async () => {
  const carriedOn = vi.fn();
  const { view, goOn, store } = await waitingRun(
    onePhase((ctx) => ctx.gate("go", yesNo).then(carriedOn, carriedOn).finally(carriedOn)),
  );
  expect(view).toMatchObject({ status: "waiting", phase: "main", cards: [{ kind: "go", title: "Go?" }] });

  const before = await store.read("r");
  expect((await goOn()).cards).toEqual(view.cards);
  expect(await store.read("r")).toEqual(before);
  expect(carriedOn).not.toHaveBeenCalled();
});

test("only a listed option passes, with its text, and it is recorded with who gave it", async () => {
  const options = ["yes", { id: "revise", label: "Revise", text: "required" }];
  const { view, reply, goOn, store } = await waitingRun(onePhase((ctx) => ctx.gate("go", { title: "Go?", options })));
  const [card] = view.cards;

  for (const option of ["", "YES", "looks good"]) {
    await expect(reply(card, option)).rejects.toMatchObject({ code: "unknown-option" });
  }
  await expect(reply(card, "revise", { text: " " })).rejects.toMatchObject({ code: "text-required" });
  await expect(reply({ id: "nope" }, "yes")).rejects.toMatchObject({ code: "unknown-card" });
  expect((await goOn()).status).toBe("waiting");

  await reply(card, "revise", { text: "shorter" });
  await expect(reply(card, "yes")).rejects.toMatchObject({ code: "stale-card" });
  expect(await readRun(store, "r")).toMatchObject({ status: "interrupted", cards: [] });
  expect((await goOn()).result).toEqual({ option: "revise", text: "shorter", by: person });
});

test("an answer put straight into the store is still checked", async () => {
  const { view, goOn, store } = await waitingRun(onePhase((ctx) => ctx.gate("go", yesNo)));
  await store.post("r", view.cards[0].id, { option: "whatever", by: person });
  expect(await goOn()).toMatchObject({ status: "failed", error: { code: "unknown-option" } });
});

test("an answer counts for that content only", async () => {
  const showing = (subject) => onePhase((ctx) => ctx.gate("go", { ...yesNo, subject }));
  const { view, reply, goOn } = await waitingRun(showing({ tree: "a" }));
  await reply(view.cards[0], "yes");

  const changed = await goOn({}, showing({ tree: "b" }));
  expect(changed).toMatchObject({ status: "waiting", cards: [{ subject: { tree: "b" } }] });
  expect((await goOn({}, showing({ tree: "c" }))).cards).toMatchObject([{ subject: { tree: "c" } }]);
  await expect(reply(changed.cards[0], "yes")).rejects.toMatchObject({ code: "stale-card" });
});

test("an answer counts for that visit only, even when the content is the same", async () => {
  const twice = defineWorkflow({
    name: "twice",
    version: 1,
    start: "ask",
    output: z.null(),
    phases: { ask: { input: z.undefined(), next: ["ask"] } },
  }).implement({
    ask: async (ctx) => ((await ctx.gate("go", yesNo)).option === "yes" ? ctx.goto("ask", undefined) : ctx.done(null)),
  });
  const { view, reply, goOn } = await waitingRun(twice);
  await reply(view.cards[0], "yes");
  expect((await goOn()).status).toBe("waiting");
  await expect(reply(view.cards[0], "yes")).rejects.toMatchObject({ code: "stale-card" });
});

test("a gate that lost a race against time stays lost, whoever answers it afterwards", async () => {
  const { view, reply, goOn } = await waitingRun(
    onePhase(async (ctx) => {
      const choice = await Promise.race([ctx.gate("deploy", yesNo), ctx.sleep("deadline", 5)]);
      return choice ? "deployed" : ctx.gate("expired", yesNo);
    }),
  );
  await reply(view.cards[0], "yes");
  expect(await goOn()).toMatchObject({ status: "waiting", cards: [{ kind: "expired" }] });
});

test("each answer reaches its own gate, and the run waits for the other", async () => {
  const { view, reply, goOn } = await waitingRun(
    onePhase((ctx) => Promise.all(["a", "b"].map(async (key) => (await ctx.scope(key).gate("go", yesNo)).option))),
  );
  await reply(view.cards[1], "no");
  expect(await goOn()).toMatchObject({ status: "waiting", cards: [view.cards[0]] });
  await reply(view.cards[0], "yes");
  expect((await goOn()).result).toEqual(["yes", "no"]);
});

test("a run does not wait while a step runs, and takes an answer from outside meanwhile", async () => {
  const store = memoryStore();
  const step = deferred();
  const workflow = onePhase(async (ctx) => {
    const slow = ctx.step("slow", () => step.promise);
    step.resolve((await ctx.gate("go", yesNo)).option);
    return slow;
  });
  const live = run(workflow, { input: undefined, id: "r", store });
  await vi.waitFor(async () => expect((await readRun(store, "r")).cards).toHaveLength(1));
  const { cards } = await readRun(store, "r");
  await answer(store, { run: "r", card: cards[0].id, option: "yes", by: person });
  expect((await resume(workflow, { id: "r", store })).status).toBe("running");
  expect((await live).result).toBe("yes");
});

test("asks are tried in order, and a policy can't pass a gate that needs a person", async () => {
  const policy = () => ({ option: "yes", by: { kind: "policy" } });
  const human = () => ({ option: "no", by: person });
  const outcome = (needsPerson, ask) =>
    waitingRun(
      onePhase(async (ctx) => (await ctx.gate("go", { ...yesNo, needsPerson })).option),
      { ask },
    );

  expect((await outcome(false, [() => "pass", policy, human])).view.result).toBe("yes");
  expect((await outcome(true, [policy, human])).view.result).toBe("no");
  const { view, reply } = await outcome(true, [() => "leave-open", human]);
  expect(view.status).toBe("waiting");
  await expect(reply(view.cards[0], "yes", policy())).rejects.toMatchObject({ code: "person-required" });
});

test("an ask that fails leaves the card open, and lets running work be recorded first", async () => {
  const paid = vi.fn(() => new Promise((resolve) => setTimeout(resolve, 20, "paid")));
  const { view, reply, goOn } = await waitingRun(
    onePhase((ctx) => Promise.all([ctx.step("paid", paid), ctx.gate("go", yesNo)])),
    { ask: () => ({ option: "maybe", by: person }) },
  );
  expect(view).toMatchObject({ status: "failed", error: { code: "unknown-option" } });
  await reply(view.cards[0], "yes");
  expect((await goOn()).status).toBe("done");
  expect(paid).toHaveBeenCalledOnce();
});

test("an ask is withdrawn when the card is answered elsewhere", async () => {
  const store = memoryStore();
  const withdrawn = vi.fn();
  const ask = async (card, { signal }) => {
    signal.addEventListener("abort", withdrawn);
    await answer(store, { run: "r", card: card.id, option: "no", by: person });
    return new Promise(() => {});
  };
  const view = await run(
    onePhase((ctx) => ctx.gate("go", yesNo)),
    { input: undefined, id: "r", store, ask },
  );
  expect(view.result.option).toBe("no");
  expect(withdrawn).toHaveBeenCalledOnce();
});

test("stopping a scope, or leaving the phase, voids its cards", async () => {
  const { store } = await waitingRun(
    onePhase(async (ctx) => {
      const stop = new AbortController();
      const scoped = ctx.scope("task", { signal: stop.signal }).gate("go", yesNo);
      ctx.gate("forgotten", yesNo);
      await ctx.step("later", () => new Promise((resolve) => setTimeout(resolve, 5)));
      stop.abort("enough");
      await expect(scoped).rejects.toBe("enough");
    }),
  );
  const types = (await readEvents(store, "r")).map(({ type }) => type);
  expect(types.slice(-3)).toEqual(["card-voided", "card-voided", "run-finished"]);
});

test("a scope that is stopped by a replayed answer voids its card", async () => {
  const { view, reply, goOn } = await waitingRun(
    onePhase(async (ctx) => {
      const stop = new AbortController();
      const scoped = ctx.scope("task", { signal: stop.signal }).gate("go", yesNo);
      await Promise.race([scoped, ctx.gate("stop", yesNo)]);
      stop.abort();
      await ctx.gate("next", yesNo);
    }),
  );
  await reply(view.cards[1], "yes");
  expect((await goOn()).cards).toMatchObject([{ kind: "next" }]);
});

test("outside a run, a gate is answered by its ask or throws", async () => {
  const answered = await memorySteps({ ask: () => ({ option: "yes", by: person }) }).gate("go", yesNo);
  expect(answered.option).toBe("yes");
  await expect(memorySteps().gate("go", yesNo)).rejects.toMatchObject({ code: "unanswered" });
});
