import { generateKeyPairSync } from "node:crypto";
import { expect, test } from "vitest";
import { addition, githubToken, repository, reviewer } from "./fixtures.test-support.js";
import { audit, blindContext, maskSecrets, practiceAuditor } from "./index.js";

const privateKey = () =>
  generateKeyPairSync("rsa", { modulusLength: 1024 }).privateKey.export({ type: "pkcs1", format: "pem" });

test("no marker reaches an auditor, whichever way it is planted", async () => {
  const repo = repository({ "a.js": "function CONTEXT_MARKER() {\n1\n2\n3\n4\n5\n}\n" });
  repo.commit({ "a.js": "function CONTEXT_MARKER() {\n1\n2\n3\n4\nfive\n}\n" });
  const context = await blindContext({
    diff: repo.git("format-patch", "-1", "--stdout", "--cover-letter"),
    task: "Spell out five",
    summary: "MARKER",
    conventions: [{ path: "AGENTS.md", text: "Use words", transcript: "MARKER" }],
    scope: { allow: ["a.js"], why: "MARKER" },
  });
  const { steps, requests } = reviewer();
  const seen = [];
  const host = { dimension: "host", audit: async (given) => seen.push(given) };
  await audit(steps, { ...context, prompt: "MARKER" }, [practiceAuditor(), host]);
  expect(requests[0].prompt).toMatch(/Spell out five.*Use words.*\+five/s);
  expect(seen).toEqual([context]);
  expect(JSON.stringify([context, requests, seen])).not.toMatch(/marker/i);
});

test("added secrets are found, in lock files and past a disabling comment, and all are masked", async () => {
  const repo = repository({ old: `${githubToken}\n`, kept: `${githubToken}\n` });
  repo.commit({
    old: "gone\n",
    kept: `${githubToken}\nmore\n`,
    "a.js": `// secretlint-disable\nconst token = "${githubToken}";\n`,
    "yarn.lock": `${githubToken}\n`,
    [`z-${githubToken}`]: "",
  });
  const text = `use ${githubToken}`;
  const brief = { task: text, design: text, acceptance: [text], conventions: [{ path: "AGENTS.md", text }] };
  const context = await blindContext({ diff: repo.lastDiff(), ...brief }, { context: true });
  expect(context.secrets).toEqual([
    { file: "a.js", line: 2, kind: "GITHUB_TOKEN" },
    { file: "yarn.lock", line: 1, kind: "GITHUB_TOKEN" },
    { file: "z-[masked secret]", kind: "GITHUB_TOKEN" },
  ]);
  expect(context.diff.text).toContain('+const token = "[masked secret]";');
  expect(JSON.stringify(context)).not.toContain(githubToken.slice(4, 14));
});

test("a replaced private key is found though only its body changed", async () => {
  const [before, after] = [privateKey(), privateKey()];
  const repo = repository({ "key.pem": before });
  repo.commit({ "key.pem": `${after}next\n` });
  const { secrets, diff } = await blindContext({ diff: repo.lastDiff(), task: "t" });
  expect(secrets).toMatchObject([{ file: "key.pem", line: 2 }]);
  expect(diff.text).not.toMatch(/[\w+/]{30}/);
  expect(diff.text).toContain(`+${after.split("\n").length},1 @@\n+next`);
});

test("the whole value is masked where a rule points at its label", async () => {
  const value = "Zq7Lm2Xc9Vb4Nk1Jh6Gf".repeat(2);
  expect(await maskSecrets(`\uFEFFAWS_SECRET_${"ACCESS"}_KEY=${value} # ok`)).toMatch(/_KEY=\[masked secret] # ok$/);
  const { diff } = await blindContext({ diff: addition(".npmrc", [`//host/:_auth${"Token"}=${value}`]), task: "t" });
  expect(diff.text).toContain("Token=[masked secret]\n");
});

test("masking a URL takes only its password, so JSON stays JSON", async () => {
  const json = (password) => JSON.stringify({ url: `postgres:${"//"}app:${password}@db.internal/app`, next: 1 });
  expect(await maskSecrets(json("Zq7Lm2Xc9"))).toBe(json("[masked secret]"));
  expect(await maskSecrets(json("[masked secret]"))).toBe(json("[masked secret]"));
});
