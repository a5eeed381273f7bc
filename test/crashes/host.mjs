// A host that takes one slim-task run as far as it will go, approving as it goes. Given a number, its store kills the
// process right after that many events are durable. It uses the built package, and nothing in it that is not public.
import { appendFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { scriptedAgent } from "../../dist/lib/adapters/scripted.js";
import { run } from "../../dist/lib/core.js";
import { fileStore } from "../../dist/lib/file-store.js";
import { slimTask } from "../../dist/lib/workflows.js";

const [scratch, fatalEvent = Infinity] = process.argv.slice(2);
writeFileSync(`${scratch}/pid`, String(process.pid));

const files = fileStore(".git/gatewright");
const store = {
  ...files,
  async acquire(id) {
    const lease = await files.acquire(id);
    // One at a time, so that a kill can also fall between two events that would have shared a write.
    const append = async (events) => {
      for (const event of events) {
        await lease.append([event]);
        if (event.seq >= Number(fatalEvent)) process.kill(process.pid, "SIGKILL");
      }
    };
    return lease && { ...lease, append };
  },
};

const pass = { output: { pass: true, issues: [], notes: "Read it all." } };
const edit = (path, from, to) => (request) => ({
  write: { [path]: readFileSync(`${request.folder}/${path}`, "utf8").replace(from, to) },
});
const agent = scriptedAgent({
  "document-reviewer": pass,
  auditor: pass,
  "implementer:one": edit("a.txt", "line 20\n", "one\n"),
  "implementer:two": { write: { "new/two.txt": "faulty\n", "stray.txt": "stray\n" } },
  "implementer:three": { write: { "b.txt": null } },
  fixer: { write: { "new/two.txt": "two\n" } },
});

const choices = {
  branch: "create",
  gitignore: "append",
  "scope-violation": "discard-extra",
  commit: "commit",
  push: "push",
};
const ask = ({ kind }) => ({ option: choices[kind] ?? "approve", by: { kind: "person" } });

function onEvent(event) {
  if (event.type === "agent-started") appendFileSync(`${scratch}/calls`, `${event.key}\n`);
  // From here on, the test's git counts its calls.
  if (event.type === "card-answered" && event.answer.option === "commit" && !existsSync(`${scratch}/landing`))
    writeFileSync(`${scratch}/landing`, "");
}

const tasks = [
  { id: "one", objective: "Edit", files: ["a.txt"] },
  { id: "two", objective: "Add", files: ["new/"] },
  { id: "three", objective: "Delete", files: ["b.txt"], dependsOn: ["one", "two"] },
];
const plan = { goal: "Change things", checks: ["! grep -qs faulty new/two.txt"], tasks };
console.log(JSON.stringify(await run(slimTask, { id: "run", input: { plan }, store, agent, ask, onEvent })));
