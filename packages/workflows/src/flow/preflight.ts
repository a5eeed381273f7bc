import { lstat } from "node:fs/promises";
import { join } from "node:path";
import { foldersAbove, GatewrightError, ifExists, type StepContext } from "@gatewright/core";
import { type Config, checkRequest } from "../blocks/index.js";
import { type Input, optionsOf } from "./options.js";
import { planFiles } from "./plan-files.js";

/** Refuses, before any agent is paid, a run that would fail later on. `specialists` are the host's own. */
export async function preflight(
  input: Input,
  place: Pick<StepContext, "cwd" | "env">,
  specialists: Config["specialists"],
): Promise<void> {
  const files = planFiles(optionsOf(input));
  const { repo, config } = await checkRequest(input, place, Object.values(files));
  assertKnown(input.agents ?? [], Object.keys({ ...config.specialists, ...specialists }));
  if (repo.root && input.from === undefined) await assertRoom(repo.root, files.plan);
}

function assertKnown(agents: string[], names: string[]): void {
  const unknown = agents.find((name) => !names.includes(name));
  if (unknown === undefined) return;
  const choice =
    names.length > 0 ? `Choose from ${names.join(", ")}.` : `Name some under "specialists" in gatewright.config.json.`;
  throw new GatewrightError("usage", `There is no specialist ${JSON.stringify(unknown)}. ${choice}`);
}

async function assertRoom(root: string, file: string): Promise<void> {
  for (const folder of foldersAbove(file).filter((path) => path !== "./")) {
    const path = folder.slice(0, -1);
    const found = await ifExists(lstat(join(root, path)));
    if (!found || found.isDirectory()) continue;
    const message = `The plan files can't go under ${JSON.stringify(path)}, which is a file or a link. Give --plan-dir a folder.`;
    throw new GatewrightError("usage", message);
  }
}
