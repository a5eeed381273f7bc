const FINISHED = /^(done|completed?|finished|merged|closed|cancell?ed|skipped|dropped|won'?t ?(do|fix))$/;
const FINISHED_IN_CHINESE = /^(已?完成|已?取消|已?跳过|已合并|已关闭|已归档)$/;

/** Whether a status says that a task is finished or called off. Any other, such as "not done", leaves it to be run. */
export function isDone(status: string): boolean {
  const [head = ""] = status.slice(0, 100).toLowerCase().split(/[(（]/);
  const word = head.replace(/^[^\p{L}]+|[^\p{L}]+$/gu, "");
  if (word === "") return /^\s*[✅✔✓☑]/u.test(head);
  return /^\s*\[x\]\s*$/.test(head) || FINISHED.test(word) || FINISHED_IN_CHINESE.test(word);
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
