import { PassThrough, Writable } from "node:stream";
import { Timeline } from "@gatewright/core";
import xterm from "@xterm/headless";
import fc from "fast-check";
import stringWidth from "string-width";
import { expect, onTestFinished, test, vi } from "vitest";
import { drawProgress } from "./draw/progress.js";
import { progressPrinter, terminalAsk } from "./index.js";
import { painter } from "./screen.js";
import { wordsFor } from "./words.js";

const note = (key, kind, data, text = "") => ({ type: "progress-noted", key, note: { kind, text, data } });
const taskKey = (id) => `build#1/tasks/${encodeURIComponent(id)}#1`;
const started = (task) => note(`${taskKey(task)}/started`, "task-started", { task });
const finished = (task) => note(`${taskKey(task)}/finished`, "task-finished", { task }, `${task} is done`);
const agent = (type, task, more = {}) => ({ type, key: `${taskKey(task)}/turn`, role: "implementer", task, ...more });
const opening = (ids) => [
  { type: "run-started", workflow: "w" },
  { type: "phase-entered", key: "", phase: "build", visit: 1 },
  note("build#1/plan", "plan-started", { tasks: ids.map((id) => ({ id })) }),
];
const usage = { inputTokens: 12_000, outputTokens: 340, costUsd: 0.25 };
const card = { id: "c", kind: "scope", title: "Widen?", body: "", options: [{ id: "yes", label: "Yes" }] };

/** A printer on a real terminal emulator. `lines` gives all that it holds, scrollback included, with one spinner. */
function setUp({ columns = 60, rows = 12, isTTY = true, env = {}, ...options } = {}) {
  const terminal = new xterm.Terminal({ cols: columns, rows, convertEol: true, allowProposedApi: true });
  let raw = "";
  const write = (chunk, _, done) => {
    raw += chunk;
    terminal.write(chunk);
    done();
  };
  const output = Object.assign(new Writable({ write }), { isTTY, columns, rows });
  const print = progressPrinter({ output, env, ...options });
  const hear = (...events) => events.map((event) => print({ run: "r", at: Date.now(), ...event }));
  onTestFinished(() => void hear({ type: "run-paused" }));
  const lines = async () => {
    await new Promise((resolve) => terminal.write("", resolve));
    const { active } = terminal.buffer;
    const all = Array.from({ length: active.length }, (_, row) => active.getLine(row).translateToString(true));
    return all.join("\n").trimEnd().replace(/[⠀-⣿]/g, "*").split("\n");
  };
  const resize = (to) => {
    terminal.resize(to, rows);
    output.columns = to;
  };
  const sees = (expected) => vi.waitFor(async () => expect(await lines()).toEqual(expected), { timeout: 10_000 });
  return { output, hear, lines, sees, resize, raw: () => raw };
}

const anyTime = (text) =>
  expect.stringMatching(new RegExp(`^${text.replace(/[*$?+]/g, "\\$&").replaceAll("T", "0:\\d\\d")}$`));

test("shows each task, its agent's doing and the cost, and leaves only the notes when the run stops", async () => {
  const { hear, sees, output } = setUp();
  const { write } = output;
  const listeners = process.listenerCount("exit");
  hear(
    ...opening(["a", "b", "c", "d"]),
    started("a"),
    agent("agent-started", "a"),
    agent("agent-finished", "a", { usage }),
  );
  hear(
    finished("a"),
    started("b"),
    agent("agent-started", "b"),
    agent("agent-acted", "b", { text: "Edit\nb.ts\x1b[2J" }),
  );
  hear(started("c"), { type: "card-opened", key: `${taskKey("c")}/card`, card });
  output.write("From the host\n");
  const notes = ["Phase: build", "a is done", "From the host"];
  const display = [
    "* build · 1/4 tasks · T · 12.3k tokens · $0.25",
    "  ✓ a  T",
    "  * b  T  Edit b.ts<U+001B>\\[2J",
    "  ? c  T  waiting: Widen?",
    "  · d",
  ];
  await sees([...notes, "", ...display.map(anyTime)]);
  hear({ type: "run-interrupted" }, { type: "card-opened", key: "build#1/interrupted", card: { ...card, id: "i" } });
  await sees(notes);
  expect([output.write, process.listenerCount("exit")]).toEqual([write, listeners]);
});

test("a resumed run counts its earlier work, and not the time that it lay killed", async () => {
  const spent = { type: "step-finished", key: `${taskKey("a")}/turn`, ms: 1, calls: [{ role: "r", usage }] };
  const audit = note("build#1/audit/started", "audit-started", { round: 2, limit: 3 });
  const earlier = [...opening(["a"]), started("a")].map((event) => ({ ...event, at: 0 }));
  earlier.push({ ...spent, at: 3_665_000 });
  const { hear, lines } = setUp({ earlier, language: "zh-CN", columns: 70 });
  hear(agent("agent-started", "a"), audit);
  const shown = /0\/1 个任务 · 审计 2\/3 · 1:01:\d\d · 12.3k token · \$0.25\n {2}\* a {2}1:01:\d\d {2}implementer$/;
  await vi.waitFor(async () => expect((await lines()).join("\n")).toMatch(shown), { timeout: 10_000 });
});

test("a thousand tasks fit a small window, the busy ones first, and narrowing it leaves nothing behind", async () => {
  const { hear, sees, resize } = setUp({ rows: 6 });
  const ids = Array.from({ length: 1000 }, (_, n) => `t${n}`);
  hear(...opening(ids), started("t900"));
  const top = ["Phase: build", ""];
  await sees([...top, ...["* build · 0/1000 tasks · T", "  · t0", "  * t900  T", "    and 998 more"].map(anyTime)]);
  resize(23);
  await sees(expect.arrayContaining([anyTime("  T"), "    and 999 more"]));
  hear({ type: "run-finished" });
  await sees(expect.not.arrayContaining([expect.stringMatching(/tasks|t900|more/)]));
});

test("the display makes way for a card, and for a prompt of the host's own", async () => {
  const { hear, lines, sees, output } = setUp({ rows: 30 });
  const text = async () => (await lines()).join("\n");
  const until = (check) => vi.waitFor(async () => check(expect(await text())), { timeout: 10_000 });
  const frames = () => new Promise((resolve) => setTimeout(resolve, 250));
  hear(...opening(["a"]), started("a"));
  await until((screen) => screen.toContain("0/1 tasks"));
  const input = new PassThrough();
  const answer = terminalAsk({ input, output, env: {} })(card, { signal: new AbortController().signal });
  await until((screen) => screen.toContain("Your choice"));
  hear(finished("a"));
  await frames();
  expect(await text()).not.toMatch(/tasks|is done/);
  input.write("1\n");
  await answer;
  await until((screen) => screen.toMatch(/Widen\?.*a is done\n\n\* build · 1\/1 tasks/s));
  output.write("Name:");
  await frames();
  expect((await lines()).at(-1)).toBe("Name:");
  await sees(expect.not.arrayContaining([expect.stringContaining("tasks")]));
});

test.each([{ isTTY: false }, { env: { TERM: "dumb" } }])("with %o there are only plain lines", (settings) => {
  const { hear, raw } = setUp(settings);
  hear(
    ...opening(["a"]),
    started("a"),
    agent("agent-started", "a"),
    agent("agent-finished", "a", { usage }),
    finished("a"),
  );
  expect(raw()).toBe("Phase: build\n▸ implementer · a\n✓ implementer · a · 12.3k tokens · $0.25\na is done\n");
});

test("NO_COLOR keeps the display, and a workflow with no notes shows its agents", async () => {
  const { hear, sees, raw } = setUp({ env: { NO_COLOR: "1" } });
  hear({ type: "run-resumed" }, { type: "agent-started", key: "draft#2/write", role: "writer" });
  await sees(["", anyTime("* draft · +T"), anyTime("  * writer  T")]);
  expect(raw()).not.toMatch(/\[\d+m/);
});

test("a call of unknown cost makes the total a lower bound", async () => {
  const { hear, sees } = setUp();
  const unknown = { inputTokens: 0, outputTokens: 0, costUsd: null };
  hear(...opening([]), agent("agent-started", "a"), agent("agent-finished", "a", { usage }));
  hear(agent("agent-finished", "a", { usage: unknown, failure: "crash" }));
  await sees(["Phase: build", "", anyTime("* build · T · 12.3k tokens · ≥ $0.25")]);
});

test("no text makes a frame wider or taller than its window", () => {
  const text = fc.string({
    unit: fc.constantFrom("a", "漢", "👩‍👩‍👧", "é", "\n", "\t", "\x1b", "\u202e", " "),
    maxLength: 50,
  });
  const sizes = fc.record({ width: fc.nat(50), height: fc.nat(8) });
  const property = fc.property(fc.uniqueArray(text, { maxLength: 9 }), text, sizes, (ids, doing, size) => {
    const busy = ids.flatMap((id) => [
      started(id),
      agent("agent-started", id),
      agent("agent-acted", id, { text: doing }),
    ]);
    const timeline = new Timeline([...opening(ids), ...busy].map((event) => ({ ...event, at: 0 })));
    const frame = drawProgress(timeline, { ...size, paint: painter(false), words: wordsFor("en", {}), now: 0 });
    expect(frame.length).toBeLessThanOrEqual(size.height);
    for (const line of frame) {
      expect(line.text).not.toMatch(/\p{Cc}/u);
      expect(stringWidth(line.text)).toBeLessThanOrEqual(size.width);
    }
  });
  fc.assert(property, { seed: 6, numRuns: 200 });
});
