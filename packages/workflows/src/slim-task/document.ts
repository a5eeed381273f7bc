import { mkdir, readFile, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { maskSecrets, reviewSchema } from "@gatewright/audit";
import { fence, ifExists, type Steps } from "@gatewright/core";
import { addFiles, hasRoom, ownerFolder, readTreeFile } from "@gatewright/git-guard";
import { consult } from "../blocks/consult.js";
import { type Aborted, abortKeepingWork, persist, type RolledBack, rolledBack } from "../blocks/stop.js";
import { gitStep, type Workspace } from "../blocks/workspace.js";
import { describeDesign, describeRequirements } from "../cards/design.js";
import { offer } from "../cards/options.js";
import { taskJob } from "../jobs.js";
import { messagesFor } from "../text/language.js";
import { blocks, bullets, code, firstSentence, list, section, text } from "../text/markdown.js";
import { findPlaceholders } from "../text/placeholders.js";
import { documentFixerPrompt, documentReviewerPrompt } from "../text/prompts.js";
import { type Approved, documentPath } from "./state.js";

type Outcome = { status: "done"; clarifications: string } | Aborted | RolledBack;

/** Code writes the document from what was approved, so it can't say anything else. */
function render({ settings, requirements, design }: Approved): string {
  const say = messagesFor(settings.language);
  const worktree = settings.apart?.worktree;
  return `${blocks(
    `# ${text(firstSentence(design.plan.goal || settings.slug))}`,
    list([
      `${say.document.time}: ${settings.time}`,
      `${say.document.worktree}: ${worktree ? code(worktree) : say.none}`,
    ]),
    section(say.requirements.request, fence(requirements.request)),
    describeRequirements(say, requirements),
    describeDesign(say, design),
  )}\n`;
}

/**
 * Phase 3: writes the task document and has it checked. One correction may add clarifications; what is then still wrong
 * goes to a card. It returns whatever the document says beyond what was approved.
 */
export async function writeDocument(steps: Steps, state: Approved, workspace: Workspace): Promise<Outcome> {
  const { settings } = state;
  const { language } = settings;
  const say = messagesFor(language);
  const path = documentPath(settings);
  const original = await steps.step("rendered", () => maskSecrets(render(state)));

  const first = { document: original, mayCorrect: true };
  return persist<typeof first, Outcome>(steps.scope("tries"), say, first, async (attempt, { document, mayCorrect }) => {
    const prompt = documentReviewerPrompt({ document, language });
    const review = await consult(attempt.scope("review"), workspace, {
      role: "document-reviewer",
      prompt,
      output: reviewSchema,
    });
    if (review.status !== "done") return { done: review };
    const { pass, issues } = review.output;
    const reviewed = pass ? [] : issues.map(({ message }) => message);
    if (!pass && reviewed.length === 0) reviewed.push(say.document.noReason);
    const problems = [
      ...findPlaceholders(document).map(({ line, text }) => say.document.placeholder(line, text)),
      ...reviewed,
    ];

    if (reviewed.length > 0 && mayCorrect) {
      const corrected = await correct(attempt.scope("correction"), { path, document, problems }, workspace);
      return { again: { document: corrected, mayCorrect: false } };
    }

    if (problems.length > 0 || settings.interactive) {
      const file = await gitStep(attempt, "file", async (repo) => {
        const file = join(ownerFolder(repo), "document.md");
        await mkdir(dirname(file), { recursive: true, mode: 0o700 });
        return writeFile(file, document).then(() => file);
      });
      const failed = problems.length > 0;
      const { option } = await attempt.gate("card", {
        kind: failed ? "document-check" : "document-checkpoint",
        title: failed ? say.document.title : say.checkpoint.document,
        body: blocks(bullets(problems), say.document.editHere(code(file))),
        subject: { path, file, problems },
        options: offer(say, {
          continue: !failed,
          "edit-document": !failed,
          recheck: failed,
          rollback: failed,
          abort: true,
        }),
      });
      if (option === "abort") return { done: await abortKeepingWork(attempt, language) };
      if (option === "rollback") return { done: await rolledBack(attempt) };
      const edited = await attempt.step("edited", async () => {
        const bytes = await ifExists(readFile(file));
        return bytes ? new TextDecoder().decode(bytes).replaceAll("\r\n", "\n") : document;
      });
      if (option !== "continue" || edited !== document) return { again: { document: edited, mayCorrect: false } };
    }

    const content = await attempt.step("masked", () => maskSecrets(document));
    await attempt.artifact("document", { path, content, to: settings.config.evidence === false ? [] : ["commit"] });
    attempt.note("written", { kind: "document-written", text: say.progress.document(path), data: { path } });
    const approvedLines = new Set(original.split("\n"));
    return {
      done: {
        status: "done",
        clarifications: content
          .split("\n")
          .filter((line) => !approvedLines.has(line))
          .join("\n"),
      },
    };
  });
}

/** The document after a fixer's one turn. An edit that changes or drops any approved line is not taken. */
async function correct(
  steps: Steps,
  { path: wanted, document, problems }: { path: string; document: string; problems: string[] },
  { base, language }: Workspace,
): Promise<string> {
  const { path, tree } = await gitStep(steps, "tree", async (repo) => {
    const path = (await hasRoom(repo, base.tree))(wanted) ? wanted : basename(wanted);
    return { path, tree: await addFiles(repo, base.tree, [{ path, content: document }]) };
  });
  const prompt = documentFixerPrompt({ path, problems, language });
  const input = {
    role: "fixer" as const,
    tree,
    parent: base.head.commit,
    prompt,
    scope: { allow: [path] },
    commands: [],
  };
  const turn = await steps.job("turn", taskJob, input);
  const edited = turn.ok ? await gitStep(steps, "edited", (repo) => readTreeFile(repo, turn.tree, path)) : undefined;

  const approved = document.trimEnd().split("\n");
  const kept = (edited ?? "").split(/\r?\n/).reduce((count, line) => count + Number(line === approved[count]), 0);
  return edited !== undefined && kept === approved.length ? edited.replaceAll("\r\n", "\n") : document;
}
