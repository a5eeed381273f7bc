import type { DiffFile, SanitizedDiff } from "@gatewright/audit";
import { type Html, html, premasked } from "../text/html.js";
import { count, fold, plural, type Section } from "./parts.js";
import type { Work } from "./read-work.js";

/** Past these, a browser takes seconds to lay the page out. What is left out is counted on the page. */
const MOST_LINES = 20_000;
const MOST_LINES_OF_A_FILE = 3000;
const LONGEST_LINE = 2000;
/** A longer file starts folded. */
const MOST_OPEN_LINES = 300;

/** `ownFiles` are the workflow's artifacts, which come last and start folded. */
export function changeSection(work: readonly Work[], ownFiles: ReadonlySet<string>): Section | undefined {
  if (work.length === 0) return undefined;
  let room = MOST_LINES;
  const files = ({ text, files }: SanitizedDiff) => {
    // Every line of a hunk starts with a sign, so only a file's own line can start like this.
    const texts = text.split(/^file .*\n/m).slice(1);
    const paired = files.map((file, at) => ({ file, own: ownFiles.has(file.path), text: texts[at] ?? "" }));
    return paired
      .sort((a, b) => Number(a.own) - Number(b.own))
      .map(({ file, own, text }) => {
        const lines = text.split("\n").slice(0, -1);
        const shown = lines.slice(0, Math.min(room, MOST_LINES_OF_A_FILE));
        room -= shown.length;
        const left = lines.length - shown.length;
        const rest = left > 0 && html`<p class="inset quiet">${plural(left, "more line")} left out</p>`;
        const open = !own && shown.length > 0 && lines.length <= MOST_OPEN_LINES;
        return fold(heading(file), [hunks(shown), rest], { open });
      });
  };
  const body = work.map((part) => {
    const size = "diff" in part && html`<small>${plural(part.diff.files.length, "file")}</small>`;
    const content = "diff" in part ? files(part.diff) : html`<p class="inset quiet">${part.problem}</p>`;
    return html`<div class="panel"><h3><span class="grow">${part.title}</span>${size}</h3>${content}</div>`;
  });
  return { title: "Changes", body };
}

function heading({ path, oldPath, status, oldMode, newMode, added, removed, summarised }: DiffFile): Html {
  const facts = [
    oldPath === undefined ? status : `${status} from ${oldPath}`,
    oldMode && newMode && oldMode !== newMode && `mode ${oldMode} to ${newMode}`,
    summarised && `${summarised.replace("-", " ")}, not shown`,
  ];
  return html`<code class="grow">${path}</code><small>${facts.filter(Boolean).join(" · ")}</small>
<small class="counts"><ins>+${count(added)}</ins> <del>−${count(removed)}</del></small>`;
}

function hunks(lines: readonly string[]): Html {
  let [before, after] = [0, 0];
  const rows = lines.map((line) => {
    const [, oldStart, newStart] = /^@@ -(\d+),\d+ \+(\d+)/.exec(line) ?? [];
    if (oldStart) [before, after] = [Number(oldStart), Number(newStart)];
    const kind = { "+": "added", "-": "removed", " ": "kept" }[line.charAt(0)] ?? "hunk";
    const old = (kind === "removed" || kind === "kept") && before++;
    const now = (kind === "added" || kind === "kept") && after++;
    const text = line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}… (cut short)` : line;
    return html`<div class="${kind}"><i>${old}</i><i>${now}</i><span>${premasked(text)}</span></div>`;
  });
  return html`<div class="diff">${rows}</div>`;
}
