import { spawn } from "node:child_process";
import { once } from "node:events";
import { userInfo } from "node:os";
import { PassThrough, Readable } from "node:stream";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { chooseOption } from "./choose-option.js";
import { progressPrinter, terminalAsk } from "./index.js";

const options = [
  { id: "approve", label: "Approve" },
  { id: "revise", label: "Revise", text: "required" },
  { id: "abort", label: "Abort", text: "optional" },
];
const card = (title) => ({ id: "c", kind: "design", title, body: "", subject: {}, options });

function setUp(isTTY, settings = {}) {
  const [input, output] = [new PassThrough(), new PassThrough()].map((stream) => Object.assign(stream, { isTTY }));
  let screen = "";
  let seen = 0;
  output.on("data", (chunk) => {
    screen += chunk;
  });
  const ask = terminalAsk({ input, output, env: {}, ...settings });
  const see = async (text) => {
    await vi.waitFor(() => expect(screen.slice(seen)).toContain(text), { timeout: 10_000, interval: 5 });
    seen = screen.length;
  };
  return {
    input,
    output,
    see,
    screen: () => screen,
    ask: (title, signal = new AbortController().signal) => ask(card(title), { run: "r", signal }),
    type: (prompt, keys) => see(prompt).then(() => input.write(keys)),
  };
}

describe.each([true, false])("with isTTY %s", (isTTY) => {
  test("only a choice typed after the card answers it", async () => {
    const { ask, type, input } = setUp(isTTY);
    input.write("1\napprove");
    const answer = ask("First");
    for (const keys of ["\n", "yes\n", "4\n", "app\n", "2\n"]) await type("Your choice", keys);
    await type("Your words", " \n");
    await type("needs a few words", "Smaller,\r\nplease\r\n");
    const by = { kind: "person", name: userInfo().username };
    expect(await answer).toEqual({ option: "revise", text: "Smaller,\nplease", by });
    expect([input.isPaused(), input.listenerCount("keypress")]).toEqual([true, 0]);
  });

  test("cards come one at a time, and one's spare lines don't answer the next", async () => {
    const { ask, type, screen } = setUp(isTTY, { env: { LANG: "zh_CN.UTF-8" } });
    const answers = Promise.all([ask("First"), ask("Second")]);
    await type("请选择", "１\n1\n1");
    expect(screen()).not.toContain("Second");
    await type("Second", "ABORT\n");
    await type("可留空", "\n");
    expect(await answers).toMatchObject([{ option: "approve" }, { option: "abort", text: "" }]);
  });

  test("the end of input leaves cards open, even after half an answer", async () => {
    const { ask, type, input } = setUp(isTTY);
    const answers = Promise.all([ask("First"), ask("Second")]);
    await type("Your choice", "1");
    input.end();
    expect(await answers).toEqual(["leave-open", "leave-open"]);
  });

  test("the signal withdraws a card, whether it is shown or waiting", async () => {
    const { ask, type, screen } = setUp(isTTY);
    const [shown, waiting] = [new AbortController(), new AbortController()];
    const answers = [ask("First", shown.signal), ask("Second", waiting.signal), ask("Third")];
    await type("Your choice", "1");
    waiting.abort();
    expect(await answers[1]).toBe("leave-open");
    shown.abort();
    expect(await answers[0]).toBe("leave-open");
    await type("Third", "\n");
    await type("number or its id", "3\n\n");
    expect(await answers[2]).toMatchObject({ option: "abort" });
    expect(screen()).not.toContain("Second");
  });
});

test("a number inside a paste chooses nothing", async () => {
  const { ask, type } = setUp(true);
  const answer = ask("First");
  await type("Your choice", "some log\n1\n1");
  await type("number or its id", "3\n\n");
  expect(await answer).toMatchObject({ option: "abort" });
});

test("an endless pipe of answers is nobody", async () => {
  const input = new Readable({ read: () => setImmediate(() => input.push("1\n")) });
  expect(await setUp(false, { input }).ask("First")).toBe("leave-open");
});

test("where ids are numbers, positions are not", () => {
  const numbers = ["2", "5", "other"].map((id) => ({ id, label: id }));
  expect(["1", "2", "3"].map((line) => chooseOption(numbers, line)?.id)).toEqual([undefined, "2", undefined]);
});

test("progress is plain lines, held back while a card is up", async () => {
  const { ask, see, input, output, screen } = setUp(false);
  const print = progressPrinter({ output, env: {} });
  const answer = ask("First");
  await see("Your choice");
  print({ type: "progress-noted", note: { kind: "k", text: "Done\x1b[2J\nmore" } });
  print({ type: "agent-acted", role: "implementer", text: "read a" });
  await new Promise(setImmediate);
  expect(screen()).not.toContain("Done");
  input.write("1\n");
  await answer;
  print({ type: "agent-started", role: "implementer", task: "a" });
  await see("Done<U+001B>[2J\n  more\n▸ implementer · a\n");
});

test("Ctrl-C reaches the process as SIGINT, which then exits by itself with its input still open", async () => {
  const program = `
    import { terminalAsk } from ${JSON.stringify(new URL("index.ts", import.meta.url).href)};
    process.stdin.isTTY = process.stderr.isTTY = true;
    const controller = new AbortController();
    process.on("SIGINT", () => controller.abort());
    const answer = await terminalAsk()(${JSON.stringify(card("First"))}, { signal: controller.signal });
    process.exitCode = answer === "leave-open" && controller.signal.aborted ? 130 : 1;`;
  const child = spawn(process.execPath, ["--import", "tsx", "--input-type=module", "-e", program], { env: {} });
  onTestFinished(() => void child.kill("SIGKILL"));
  child.stderr.on("data", (chunk) => chunk.includes("Your choice") && child.stdin.write("\x03"));
  expect(await once(child, "exit")).toEqual([130, null]);
});
