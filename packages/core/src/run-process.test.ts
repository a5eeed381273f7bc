import { spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { scratchFolder } from "../../../test/scratch.js";
import { boundedLog } from "./bounded-log.js";
import { runProcess, scrubEnvironment } from "./process.js";

const writer = "(while true; do echo x >> log; sleep 0.01; done) & until [ -f log ]; do sleep 0.01; done";

async function expectWriterStopped(cwd) {
  const before = readFileSync(join(cwd, "log"), "utf8");
  await sleep(100);
  expect(readFileSync(join(cwd, "log"), "utf8")).toBe(before);
}

test("arguments stay text, and any exit status is a result", async () => {
  const result = await runProcess(["sh", "-c", 'cat; echo "$0" >&2; exit 3', "$(echo x)"], { cwd: ".", input: "in" });
  expect([result.exitCode, String(result.stdout), String(result.stderr)]).toEqual([3, "in", "$(echo x)\n"]);
  await expect(runProcess(["no-such-program"], { cwd: "." })).rejects.toMatchObject({ code: "spawn-failed" });
});

test("what a command leaves running in the background is ended with it", async () => {
  const cwd = scratchFolder();
  expect((await runProcess(writer, { cwd })).exitCode).toBe(0);
  await expectWriterStopped(cwd);
});

test("a time limit ends a command that ignores SIGTERM", async () => {
  const result = await runProcess("trap '' TERM; sleep 60", { cwd: ".", timeoutMs: 100 });
  expect(result).toMatchObject({ timedOut: true, exitCode: null });
});

test("a signal ends the whole group before it throws", async () => {
  const cwd = scratchFolder();
  const stop = new AbortController();
  const running = runProcess(`${writer}; sleep 60`, { cwd, signal: stop.signal });
  await vi.waitFor(() => expect(existsSync(join(cwd, "log"))).toBe(true), 10_000);
  stop.abort("stop");
  await expect(running).rejects.toBe("stop");
  await expectWriterStopped(cwd);
});

test("a log keeps both ends, however the bytes arrive", () => {
  const check = (chunks, limit) => {
    const log = boundedLog(limit * 2);
    for (const chunk of chunks) log.push(Buffer.from(chunk));
    const all = chunks.join("");
    const lost = all.length - limit * 2;
    const expected = lost <= 0 ? all : `${all.slice(0, limit)}\n[${lost} bytes left out]\n${all.slice(-limit)}`;
    expect(String(log.bytes())).toBe(expected);
  };
  fc.assert(fc.property(fc.array(fc.string()), fc.integer({ min: 1, max: 20 }), check), { seed: 1 });
});

test("children get neither git's repository variables nor, unless they are agents, model credentials", () => {
  const env = { PATH: "/bin", GIT_SSH_COMMAND: "ssh", GIT_DIR: ".git", GIT_INDEX_FILE: "x", ANTHROPIC_API_KEY: "key" };
  expect(Object.keys(scrubEnvironment(env))).toEqual(["PATH", "GIT_SSH_COMMAND"]);
  expect(scrubEnvironment(env, { keepCredentials: true })).toEqual({
    ...scrubEnvironment(env),
    ANTHROPIC_API_KEY: "key",
  });
});

test("a program ends when the process that started it is killed outright", async () => {
  const cwd = scratchFolder();
  const host = `import { runProcess } from ${JSON.stringify(join(import.meta.dirname, "run-process.ts"))};
    await runProcess(${JSON.stringify(`${writer}; sleep 60`)}, { cwd: ${JSON.stringify(cwd)} });`;
  const child = spawn(process.execPath, ["--import", "tsx", "--input-type=module", "-e", host]);
  await vi.waitFor(() => expect(existsSync(join(cwd, "log"))).toBe(true), 20_000);
  child.kill("SIGKILL");
  await vi.waitFor(() => expectWriterStopped(cwd), 5000);
});
