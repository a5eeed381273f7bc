import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { scriptedAgent } from "@gatewright/adapters/scripted";
import { answer, memoryStore, resume, run } from "@gatewright/core";
import { expect, onTestFinished } from "vitest";
import { commandLine } from "./command-line.js";

export const PASS = { output: { pass: true, issues: [], notes: "Read it all." } };
export const failing = (message) => ({ output: { pass: false, issues: [{ message }] } });

/** What both drivers have. `view` is where the run stood when it last stopped. */
function cardsOf(driver, agent) {
  return Object.assign(driver, {
    agent,
    view: undefined,
    calls: (role) => agent.calls.filter((call) => call.role === role),
    /** The open card of a kind. The test fails, saying where the run really is, if there is none. */
    card(kind) {
      const { cards = [], error, reason } = driver.view;
      expect(
        cards.map((card) => card.kind),
        error?.message ?? reason ?? cards[0]?.body,
      ).toContain(kind);
      return cards.find((card) => card.kind === kind);
    },
    offered: (kind) => driver.card(kind).options.map(({ id }) => id),
    /** Answers cards in order, each given as `"kind option"` or `"kind option some text"`. */
    async through(...answers) {
      for (const [kind, option, ...text] of answers.map((each) => each.split(" ")))
        await driver.answer(kind, option, text.join(" "));
      return driver.view;
    },
    commit: () => driver.through("commit commit", "push keep-local"),
  });
}

/** Drives a workflow as a bot would: it stops at every card, and each answer resumes it from its journal. */
export function drive(workflow, p, { input = {}, model = {}, ...host } = {}) {
  const agent = scriptedAgent({ auditor: PASS, ...model });
  const options = { id: "run", store: memoryStore(), agent, cwd: p.cwd, env: p.env, ...host };
  const driver = {
    ...options,
    async start(more = {}) {
      driver.view = await run(workflow, { ...options, input, ...more });
      return driver;
    },
    async resume(more = {}) {
      driver.view = await resume(workflow, { ...options, ...more });
      return driver.view;
    },
    record: (card, option, text = "") =>
      answer(options.store, { run: options.id, card: card.id, option, text, by: { kind: "person" } }),
    async answer(kind, option, text = "", more = {}) {
      await driver.record(driver.card(kind), option, text);
      return driver.resume(more);
    },
  };
  return cardsOf(driver, agent);
}

/**
 * The same through the built command, with a new process for every card. Its command agent passes each request to the
 * scripted model in this process. `start` takes the command's arguments, and `view.exit` is its exit status.
 */
export async function driveCommand(p, { model = {}, env } = {}) {
  const agent = scriptedAgent({ auditor: PASS, ...model });
  const server = createServer(async (request, response) => {
    const folder = decodeURIComponent(request.url.slice(1));
    const reply = await agent({
      ...(await json(request)),
      folder,
      signal: new AbortController().signal,
      onActivity() {},
    });
    response.end(JSON.stringify(reply.ok ? { output: reply.output } : { error: reply }));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const relay = join(p.scratch, "relay.cjs");
  writeFileSync(
    relay,
    `const to = { host: "127.0.0.1", port: ${server.address().port}, method: "POST", path: "/" + encodeURIComponent(process.cwd()) };
    process.stdin.pipe(require("node:http").request({ ...to, agent: false }, (reply) => reply.pipe(process.stdout)));`,
  );

  const { gatewright } = commandLine(p, { env });
  const driver = {
    gatewright,
    async start(...args) {
      driver.view = await gatewright(...args, "--agent", `command:"${process.execPath}" "${relay}"`);
      return driver;
    },
    async answer(kind, option, text = "") {
      driver.view = await gatewright("answer", driver.view.run, driver.card(kind).id, option, `--text=${text}`);
      return driver.view;
    },
  };
  return cardsOf(driver, agent);
}
