import { type JournalEvent, type RunEvent, Timeline } from "@gatewright/core";
import type { Environment } from "@gatewright/core/process";
import { liveRegion, sizeOf } from "./live-region.js";
import { plainLine, plainText } from "./plain-text.js";
import { aside, movesCursor, type Output, type Paint, painter, showsColor } from "./screen.js";
import { spending } from "./spending.js";
import { type Words, wordsFor } from "./words.js";

/** Settings for `progressPrinter`. */
export interface ProgressOptions {
  output: Output;
  /** The journal of the run that is about to be resumed, so that its earlier tasks, time and cost are shown. */
  earlier?: readonly JournalEvent[];
  /** A tag such as `en` or `zh-CN`, for the display's own words. The default is the locale in `env`. */
  language?: string;
  /** Read for `NO_COLOR`, `TERM` and the locale. The default is `process.env`. */
  env?: Environment;
}

/**
 * An `onEvent` that shows progress. At a terminal, notes scroll above a display of the phase, the tasks, the agents and
 * the cost, which is erased when the run stops. Anywhere else it prints plain lines. While a `terminalAsk` on the same
 * stream has a card up, the display is hidden and the lines wait. Runs that share a terminal should share one printer.
 */
export function progressPrinter(options: ProgressOptions): (event: RunEvent) => void {
  const { output, env = process.env } = options;
  const paint = painter(showsColor(output, env));
  const words = wordsFor(options.language, env);
  const display = movesCursor(output, env) ? liveDisplay(options, paint, words) : undefined;
  return (event) => {
    const text = lineFor(event, paint, words) ?? (display ? undefined : agentLine(event, words));
    display?.hear(event);
    if (text === undefined || output.emit(aside, `${text}\n`)) return;
    (display ?? output).write(`${text}\n`);
  };
}

function lineFor(event: RunEvent, paint: Paint, words: Words): string | undefined {
  if (event.type === "phase-entered") return paint("grey", plainLine(`${words.phase}: ${event.phase}`));
  if (event.type !== "progress-noted" || event.note.text === "") return undefined;
  // The indent keeps a note's later lines from passing for notes of their own.
  const text = plainText(event.note.text).trimEnd().replaceAll("\n", "\n  ");
  return event.note.kind === "warning" ? paint("yellow", text) : text;
}

function agentLine(event: RunEvent, words: Words): string | undefined {
  if (event.type !== "agent-started" && event.type !== "agent-finished") return undefined;
  const who = [event.role, event.task ?? []].flat();
  if (event.type === "agent-started") return plainLine(`▸ ${who.join(" · ")}`);
  const outcome = [event.failure ?? [], spending(event.usage, words)].flat();
  return outcome.length === 0
    ? undefined
    : plainLine(`${event.failure ? "✗" : "✓"} ${[...who, ...outcome].join(" · ")}`);
}

function liveDisplay({ output, earlier }: ProgressOptions, paint: Paint, words: Words) {
  const driven = new Map<string, Timeline>();
  /** The run that stopped last, in case it is resumed. With no `run`, it is whichever is heard first. */
  let stopped: { run?: string; timeline: Timeline } = { timeline: new Timeline(earlier).pause() };
  let region: ReturnType<typeof liveRegion> | undefined;
  let drawing: typeof import("./draw/progress.js") | undefined;

  const draw = () => {
    const { columns, rows } = sizeOf(output);
    // A line that fills the last column wraps in some terminals. One row is blank, and one holds the cursor.
    const setting = { width: columns - 1, height: Math.ceil((rows - 2) / driven.size), paint, words, now: Date.now() };
    const lines = [...driven.values()].flatMap((timeline) => drawing?.drawProgress(timeline, setting) ?? []);
    return lines.slice(0, Math.max(rows - 2, 0));
  };

  return {
    write: (text: string) => (region ?? output).write(text),
    hear(event: RunEvent): void {
      const { run } = event;
      const resumed = (stopped.run ?? run) === run && event.type !== "run-started";
      const timeline = driven.get(run) ?? (resumed ? stopped.timeline : new Timeline());
      timeline.add(event);
      if (timeline.isDriven) driven.set(run, timeline);
      else driven.delete(run);
      if (!timeline.isDriven || timeline === stopped.timeline) stopped = { run, timeline };

      if (driven.size === 0) {
        region?.close();
        region = undefined;
      } else if (!region) {
        region = liveRegion(output, draw);
        // Measuring text takes a library that is slow to load, which piped output is spared.
        import("./draw/progress.js").then((loaded) => {
          drawing = loaded;
        });
      }
    },
  };
}
