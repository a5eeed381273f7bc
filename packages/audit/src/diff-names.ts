/** A file's name before and after a change. */
export type Names = [before: string, after: string];

/** Twice the longest path that any system allows, fully escaped. It bounds the search for where one name ends. */
const LONGEST_NAMES = 33_000;

const escapes: Record<string, string> = { a: "\x07", b: "\b", f: "\f", n: "\n", r: "\r", t: "\t", v: "\v" };

/** Decodes a name that git or diff put in C-style quotes. Any other name is returned as it is. */
function unquote(name: string): string {
  if (name.length < 2 || !name.startsWith('"') || !name.endsWith('"')) return name;
  // An octal escape is one byte of a character, so the work is done on bytes.
  const bytes = Buffer.from(name.slice(1, -1))
    .toString("latin1")
    .replace(/\\([0-3][0-7]{2}|.)/g, (_, code: string) =>
      code.length === 3 ? String.fromCharCode(Number.parseInt(code, 8)) : (escapes[code] ?? code),
    );
  return Buffer.from(bytes, "latin1").toString();
}

/** The name on a `---` or `+++` line, still quoted, without the date after it. `undefined` for `/dev/null`. */
export function markedName(line: string): string | undefined {
  const name = line.slice(4).replace(/(\t| {1,8}\d{4}-\d\d-\d\d \d\d:\d\d:\d\d).*/s, "");
  return name === "/dev/null" ? undefined : name;
}

/** What the other lines of a git header say of the names, as written there. */
interface NameClues {
  minus?: string;
  plus?: string;
  from?: string;
  to?: string;
}

/**
 * The paths in what follows `diff --git`. Names may hold spaces, so each space is tried as the divide. Every clue must
 * agree, or a patch could be reviewed under one name and applied under another; `undefined` if they don't.
 */
export function gitNames(both: string, { minus, plus, from, to }: NameClues): Names | undefined {
  if (both.length > LONGEST_NAMES) return undefined;
  const splits = [...both.matchAll(/ /g)]
    .map(({ index }): Names => [both.slice(0, index), both.slice(index + 1)])
    .filter(([left, right]) => left === (minus ?? left) && right === (plus ?? right))
    .filter((names) => names.every((name) => name.startsWith('"') === name.endsWith('"')))
    .map(([left, right]): Names => [unquote(left), unquote(right)]);

  if (from !== undefined && to !== undefined) {
    const moved: Names = [unquote(from), unquote(to)];
    const agrees = (name: string, path: string) => name === path || withoutPrefix(name) === path;
    return splits.some(([left, right]) => agrees(left, moved[0]) && agrees(right, moved[1])) ? moved : undefined;
  }
  const paths = splits.map(withoutPrefixes);
  return paths.find(([before, after]) => before === after) ?? (paths.length === 1 ? paths[0] : undefined);
}

/** The paths of a plain diff, where a name is absent for `/dev/null`. */
export function plainNames(minus: string | undefined, plus: string | undefined): Names {
  if (minus === undefined || plus === undefined) {
    const path = unquote(minus ?? plus ?? "").replace(/^[ab.]\//, "");
    return [path, path];
  }
  const [left, right] = [unquote(minus).replace(/^\.\//, ""), unquote(plus).replace(/^\.\//, "")];
  if (left === `${right}.orig`) return [right, right];
  const paths = withoutPrefixes([left, right]);
  return paths[0] === paths[1] || (left.startsWith("a/") && right.startsWith("b/")) ? paths : [left, right];
}

/** First folders that differ are labels for the two sides: `a/` and `b/`, `i/` and `w/`, `old/` and `new/`. */
function withoutPrefixes([left, right]: Names): Names {
  const [leftPrefix, rightPrefix] = [prefixOf(left), prefixOf(right)];
  const labelled = leftPrefix !== "" && rightPrefix !== "" && leftPrefix !== rightPrefix;
  return labelled ? [withoutPrefix(left), withoutPrefix(right)] : [left, right];
}

const prefixOf = (name: string) => name.slice(0, name.indexOf("/") + 1);
const withoutPrefix = (name: string) => name.slice(prefixOf(name).length);
