import { type Gate, loop, type Steps } from "@gatewright/core";
import { blocks } from "../text/index.js";

const MOST_TRIES = 25;

/** Shows a card until `read` can make sense of its answer. `hint` is added once one has failed. */
export async function askUntilClear<Id extends string, Result>(
  steps: Steps,
  { card, hint, read }: { card: Gate<Id>; hint: string; read(option: Id, text: string): Result | undefined },
): Promise<Result | "abort"> {
  const outcome = await loop<null, Result | "abort">(
    steps,
    { limit: MOST_TRIES, state: null },
    async (at, _, round) => {
      const { option, text } = await at.gate("card", { ...card, body: blocks(card.body, round > 1 && hint) });
      const result = option === "abort" ? "abort" : read(option, text);
      return result === undefined ? { again: null } : { done: result };
    },
  );
  return outcome.status === "done" ? outcome.result : "abort";
}

/** The items that a text such as `1, 3` or `2-4` numbers. `undefined` if it is anything else. */
export function picked<Item>(items: readonly Item[], typed: string): Item[] | undefined {
  const parts = typed
    .normalize("NFKC")
    .replace(/\s+/g, " ")
    .replace(/ ?[-–~] ?/g, "-")
    .split(/[ ,;、]|\band\b|和/)
    .filter(Boolean);
  const chosen = new Set<number>();
  for (const part of parts) {
    const match = /^#?(\d+)(?:-(\d+))?[.。]?$/.exec(part);
    if (!match) return undefined;
    const from = Number(match[1]);
    const to = Number(match[2] ?? from);
    if (from < 1 || from > to || to > items.length) return undefined;
    for (let number = from; number <= to; number++) chosen.add(number);
  }
  return chosen.size > 0 ? items.filter((_, index) => chosen.has(index + 1)) : undefined;
}
