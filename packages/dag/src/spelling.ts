import { quote } from "./problems.js";

/** Other names that can only mean one of our keys, in lower case and without separators. */
const synonyms = new Map(
  Object.entries({
    tasks: ["task"],
    goal: ["goals"],
    acceptance: ["acceptancecriteria"],
    setup: ["setupcommand"],
    checks: ["check", "checkcommand", "checkcommands"],
    untouchable: ["untouchables", "untouchablefiles", "untouchablepaths", "donottouch"],
    id: ["taskid"],
    objective: ["objectives"],
    files: ["file", "filepaths"],
    commands: ["command"],
    estimateMinutes: ["estimatedminutes"],
    dependsOn: [
      ...["dep", "deps", "depend", "depends", "dependon", "dependsupon", "dependency", "dependencies"],
      ...["after", "blockedby", "needs", "predecessors", "prereqs", "prerequisites", "requires"],
      ...["prerequisite", "runafter", "upstream", "waitfor", "waitsfor", "依赖"],
    ],
  }).flatMap(([key, others]) => [key.toLowerCase(), ...others].map((name) => [name, key] as const)),
);

/** Keys that surely carry an order or a guard, but not one that we could read without guessing. */
const lookalikes = [
  { key: "dependsOn", pattern: /^dep[ae]nd|^(edges|blocks|before|successors)$/ },
  { key: "untouchable", pattern: /^untouch/ },
];

const spellings = [...new Set(synonyms.values()), "dependencies"].filter((word) => word.length > 4);

/**
 * Gives the keys of a plan or a task their proper names, and drops nulls. A key that is near to one of ours, or that
 * belongs on the other level, is reported: dropping it like any unknown key would lose an order or a guard in silence.
 */
export function respell(value: unknown, shape: object, report: (problem: string) => void): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  const typedAs = new Map<string, string>();
  const result: Record<string, unknown> = {};
  for (const [typed, item] of Object.entries(value)) {
    if (item === null || item === undefined) continue;
    const name = typed.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
    const exact = Object.hasOwn(shape, typed) ? typed : synonyms.get(name);
    const key = exact ?? nearestKey(name);
    if (key === undefined) continue;

    const earlier = typedAs.get(key);
    if (!Object.hasOwn(shape, key)) {
      if (key === "dependsOn") report(`${quote(typed)} is not read here. Give each task its own "dependsOn".`);
      if (["checks", "untouchable", "tasks"].includes(key) && typeof item !== "boolean" && name !== "task") {
        report(`${quote(typed)} is not read on a task. Move it to the plan's "${key}".`);
      }
    } else if (!exact) {
      report(`Unknown key ${quote(typed)}. Did you mean "${key}"? Rename it or remove it.`);
    } else if (earlier !== undefined) {
      report(`${quote(earlier)} and ${quote(typed)} both give "${key}". Keep one.`);
    } else {
      typedAs.set(key, typed);
      result[key] = item;
    }
  }
  return result;
}

function nearestKey(name: string): string | undefined {
  const meant = spellings.find((word) => isOneSlipFrom(name, word.toLowerCase()));
  return meant ? synonyms.get(meant.toLowerCase()) : lookalikes.find(({ pattern }) => pattern.test(name))?.key;
}

/** Whether one letter was added, lost or changed, or two neighbours were swapped. */
function isOneSlipFrom(typed: string, word: string): boolean {
  let at = 0;
  while (at < word.length && typed[at] === word[at]) at++;
  const restMatches = (inTyped: number, inWord: number) => typed.slice(at + inTyped) === word.slice(at + inWord);
  const swapped = typed[at] === word[at + 1] && typed[at + 1] === word[at] && restMatches(2, 2);
  return swapped || restMatches(1, 0) || restMatches(0, 1) || restMatches(1, 1);
}
