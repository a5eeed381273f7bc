import type { Steps } from "@gatewright/core";
import {
  type Aborted,
  abortKeepingWork,
  type Config,
  requested,
  requestOf,
  settle,
  takeBase,
} from "../blocks/index.js";
import { startCard } from "./cards.js";
import { type Input, optionsOf } from "./options.js";
import { type Unplanned, unplanned } from "./state.js";

/** Confirms the task and the stages, before any agent is paid. `specialists` are the host's own. */
export async function start(
  steps: Steps,
  input: Input,
  specialists: Config["specialists"],
): Promise<Unplanned | { reworded: string } | Aborted> {
  const options = optionsOf(input);
  const request = requestOf(input);
  const settings = await settle(steps, "settings", { ...input, concurrency: options.concurrency });
  const { option, text } = await steps.gate("stages", startCard(request, options, settings.language));
  if (option === "abort") return abortKeepingWork(steps, settings.language);
  if (option === "reword") return { reworded: text };

  const config = { ...settings.config, specialists: { ...settings.config.specialists, ...specialists } };
  return unplanned.parse({
    settings: { ...settings, config },
    options,
    base: await takeBase(steps, "base", settings),
    plan: input.plan,
    requirements: requested(request),
  });
}
