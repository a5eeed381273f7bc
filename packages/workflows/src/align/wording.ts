import { keywords } from "../text/index.js";

/* What code can tell from the words of a request or a goal. */

const KEYWORDS = {
  "security-fix": "安全 漏洞 CVE 注入 security vulnerability",
  "bug-fix": "修复 fix bug 报错 失败",
  "add-tests": "测试 test 覆盖",
  refactor: "重构 优化 整理 简化 refactor",
  "new-feature": "添加 新增 实现 开发 功能 add implement",
};

/** A kind of task, each with its own template of criteria. */
export type TaskType = keyof typeof KEYWORDS;

/** The first type that has a keyword in the request. Latin keywords count only as whole words. */
export function taskTypeOf(request: string): TaskType | null {
  const types = Object.keys(KEYWORDS) as TaskType[];
  return types.find((type) => keywords(KEYWORDS[type].split(" ")).test(request)) ?? null;
}

/** Whether nothing follows the end of a sentence. A full stop in `e.g.`, or inside quotation marks, ends none. */
export const isOneSentence = (text: string) =>
  !/\n|(?<!\b(?:e\.g|i\.e|vs))[.!?]\s+\p{Lu}|[。！？][^\p{Pe}\p{Pf}"']/u.test(text);

const EDIT_WORDS = `add append change convert correct create delete drop edit extract fix implement insert make modify move
  refactor remove rename replace rewrite set simplify split swap update use write
  改 删 加 增 换 修 移 写 实现 重构 更新 重命名 简化 优化`;

const EDITS = keywords(EDIT_WORDS.split(/\s+/));

/** The repository's files that a request names, by path or by a name that only one has. None unless it also names an edit. */
export function filesToEdit(request: string, files: readonly string[]): string[] {
  const words = request.replaceAll("\\", "/").match(/[\w@.[\]/+-]+/g) ?? [];
  const named = [...new Set(words)].flatMap((word) => fileCalled(word, files) ?? []);
  // A space or a Chinese character in a path would have split it into words.
  const whole = files.filter((path) => /[^!-~]/.test(path) && request.includes(path));
  const all = [...new Set([...named, ...whole])];
  return EDITS.test(all.reduce((rest, path) => rest.replaceAll(path, " "), request)) ? all : [];
}

function fileCalled(word: string, files: readonly string[]): string | undefined {
  const name = /^(?:@|\.\/)?(.*\w)/.exec(word)?.[1] ?? "";
  // A plain word such as "build" is prose, even where a file has that name.
  if (!/[./]|^[A-Z][a-z]+file$/.test(name)) return undefined;
  const matches = files.filter((path) => path === name || path.endsWith(`/${name}`));
  return matches.length === 1 ? matches[0] : matches.find((path) => path === name);
}
