import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { ElicitRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { scratchFolder } from "../../../../test/scratch.js";
import { cardDialogs } from "./card-dialogs.js";
import { choiceForm } from "./card-form.js";
import { reportProgress } from "./progress.js";
import { wordsFor } from "./words.js";

afterEach(() => vi.useRealTimers());

const options = [
  { id: "approve", label: "Approve" },
  { id: "revise", label: "Revise", text: "required" },
  { id: "clarify", label: "Clarify", text: "optional" },
];
const card = (id, title = id) => ({ id, kind: "design", title, body: "", subject: {}, options });
const accept = (content) => ({ action: "accept", content });

async function dialogs(person) {
  const server = new Server({ name: "server", version: "1" });
  const client = new Client({ name: "client", version: "1" }, { capabilities: { elicitation: {} } });
  client.setRequestHandler(ElicitRequestSchema, ({ params }) => person(params));
  const [near, far] = InMemoryTransport.createLinkedPair();
  await Promise.all([server.connect(near), client.connect(far)]);
  const folder = scratchFolder();
  const askFor = cardDialogs(server, async () => ({ folder, language: "en" }));
  const leftOpen = new Map();
  const ask = (id, signal = new AbortController().signal) => askFor(leftOpen)(card(id), { run: "run", signal });
  return { ask, leftOpen };
}

test("cards come one at a time, each with its text, and a withdrawn one is never shown", async () => {
  const seen = [];
  const { ask } = await dialogs(({ message, requestedSchema: { properties } }) => {
    const [title] = message.split("\n");
    seen.push(title);
    return accept(properties.option ? { option: title } : title === "revise" ? { text: " Shorter " } : {});
  });
  const answers = await Promise.all([ask("revise"), ask("approve", AbortSignal.abort()), ask("clarify")]);
  expect(answers).toMatchObject([{ option: "revise", text: "Shorter" }, "leave-open", { option: "clarify", text: "" }]);
  expect(seen).toEqual(["revise", "revise", "clarify", "clarify"]);
});

test.each([
  ["no choice", { action: "accept" }, "failed"],
  ["an option that the card lacks", accept({ option: "yes" }), "failed"],
  ["never the required text", accept({ option: "revise" }), "no-text"],
])("a form accepted with %s leaves the card open", async (_, reply, reason) => {
  const { ask, leftOpen } = await dialogs(() => reply);
  expect([await ask("card"), leftOpen.get("card")]).toEqual(["leave-open", reason]);
});

test("a card outlasts a working day, and is left open when it times out", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const person = vi.fn(() => new Promise(() => {}));
  const { ask, leftOpen } = await dialogs(person);
  const settled = vi.fn();
  const asked = ask("card").finally(settled);
  await vi.waitFor(() => expect(person).toHaveBeenCalled());
  await vi.advanceTimersByTimeAsync(12 * 3_600_000);
  expect([vi.getTimerCount(), settled.mock.calls]).toEqual([1, []]);
  await vi.advanceTimersByTimeAsync(12 * 3_600_000);
  expect([await asked, leftOpen.get("card")]).toEqual(["leave-open", "timed-out"]);
});

test("progress goes on through a silence, and ends with the call", () => {
  vi.useFakeTimers();
  const sent = [];
  const sendNotification = async ({ params }) => void sent.push(`${params.progress} ${params.message}`);
  const { onEvent, stop } = reportProgress({ _meta: { progressToken: 0 }, sendNotification });
  onEvent({ type: "agent-started", role: "planner" });
  vi.advanceTimersByTime(25_000);
  stop();
  vi.advanceTimersByTime(25_000);
  expect(sent).toEqual(["1 planner", "2 planner", "3 planner"]);
});

test("no title can drive the terminal or push the file's name out of a form, and nothing is chosen beforehand", () => {
  const pieces = fc.constantFrom("word ", "\n", "\r", "\u001b[2J", "\u202e", "\u2028", "设计", "x".repeat(80));
  const property = fc.property(fc.string({ unit: pieces, maxLength: 40 }), (title) => {
    const form = choiceForm(card("card", title), { words: wordsFor("en"), path: "card.md" });
    expect(form.message).toMatch(/^([^\p{C}\p{Zl}]+\n){0,2}Read the whole card first:\ncard\.md$/u);
    expect([form.requestedSchema.required, JSON.stringify(form).includes("default")]).toEqual([["option"], false]);
  });
  fc.assert(property, { seed: 4 });
});
