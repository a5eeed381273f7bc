// slim-task as an HTTP service on loopback. See README.md.
// BOT_TOKEN_NAME=SECRET npx tsx examples/bot/main.ts REPOSITORY
import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { describeError, parseOrThrow } from "gatewright";
import { anthropicAgent } from "gatewright/adapters/anthropic";
import { commandAgent } from "gatewright/adapters/command";
import { fileStore } from "gatewright/file-store";
import { openRepository } from "gatewright/git-guard";
import pLimit from "p-limit";
import { z } from "zod";
import { policy } from "./policy.js";
import { Runs } from "./runs.js";
import { botServer } from "./server.js";
import { takeTokens } from "./tokens.js";

const settingsSchema = z.object({
  BOT_PORT: z.coerce.number().int().min(0).max(65_535).default(8787),
  BOT_CALLS: z.coerce.number().int().min(1).default(4),
  BOT_AGENT_COMMAND: z.string().optional(),
});

async function main(cwd = process.cwd()) {
  const identify = takeTokens(process.env);
  const settings = parseOrThrow(settingsSchema, process.env, { code: "invalid-config", what: "The environment" });
  const agent = settings.BOT_AGENT_COMMAND ? commandAgent(settings.BOT_AGENT_COMMAND) : anthropicAgent();
  // The command line keeps its runs here too, so its `status`, `discard` and `clean` know about the bot's.
  const store = fileStore(join((await openRepository({ cwd })).commonDir, "gatewright"));
  const runs = new Runs(store, { cwd, agent, ask: policy(store), limit: pLimit(settings.BOT_CALLS) });

  const stopAsked = new Promise((resolve) => process.on("SIGTERM", resolve).on("SIGINT", resolve));
  const server = botServer(runs, identify).listen(settings.BOT_PORT, "127.0.0.1");
  await once(server, "listening");
  await runs.takeUp();
  console.log(`Listening on http://127.0.0.1:${(server.address() as AddressInfo).port}`);

  await stopAsked;
  server.close();
  await runs.stop();
  server.closeAllConnections();
}

await main(process.argv[2]).catch((error: unknown) => {
  console.error(describeError(error).message);
  process.exit(1);
});
