import { createInterface } from "node:readline";
import { setImmediate as nextPoll, setTimeout as sleep } from "node:timers/promises";
import type { Output } from "./screen.js";

/** Any readable stream. A terminal's can also be put in raw mode. */
export type Input = NodeJS.ReadableStream & { isTTY?: boolean; isRaw?: boolean; setRawMode?(raw: boolean): unknown };

/** A pause this long means that what was waiting, or being pasted, has all arrived. */
const QUIET_MS = 40;
const FLOOD_MS = 1000;

/** In raw mode, Ctrl-C is only a byte, so it is passed on as the signal that it would have been. */
const interrupt = () => process.kill(process.pid, "SIGINT");

async function pause(): Promise<void> {
  await sleep(QUIET_MS);
  // On a busy machine the timer may fire before waiting input has been read.
  await nextPoll();
}

/**
 * Throws away everything typed so far. Resolves to false if nobody can answer from this input: it has ended, or it is a
 * pipe that never pauses, such as `yes`.
 */
export async function discardTyped(input: Input, signal: AbortSignal): Promise<boolean> {
  const wasRaw = input.isRaw === true;
  const deadline = input.isTTY ? Number.POSITIVE_INFINITY : performance.now() + FLOOD_MS;
  let heard = true;
  const onData = (chunk: Buffer | string) => {
    heard = true;
    if (input.isTTY && chunk.includes("\x03")) interrupt();
  };
  const onError = () => {};
  if (!input.readable) return false;
  // Until it is in raw mode, a terminal holds back a line that has no Enter yet.
  input.setRawMode?.(true);
  input.on("data", onData).on("error", onError).resume();
  while (heard && !signal.aborted && performance.now() < deadline) {
    heard = false;
    await pause();
  }
  if (input.readable) input.setRawMode?.(wasRaw);
  input.off("data", onData).off("error", onError).pause();
  return input.readable && !heard;
}

export type Keyboard = ReturnType<typeof openKeyboard>;

/** Reads lines until it is closed. A read gives `undefined` once the input has ended or the signal has fired. */
export function openKeyboard(input: Input, output: Output, signal: AbortSignal) {
  const terminal = input.isTTY === true && output.isTTY === true;
  const reader = createInterface({ input, output, terminal, signal, historySize: 0, crlfDelay: Infinity });
  const lines: string[] = [];
  let closed = false;
  let wake = () => {};
  reader.on("line", (line) => {
    // At the end of input, readline hands over a half-typed line too. Without its Enter, that is no answer.
    if (!input.readable) return;
    lines.push(line);
    wake();
  });
  reader.on("close", () => {
    closed = true;
    wake();
  });
  reader.on("error", () => reader.close());
  reader.on("SIGINT", interrupt);
  reader.on("SIGCONT", () => reader.resume());

  async function line(prompt: string): Promise<string | undefined> {
    if (lines.length === 0 && !closed) {
      reader.setPrompt(prompt);
      reader.prompt(true);
      await new Promise<void>((resolve) => {
        wake = resolve;
      });
    }
    return signal.aborted ? undefined : lines.shift();
  }

  return {
    line,
    /** Like `line`, but several lines that are pasted together stay together. */
    async text(prompt: string): Promise<string | undefined> {
      const parts: string[] = [];
      do {
        const part = await line(parts.length === 0 ? prompt : "");
        if (part === undefined) return undefined;
        parts.push(part);
        if (lines.length === 0) await pause();
      } while (lines.length > 0 || (reader.line && !closed));
      return parts.join("\n");
    },
    /** Drops the rest of a paste, so that a stray `1` further down in it chooses nothing. */
    dropPasted(): void {
      if (!terminal || closed) return;
      lines.length = 0;
      reader.setPrompt("");
      reader.write(null, { ctrl: true, name: "u" });
    },
    close: () => reader.close(),
  };
}
