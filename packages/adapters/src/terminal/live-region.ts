import { aside, type Output } from "./screen.js";

const FRAME_MS = 100;
const ERASE_DOWN = "\x1b[J";
const [NO_WRAP, WRAP] = ["\x1b[?7l", "\x1b[?7h"];

/** A line that fits the window, and how many columns it takes. */
export interface Line {
  text: string;
  width: number;
}

/** The window's size. A terminal that does not know it says 0. */
export const sizeOf = ({ columns, rows }: Output) => ({ columns: columns || 80, rows: rows || 24 });

/**
 * Keeps some lines up to date at the foot of a terminal, until `close`. Whatever else the process writes there goes
 * above them. The cursor stays visible, below them, and no mode outlasts a write, so even a kill leaves nothing to reset.
 */
export function liveRegion(output: Output, draw: () => Line[]) {
  let shown: Line[] = [];
  let writing = false;
  let midLine = false;

  function show(lines: Line[]): void {
    if (lines.length === shown.length && lines.every(({ text }, at) => text === shown[at]?.text)) return;
    // A window that has been narrowed has wrapped what was drawn.
    const { columns } = sizeOf(output);
    const rows = shown.reduce((sum, { width }) => sum + Math.max(Math.ceil(width / columns), 1), 0);
    const erase = rows === 0 ? "" : `\r\x1b[${rows}A${ERASE_DOWN}`;
    // With wrapping off, a character that this terminal draws wider than we measured can't add a row.
    const frame = lines.length === 0 ? "" : `${NO_WRAP}${lines.map(({ text }) => `${text}\n`).join("")}${WRAP}`;
    shown = lines;
    writing = true;
    output.write(erase + frame);
    writing = false;
  }

  /** The first line is blank, since Enter pushes the cursor down a row and strands that line. */
  function refresh(): void {
    const lines = midLine || output.listenerCount(aside) > 0 ? [] : draw();
    show(lines.length === 0 ? [] : [{ text: "", width: 0 }, ...lines]);
  }

  const erase = () => show([]);
  // After Ctrl-Z the shell has written below the lines, so they are no longer ours to erase.
  const abandon = () => {
    shown = [];
  };
  const standard: Output[] = [process.stdout, process.stderr];
  const sharing = standard.includes(output) ? standard.filter(({ isTTY }) => isTTY) : [output];
  const unwatch = sharing.map((stream) =>
    beforeEachWrite(stream, (chunk) => {
      if (writing || chunk.length === 0) return;
      erase();
      midLine = typeof chunk === "string" ? !chunk.endsWith("\n") && !chunk.endsWith(WRAP) : chunk.at(-1) !== 0x0a;
    }),
  );
  // Timers fire before signals are heard, and a frame must not be drawn ahead of SIGCONT.
  let frame: NodeJS.Immediate | undefined;
  const timer = setInterval(() => {
    frame = setImmediate(refresh);
  }, FRAME_MS).unref();
  process.on("exit", erase).on("SIGCONT", abandon);

  return {
    /** Writes whole lines above, and puts back what was shown at once, so that it does not flicker. */
    write(text: string): void {
      const lines = shown;
      output.write(text);
      show(lines);
    },
    close(): void {
      clearInterval(timer);
      clearImmediate(frame);
      process.off("exit", erase).off("SIGCONT", abandon);
      erase();
      for (const stop of unwatch) stop();
    },
  };
}

/** A stream has no event for being written to, so its `write` is wrapped. */
function beforeEachWrite(stream: Output, listener: (chunk: string | Uint8Array) => void): () => void {
  const { write } = stream;
  let active = true;
  const wrapper = (chunk: string | Uint8Array, ...rest: unknown[]): boolean => {
    if (active) listener(chunk);
    return Reflect.apply(write, stream, [chunk, ...rest]);
  };
  stream.write = wrapper;
  return () => {
    active = false;
    // Whoever has wrapped it since keeps their wrapper.
    if (stream.write === wrapper) stream.write = write;
  };
}
