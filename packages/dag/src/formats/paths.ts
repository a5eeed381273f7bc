import { repoPathSchema } from "@gatewright/core";

const IN_A_FOLDER =
  /^(?:[\p{L}\p{M}\p{N}_.@+*[\]()$-]+\/)+(?:[\p{L}\p{M}\p{N}_.@+*[\]$-]*(?:\.[a-z][a-z\d]{0,9}|\*)|\w+file)?$/u;
const FILE_NAME =
  /^[\w.-]+\.(?:[cm]?[jt]sx?|jsonc?|ya?ml|toml|md|txt|xml|html|css|py|rs|go|mod|rb|java|kts?|gradle|swift|cs|csproj|sln|sh|ps1|sql|ini|cfg|lock)$/;
const ROOT_FILE =
  /^(?:(?:README|CHANGELOG|CONTRIBUTING|CLAUDE|AGENTS)\.md|(?:package|tsconfig)\.json|(?:pyproject|Cargo)\.toml|go\.mod|pom\.xml|Package\.swift|requirements\.txt|docker-compose\.ya?ml|Dockerfile|Makefile|\.gitignore|\.env\.example)$/;
const LONGEST_PATH = 500;

/** The repository paths in a sentence. A name with no folder counts only in backticks, or if it belongs at the root. */
export function pathsIn(prose: string): string[] {
  const found = prose.split("`").flatMap((part, place) => {
    const words = part.split(/[\s,;"'，。；、：（）]+/).filter((word) => word.length <= LONGEST_PATH);
    const isQuoted = place % 2 === 1 && words.length === 1;
    return words
      .map((word) => (isQuoted ? word : withoutPunctuation(word)).replaceAll("\\", "/").replace(/:\d+(-\d+)?$/, ""))
      .filter((word) => IN_A_FOLDER.test(word) || isAtRoot(word) || (isQuoted && FILE_NAME.test(word)));
  });
  return [...new Set(found.flatMap(withoutGlob).flatMap((path) => repoPathSchema.safeParse(path).data ?? []))].filter(
    (path) => path !== "./",
  );
}

/** Whether a name with no folder is one that belongs at a repository's root. */
export function isAtRoot(name: string): boolean {
  return ROOT_FILE.test(name);
}

/** A scope has no globs, so one stands for the folder that holds all its matches, unless that is the root. */
export function withoutGlob(path: string): string[] {
  const glob = path.indexOf("*");
  if (glob < 0) return [path];
  const folder = path.slice(0, path.lastIndexOf("/", glob) + 1);
  return folder === "" ? [] : [folder];
}

/** Also takes off East Asian text, which is written with no space before or after a path. */
function withoutPunctuation(word: string): string {
  return word
    .replace(/^\[.*\]\(/, "")
    .replace(/^(?:\(|\*\*|[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]+(?=[\w.]))+/u, "")
    .replace(/(?<=\.[a-z]+)(?:[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}].*|\*\*)/u, "")
    .replace(/[.:!?)]+$/, "");
}
