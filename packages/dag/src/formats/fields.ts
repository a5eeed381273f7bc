const FINISHED = /^(done|completed?|finished|merged|closed|已?完成|已合并|已关闭|已归档)$/;
const CALLED_OFF = /^(cancell?ed|skipped|dropped|won'?t ?(do|fix)|已?取消|已?跳过)$/;
const TICK = /^\s*([✅✔✓☑]|\[x\])/u;
/** "80% complete", "2/5 done", "[ ] Done", "❌ Done", "Done?" and "Done (partly)". */
const UNFINISHED =
  /(?<!\d|100\.)\d{1,2}\s*%|(?<![\d/])(\d+)\s*\/\s*(?!\1\b)\d+(?![\d/])|\[\s*\]|[☐⬜❌✗✘?？]|\b(part(ial(ly)?|ly)|mostly|except)\b|部分/u;

/** Whether a status says that a task is finished or called off. Any other, such as "not done", leaves it to be run. */
export function isDone(status: string): boolean {
  const text = status.slice(0, 100).toLowerCase();
  const [head = ""] = text.split(/[(（]/);
  const words = head.replace(/^[^\p{L}]+|[^\p{L}]+$/gu, "");
  if (CALLED_OFF.test(words)) return true;
  // After "Done (", numbers are a date or a count of tests, and only words take it back.
  if (UNFINISHED.test(head + text.slice(head.length).replace(/[\d?？]/g, ""))) return false;
  if (!TICK.test(head)) return FINISHED.test(words);
  const [first = ""] = head.replace(TICK, "").match(/\p{L}+/u) ?? [];
  return first === "" || FINISHED.test(first);
}

const units = [
  { pattern: /^(m|mins?|minutes?|分钟?)$/, minutes: 1 },
  { pattern: /^(h|hrs?|hours?|小时)$/, minutes: 60 },
  { pattern: /^(d|days?|天|人天|人日)$/, minutes: 8 * 60 },
];

/** Reads `20`, `1,5 h`, `1h 30m` or the top of `10-15 min`. A size such as `XL` gives nothing. */
export function minutesIn(estimate: string, defaultUnit = "min"): number | undefined {
  const text = estimate.slice(0, 100).normalize("NFKC").toLowerCase().trim();
  const amounts = text.replace(/^[~≈约]\s*/, "").replace(/^[\d.]+\s*[-–~]\s*/, "");
  const amount = /(\d+(?:[.,]\d{1,2})?)(?!\d)\s*(\p{L}*)\s*/gu;
  if (amounts === "" || amounts.replace(amount, "") !== "") return undefined;
  const total = [...amounts.matchAll(amount)].reduce((sum, [, number = "", unit]) => {
    const { minutes = Number.NaN } = units.find(({ pattern }) => pattern.test(unit || defaultUnit)) ?? {};
    return sum + Number(number.replace(",", ".")) * minutes;
  }, 0);
  return Number.isNaN(total) ? undefined : total;
}

/** A title and what describes it as one objective, without repeats. */
export function objectiveOf(...parts: unknown[]): string | undefined {
  const texts = parts.flatMap((part) => (typeof part === "string" && part.trim() !== "" ? [part.trim()] : []));
  return [...new Set(texts)].join("\n\n") || undefined;
}

const named = new Map(Object.entries({ lt: "<", gt: ">", amp: "&", quot: '"', apos: "'", nbsp: " ", vert: "|" }));

/** Decodes the HTML entities that people and Mermaid write into labels and cells. */
export function withoutEntities(text: string): string {
  return text.replace(/&(?:#(\d{1,6})|#x([\da-f]{1,5})|(\w{2,4}));/gi, (entity, decimal, hex, name) =>
    name ? (named.get(name) ?? entity) : String.fromCodePoint(decimal ? Number(decimal) : Number.parseInt(hex, 16)),
  );
}

/** An object from JSON or YAML. */
export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
