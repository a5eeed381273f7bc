/** Hands out a script's entries by key: a list in order until it runs out, and anything else every time. */
export function cues<Entry>(script: Readonly<Record<string, Entry | readonly Entry[]>>) {
  const entries = new Map(Object.entries(script));
  const taken = new Map<string, number>();
  const isList = (value: Entry | readonly Entry[] | undefined): value is readonly Entry[] => Array.isArray(value);

  return {
    has: (key: string) => entries.has(key),
    /** `count` includes this request. */
    next(key: string): { entry: Entry | undefined; count: number } {
      const scripted = entries.get(key);
      const count = (taken.get(key) ?? 0) + 1;
      taken.set(key, count);
      return { entry: isList(scripted) ? scripted[count - 1] : scripted, count };
    },
  };
}
