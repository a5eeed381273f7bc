import fc from "fast-check";
import { expect, test } from "vitest";
import { fence, inScope, repoPathSchema } from "./index.js";

test.each([
  [{ allow: ["app/[id]/page.tsx"] }, ["app/[id]/page.tsx"], ["app/i/page.tsx"]],
  [{ allow: ["src/"] }, ["src/a.ts", "src/deep/b.ts"], ["src", "src2/a.ts", "SRC/a.ts"]],
  [{ allow: ["src"] }, ["src"], ["src/a.ts"]],
  [{ allow: ["*.ts"] }, ["*.ts"], ["a.ts"]],
  [{ allow: ["web/package.json"] }, ["web/pnpm-lock.yaml"], ["pnpm-lock.yaml", "web/Cargo.lock"]],
  [{ allow: ["./"], deny: ["db", "app/[id]/"] }, ["dbx", "app/x.ts"], ["db", "db/1.sql", "app/[id]/page.tsx"]],
  [{ allow: ["./"], deny: ["*.pem", "gen/**"] }, ["a.pem.md"], ["a.pem", ".keys/a\nb.pem", "gen/.x/y"]],
  [{ allow: ["package.json"], deny: ["yarn.lock"] }, ["package.json"], ["yarn.lock"]],
])("%j", (scope, inside, outside) => {
  expect([...inside, ...outside].filter(inScope(scope))).toEqual(inside);
});

test("paths read as people type them", () => {
  const typed = ["./src/a.ts", "src\\a.ts", " src//a.ts ", "src/./a.ts", ".", "./", "src/.", ".github/", "a./b"];
  const read = ["src/a.ts", "src/a.ts", "src/a.ts", "src/a.ts", "./", "./", "src/", ".github/", "a./b"];
  expect(typed.map((path) => repoPathSchema.parse(path))).toEqual(read);
  for (const path of ["", "/etc/passwd", "C:\\a", "~/a", "a/../../b", ".git/hooks/", "a/.GIT/config"]) {
    expect(repoPathSchema.safeParse(path).success, path).toBe(false);
  }
});

const textOf = (...units) => fc.string({ unit: fc.constantFrom(...units) });

test("an accepted path stays inside the repository, and reads the same a second time", () => {
  const check = (typed) => {
    const { data: path } = repoPathSchema.safeParse(typed);
    fc.pre(path !== undefined);
    expect(new URL(path, "file:///repo/").pathname).toMatch(/^\/repo\//);
    expect(repoPathSchema.parse(path)).toBe(path);
  };
  fc.assert(fc.property(textOf("a", " ", ".", "..", "/", "\\"), check), { seed: 1, numRuns: 500 });
});

test("nothing inside a fence can close it", () => {
  const check = (text) => {
    const [opening, ...rest] = fence(text, "").split("\n");
    expect(rest.filter((line) => line.includes(opening))).toEqual([opening]);
  };
  fc.assert(fc.property(textOf("`", "```", "\n", "a"), check), { seed: 1 });
});
