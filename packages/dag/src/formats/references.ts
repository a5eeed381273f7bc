import { type Item, isNothing } from "./cells.js";
import type { FoundTask } from "./reading.js";

const LONGEST_REFERENCE = 500;
const JOINER = /^(and|[&+和与及])$/i;

/**
 * Returns a function from what a person wrote in a cell of dependencies to the ids that it means: an id in any letter
 * case, a title, a range such as `T1-T3`, or several of those. It gives nothing for what it would have to guess at.
 */
export function referenceReader(tasks: readonly FoundTask[]): (item: Item, isAlone: boolean) => string[] | undefined {
  const places = new Map(tasks.map(({ id }, place) => [id, place]));
  let looseFinder: ((name: string) => number | undefined) | undefined;
  const placeOf = (name: string) => {
    if (places.has(name)) return places.get(name);
    looseFinder ??= taskFinder(tasks, loosely);
    return looseFinder(name);
  };
  const ids = tasks.map(({ id }) => id);
  let numbered: { ids: string[]; places: Map<string, number> } | undefined;
  /** `T1-T3` goes by number, wherever those rows stand. Only a range such as `A2-B1` goes by the rows' order. */
  const range = (from: number, to: number) => {
    const [first = "", last = ""] = [ids[from], ids[to]];
    if (first.replace(/\d.*/, "") !== last.replace(/\d.*/, "")) return ids.slice(from, to + 1);
    numbered ??= inNumberOrder(ids);
    return numbered.ids.slice(numbered.places.get(first), (numbered.places.get(last) ?? 0) + 1);
  };

  const one = (text: string): string[] | undefined => {
    const place = placeOf(text);
    if (place !== undefined) return ids.slice(place, place + 1);
    for (const { 0: sign, index } of text.matchAll(/\s*(?:\.{2,3}|[-–—~～…至到]|\b(?:to|through)\b)\s*/g)) {
      const [first, last] = [text.slice(0, index), text.slice(index + sign.length)];
      if (!/\d$/.test(first) || !/\d$/.test(last)) continue;
      const [from, to] = [placeOf(first), placeOf(/^\d+$/.test(last) ? first.replace(/\d+$/, last) : last)];
      const between = from === undefined || to === undefined ? [] : range(from, to);
      if (between.length > 1) return between;
    }
    return undefined;
  };

  return ({ text, exact }, isAlone) => {
    if (places.has(text)) return [text];
    if (isNothing(text)) return [];
    if (text.length > LONGEST_REFERENCE) return undefined;
    const whole = one(text);
    if (whole || exact) return whole;
    const remark = /[(（][^()（）]*[)）]/g;
    const remarks = (text.match(remark) ?? []).filter((words) => !/parallel|independent|并行/i.test(words));
    if (remarks.some((words) => words.split(/[\s(),（），、]+/).some((word) => places.has(word)))) return undefined;
    const bare = text
      .replace(remark, " ")
      .replace(/[[\]"✅]/g, "")
      .trim();
    // A remark with nothing beside it, such as "(all)", is all that the cell has to say.
    if (bare === "" && isAlone && remarks.length > 0) return undefined;
    if (isNothing(bare)) return [];
    const words = bare.split(/\s+|(?<=\w)[&+/和与及](?=\w)/).filter((word) => !JOINER.test(word));
    const found = one(bare) ?? words.flatMap((word) => one(word) ?? [undefined]);
    return found.every((id) => id !== undefined) ? found : undefined;
  };
}

function inNumberOrder(given: readonly string[]) {
  const ids = given.toSorted(new Intl.Collator("en", { numeric: true }).compare);
  return { ids, places: new Map(ids.map((id, place) => [id, place])) };
}

function loosely(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .trim()
    .replace(/^(?:task|step|任务)?\s*#?(?=\d)/, "")
    .replace(/\.$/, "");
}

/** Finds a task's place by its id, or else by its title. */
export function taskFinder(tasks: readonly FoundTask[], simplify: (name: string) => string) {
  return finder([tasks.map(({ id }) => id), tasks.map(({ objective }) => objective?.split("\n", 1)[0])], simplify);
}

/** Finds a name's place in the first list that has it, once `simplify` has been through both. Twins are not found. */
export function finder(
  lists: readonly (readonly (string | undefined)[])[],
  simplify: (name: string) => string,
): (name: string) => number | undefined {
  const indexes = lists.map((names) => {
    const index = new Map<string, number | undefined>();
    for (const [place, name] of names.entries()) {
      const key = simplify(name ?? "");
      if (key !== "") index.set(key, index.has(key) ? undefined : place);
    }
    return index;
  });
  return (name) => {
    const key = simplify(name);
    return indexes.find((index) => index.has(key))?.get(key);
  };
}
