import { join } from "node:path";
import { type Answer, type Ask, type Card, type CardOption, readRun } from "@gatewright/core";
import type { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { type ElicitRequestFormParams, ErrorCode } from "@modelcontextprotocol/sdk/types.js";
import { openProject } from "../command.js";
import { metaOf } from "../launch.js";
import type { Flags } from "../usage.js";
import { writeCardFile } from "./card-file.js";
import { cardDocument, choiceForm, textForm } from "./card-form.js";
import { type Words, wordsFor } from "./words.js";

/** The SDK's own limit is one minute. */
const TIMEOUT_MS = 24 * 3_600_000;
/** A hook that answers for the person would otherwise be asked for ever. */
const MOST_TRIES = 3;

/** Why a card got no answer. */
export type LeftOpen = "dismissed" | "timed-out" | "no-text" | "file-changed" | "failed" | "unsupported";

/** Where a run's cards are written, and in what language they are asked. */
type Setting = (run: string) => Promise<{ folder: string; language: string }>;

interface Dialog {
  server: Server;
  card: Card;
  words: Words;
  signal: AbortSignal;
}

export const projectSetting =
  (flags: Flags): Setting =>
  async (run) => {
    await using project = await openProject(flags);
    const { repo, store } = project;
    return {
      folder: join(repo.commonDir, "gatewright", "cards"),
      language: metaOf(await readRun(store, run)).language,
    };
  };

/**
 * Shows cards through elicitation, one at a time over all runs. It gives an `Ask` for each tool call, which notes in
 * `leftOpen`, by card id, why a card got no answer. Only an accepted form is an answer: a client also declines by
 * itself when nobody is there.
 */
export function cardDialogs(server: Server, settingOf: Setting): (leftOpen: Map<string, LeftOpen>) => Ask {
  let queue: Promise<unknown> = Promise.resolve();
  return (leftOpen) =>
    async (card, { run, signal }) => {
      const turn = queue.then(async (): Promise<Answer | LeftOpen> => {
        if (!server.getClientCapabilities()?.elicitation?.form) return "unsupported";
        if (signal.aborted) return "dismissed";
        const { folder, language } = await settingOf(run);
        return present({ server, card, words: wordsFor(language), signal }, join(folder, `${card.id.slice(-8)}.md`));
      });
      queue = turn.catch(() => {});
      const outcome = await turn;
      if (typeof outcome === "object") return outcome;
      leftOpen.set(card.id, outcome);
      return "leave-open";
    };
}

async function present(dialog: Dialog, path: string): Promise<Answer | LeftOpen> {
  const { server, card, words } = dialog;
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const file = await writeCardFile(path, cardDocument(card, words));
    try {
      const notice = tries > 0 ? words.fileChanged : undefined;
      const chosen = await elicit(dialog, choiceForm(card, { words, path: file.path, notice }));
      if (typeof chosen === "string") return chosen;
      const option = card.options.find(({ id }) => id === chosen.option);
      if (!option) return "failed";
      if (!(await file.isIntact())) continue;
      const typed = option.text ? await readText(dialog, option) : { text: "" };
      if (typeof typed === "string") return typed;
      return { option: option.id, ...typed, by: { kind: "person", name: `via ${server.getClientVersion()?.name}` } };
    } finally {
      await file.remove();
    }
  }
  return "file-changed";
}

async function readText(dialog: Dialog, option: CardOption): Promise<{ text: string } | LeftOpen> {
  const { card, words } = dialog;
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const notice = tries > 0 ? words.textNeeded : undefined;
    const typed = await elicit(dialog, textForm(card, { words, option, notice }));
    if (typeof typed === "string") return typed;
    const text = String(typed.text ?? "").trim();
    if (text !== "" || option.text === "optional") return { text };
  }
  return "no-text";
}

async function elicit({ server, signal }: Dialog, form: ElicitRequestFormParams) {
  try {
    const { action, content = {} } = await server.elicitInput(form, { signal, timeout: TIMEOUT_MS });
    return action === "accept" ? content : "dismissed";
  } catch (error) {
    return Object(error).code === ErrorCode.RequestTimeout ? "timed-out" : "failed";
  }
}
