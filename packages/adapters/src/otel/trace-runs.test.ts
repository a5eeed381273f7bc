import { answer, defineWorkflow, memoryStore, readEvents, resume, run } from "@gatewright/core";
import { ROOT_CONTEXT, SpanStatusCode, trace } from "@opentelemetry/api";
import { BasicTracerProvider, InMemorySpanExporter, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-base";
import * as conventions from "@opentelemetry/semantic-conventions/incubating";
import { expect, test } from "vitest";
import { z } from "zod";
import { traceRuns } from "./index.js";

const PRIVATE = "private words";
const usage = { inputTokens: 100, outputTokens: 7, costUsd: 0.5, model: "house-model" };
const call = (role, task) => ({ role, task, prompt: PRIVATE, output: z.object({ text: z.string() }) });

const workflow = defineWorkflow({
  name: "ship",
  version: 1,
  start: "plan",
  output: z.string(),
  phases: { plan: { input: z.string(), next: ["build"] }, build: { input: z.string(), next: [] } },
}).implement(
  {
    async plan(ctx, input) {
      const planned = await ctx.agent("draft", call("planner"));
      if (!planned.ok) throw new Error(PRIVATE);
      return ctx.goto("build", input);
    },
    async build(ctx) {
      const task = ctx.scope("tasks").scope("api#1");
      task.note("started", { kind: "task-started", text: PRIVATE, data: { task: "api" } });
      await task.gate("scope", { title: PRIVATE, body: PRIVATE, options: [{ id: "go", label: PRIVATE }] });
      await task.agent("turn", call("implementer", "api"));
      task.note("finished", { kind: "task-finished", text: PRIVATE, data: { task: "api" } });
      return ctx.done(PRIVATE);
    },
  },
  { onInterrupt: { plan: (ctx) => ctx.gate("again", { title: "Again?", options: ["yes"] }).then(() => undefined) } },
);

const working = async ({ onActivity }) => {
  onActivity(PRIVATE);
  return { ok: true, output: { text: PRIVATE }, usage };
};

/** The real SDK. `take` gives the spans that have ended since it was last called, and fails if any is still open. */
function setUp() {
  const exporter = new InMemorySpanExporter();
  const open = new Set();
  const counter = { onStart: (span) => open.add(span), onEnd: (span) => open.delete(span) };
  const provider = new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter), counter] });
  function take() {
    expect([...open].map(({ name }) => name)).toEqual([]);
    const spans = exporter.getFinishedSpans();
    exporter.reset();
    expect(JSON.stringify(spans.map((s) => [s.name, s.attributes, s.status, s.events]))).not.toContain(PRIVATE);
    const parentOf = (span) => spans.find((other) => other.spanContext().spanId === span.parentSpanContext?.spanId);
    const tree = spans.map((s) => `${parentOf(s)?.name ?? ""} > ${s.name}: ${s.attributes["gatewright.status"]}`);
    return { spans, tree: tree.sort(), named: (name) => spans.find((span) => span.name === name) };
  }
  return { provider, take, host: { id: "r", store: memoryStore(), agent: working, input: PRIVATE } };
}

test.each([true, false])("spans nest across a pause and a resume, with the earlier journal: %s", async (told) => {
  const { provider, take, host } = setUp();
  const onEvent = traceRuns({ provider });
  const { cards } = await run(workflow, { ...host, onEvent });
  expect(take().tree).toEqual([
    " > invoke_workflow ship: waiting",
    "invoke_workflow ship > phase build: waiting",
    "invoke_workflow ship > phase plan: done",
    "phase build > task api: waiting",
    "phase plan > invoke_agent planner: done",
    "task api > card scope: waiting",
  ]);

  // Neither of these drives the run, so no event would end a span that they began.
  await resume(workflow, { ...host, onEvent, budget: { calls: 9 } });
  take();
  await answer(host.store, { run: "r", card: cards[0].id, option: "go", text: PRIVATE, by: { kind: "person" } });
  const earlier = await readEvents(host.store, "r");
  await resume(workflow, { ...host, onEvent: told ? traceRuns({ provider, earlier }) : onEvent });
  const { tree, named, spans } = take();
  const root = told ? "invoke_workflow ship" : "invoke_workflow";
  expect(tree).toEqual([
    ` > ${root}: done`,
    `${root} > phase build: done`,
    "phase build > task api: done",
    ...(told ? ["task api > card scope: done"] : []),
    "task api > invoke_agent implementer: done",
  ]);
  expect(named(root).attributes["gatewright.usage.cost_usd"]).toBe(told ? 1 : undefined);
  expect(named("invoke_agent implementer").attributes).toEqual({
    [conventions.ATTR_GEN_AI_OPERATION_NAME]: conventions.GEN_AI_OPERATION_NAME_VALUE_INVOKE_AGENT,
    [conventions.ATTR_GEN_AI_AGENT_NAME]: "implementer",
    [conventions.ATTR_GEN_AI_REQUEST_MODEL]: "house-model",
    [conventions.ATTR_GEN_AI_USAGE_INPUT_TOKENS]: 100,
    [conventions.ATTR_GEN_AI_USAGE_OUTPUT_TOKENS]: 7,
    "gatewright.cost_usd": 0.5,
    "gatewright.run.id": "r",
    "gatewright.status": "done",
    "gatewright.task.id": "api",
  });
  const ms = ([seconds, nanoseconds]) => seconds * 1000 + Math.round(nanoseconds / 1e6);
  for (const span of spans) {
    expect(ms(span.startTime)).toBeGreaterThanOrEqual(ms(named(root).startTime));
    expect(ms(span.endTime)).toBeLessThanOrEqual(ms(named(root).endTime));
  }
});

test("a failure marks its call, its phase and the run, by kind and not by message", async () => {
  const { provider, take, host } = setUp();
  const agent = async () => ({ ok: false, kind: "refusal", message: PRIVATE });
  await run(workflow, { ...host, agent, onEvent: traceRuns({ provider }) });
  expect(take().spans.map(({ name, status, attributes }) => [name, status.code, attributes["error.type"]])).toEqual([
    ["invoke_agent planner", SpanStatusCode.ERROR, "refusal"],
    ["phase plan", SpanStatusCode.ERROR, "unexpected"],
    ["invoke_workflow ship", SpanStatusCode.ERROR, "unexpected"],
  ]);
});

test("an interruption is no error, and the card that follows it opens no span", async () => {
  const { provider, take, host } = setUp();
  const stop = new AbortController();
  const agent = async () => stop.abort() ?? { ok: false, kind: "crash", message: "" };
  const view = await run(workflow, { ...host, agent, signal: stop.signal, onEvent: traceRuns({ provider }) });
  expect(view.cards).toHaveLength(1);
  const { spans, tree } = take();
  expect(tree).toContain("phase plan > invoke_agent planner: stopped");
  expect(spans.map(({ status }) => status.code)).not.toContain(SpanStatusCode.ERROR);
});

test("runs that share a listener keep apart, under the host's span", async () => {
  const { provider, take, host } = setUp();
  const request = provider.getTracer("host").startSpan("request");
  const onEvent = traceRuns({ provider, parent: trace.setSpan(ROOT_CONTEXT, request) });
  await Promise.all(["one", "two"].map((id) => run(workflow, { ...host, id, onEvent })));
  request.end();
  const { spans, tree } = take();
  expect(tree.filter((line) => line.startsWith("request > invoke_workflow"))).toHaveLength(2);
  const runOf = new Map(spans.map((span) => [span.spanContext().spanId, span.attributes["gatewright.run.id"]]));
  const inner = spans.filter(({ name }) => /^(phase|task|card|invoke_agent)/.test(name));
  expect(inner.map((span) => runOf.get(span.parentSpanContext.spanId))).toEqual(
    inner.map(({ attributes }) => attributes["gatewright.run.id"]),
  );
});

test("disposing ends the spans of a run whose store broke", async () => {
  const { provider, take, host } = setUp();
  const acquire = async (id) => ({
    ...(await host.store.acquire(id)),
    append: () => Promise.reject(new Error("full")),
  });
  {
    using onEvent = traceRuns({ provider });
    await expect(run(workflow, { ...host, store: { ...host.store, acquire }, onEvent })).rejects.toThrow("full");
  }
  expect(take().tree).toEqual([" > invoke_workflow ship: interrupted"]);
});
