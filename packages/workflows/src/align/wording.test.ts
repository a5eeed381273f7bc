import fc from "fast-check";
import { expect, test } from "vitest";
import { alignIdSchema, freeId } from "./task-index.js";
import { filesToEdit, isOneSentence, taskTypeOf } from "./wording.js";

test.each([
  ["Fix the bug behind CVE-2024-1", "security-fix"],
  ["添加测试，修复登录报错", "bug-fix"],
  ["Refactor it and add a TEST", "add-tests"],
  ["优化并实现导出", "refactor"],
  ["请add一个按钮", "new-feature"],
  ["Prefix the latest address", null],
])("%s is of type %s", (request, type) => {
  expect(taskTypeOf(request)).toBe(type);
});

const FILES = [
  "src/a.ts",
  "src/index.ts",
  "lib/index.ts",
  "app/[id]/page.tsx",
  "Makefile",
  "build",
  "文档/说明.md",
  "add.ts",
];

test.each([
  ["Rename foo in a.ts.", ["src/a.ts"]],
  ["Edit @src\\index.ts:12 and `./app/[id]/page.tsx`", ["src/index.ts", "app/[id]/page.tsx"]],
  ["修改文档/说明.md和Makefile", ["Makefile", "文档/说明.md"]],
  ["Change index.ts", []],
  ["Fix the build", []],
  ["What does add.ts do?", []],
])("%s names %j to edit", (request, files) => {
  expect(filesToEdit(request, FILES)).toEqual(files);
});

test("a goal is one sentence", () => {
  const one = ["Support v1.2 of a.ts.", "Name cities, e.g. Paris.", "显示“完成。”"];
  const more = ["Do it. Then rest.", "完成。然后休息。", "Do\nit"];
  expect([...one, ...more].filter(isOneSentence)).toEqual(one);
});

test("an id that is accepted is one plain folder name", () => {
  const unit = fc.constantFrom("a", "票", "-", ".", "/", "\\", " ", "\0", ":", "\n");
  const plain = fc.property(fc.string({ unit, maxLength: 4 }), (typed) => {
    expect(alignIdSchema.safeParse(typed).data ?? "a").toMatch(/^[a票][a票-]*$/);
  });
  fc.assert(plain, { seed: 5, numRuns: 500 });
});

test("a name that is wanted again and again gives ids that differ and stay within 10 characters", () => {
  const name = fc.string({ unit: fc.constantFrom("a", "A", "2", "票", "𠮷"), minLength: 1, maxLength: 10 });
  const distinct = fc.property(name, fc.nat(15), (wanted, count) => {
    const taken = [wanted.toUpperCase()];
    while (taken.length <= count) taken.push(freeId(wanted, taken));
    expect(new Set(taken.map((id) => id.toLowerCase())).size).toBe(taken.length);
    expect(taken.filter((id) => [...id].length > 10)).toEqual([]);
  });
  fc.assert(distinct, { seed: 5 });
});
