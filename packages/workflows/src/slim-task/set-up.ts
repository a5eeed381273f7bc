import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Steps } from "@gatewright/core";
import {
  appendIgnores,
  type BranchPolicy,
  isProtected,
  listTree,
  notIgnored,
  type Repository,
  readHead,
  requireCommit,
  resolveCommit,
  snapshotRef,
} from "@gatewright/git-guard";
import { ensureBranch, freeBranchName } from "../blocks/ensure-branch.js";
import { type Aborted, aborted } from "../blocks/stop.js";
import { gitStep } from "../blocks/workspace.js";
import { offer } from "../cards/options.js";
import { type Config, readConfig } from "../project/config.js";
import { messagesFor, systemLanguage } from "../text/language.js";
import { blocks, pathList } from "../text/markdown.js";
import { askForBase, likelyBase, saveChoices } from "./base-branch.js";
import { BRANCH_PATTERN, slugOf, typeOf } from "./naming.js";
import { type Input, readSaved } from "./preflight.js";
import { auditFolder, documentPath, SETTINGS_FILE, type Settings } from "./state.js";

const WORKTREES = ".claude/worktrees/";

/** The request in words: the task, or else what the plan says of itself. */
export function requestOf({ task, plan }: Pick<Input, "task" | "plan">): string {
  return task || plan?.goal || plan?.tasks.map(({ id, objective }) => objective ?? id).join("; ") || "";
}

/** The language asked for, or else the one saved in the repository, or else the system's. */
export async function chooseLanguage(repo: Repository, asked?: string): Promise<string> {
  return asked ?? (await readSaved(repo)).language ?? systemLanguage(repo.env);
}

export const branchPolicy = ({ branch }: Config): BranchPolicy => ({ pattern: BRANCH_PATTERN, ...branch });

/** Phase 0: settles the language, the ignore rules, the branch and the base, asking only what can't be inferred. */
export async function setUp(
  steps: Steps,
  input: Input,
): Promise<{ status: "done"; settings: Settings; report: string } | Aborted> {
  const found = await gitStep(steps, "survey", (repo) => survey(repo, input));
  const { language, slug, time, config, unignored } = found;
  const say = messagesFor(language);
  const suggestion = `${typeOf(requestOf(input))}/${slug}`;

  let ignore: string[] = [];
  if (unignored.length > 0) {
    const { option } = await steps.gate("gitignore", {
      title: say.gitignore.title,
      body: blocks(say.gitignore.body, pathList(unignored)),
      subject: { paths: unignored },
      options: offer(say, { append: true, skip: true, abort: true }),
    });
    if (option === "abort") return aborted(say);
    if (option === "append") {
      ignore = unignored;
      await gitStep(steps, "append", (repo) => appendIgnores(repo, unignored));
    }
  }

  let baseRef = input.base ?? found.savedBase;
  if (input.worktree && !input.base) {
    const chosen = await askForBase(steps.scope("base"), { language, prefer: baseRef ?? found.branch });
    if (chosen.status !== "done") return chosen;
    baseRef = chosen.baseRef;
  }
  const start = input.from ?? (input.worktree ? baseRef : undefined);
  let apart: Settings["apart"];
  if (start) {
    const worktree = input.worktree ? `${WORKTREES}slim-${slug}-${time.replace(/\D/g, "")}` : undefined;
    apart = await gitStep(steps, "start", async (repo) => {
      const { commit } = await requireCommit(repo, start);
      await snapshotRef(repo, commit);
      return { commit, branch: await freeBranchName(repo, suggestion), worktree };
    });
  } else {
    const onBranch = await ensureBranch(steps.scope("branch"), { policy: branchPolicy(config), suggestion, language });
    if (onBranch.status !== "done") return onBranch;
    const { left } = onBranch;
    baseRef ??= await gitStep(steps, "left", (repo) => likelyBase(repo, left));
  }
  baseRef ??= found.likelyBase;
  if (!input.from) await saveChoices(steps, { language, baseRef });

  const ignored = unignored.length === ignore.length ? say.progress.ignored : say.progress.notIgnored;
  const report = say.progress.setup(language, apart?.worktree ?? say.none, baseRef ?? say.none, ignored);
  steps.note("report", { kind: "set-up", text: report, data: { language, baseRef, worktree: apart?.worktree } });
  const { plan, schedule, concurrency, interactive } = input;
  const settings = { plan, language, slug, time, schedule, concurrency, interactive, config, baseRef, ignore };
  return { status: "done", settings: { ...settings, suggestion, apart }, report };
}

async function survey(repo: Repository, input: Input) {
  const [head, saved] = await Promise.all([readHead(repo), readSaved(repo)]);
  const start = input.from ? await requireCommit(repo, input.from) : head;
  const language = await chooseLanguage(repo, input.language);
  // Swedish dates are ISO dates, in local time.
  const time = new Date().toLocaleString("sv");

  // An earlier task of the same name may have left its document or its audits, committed or not.
  const tracked = new Set((await listTree(repo, start.tree)).files);
  const taken = (path: string) => tracked.has(path) || (!input.from && existsSync(join(repo.root ?? "", path)));
  const wanted = input.name ?? (await slugOf(requestOf(input)));
  let slug = wanted;
  for (
    let number = 2;
    [documentPath({ time, slug, language }), `${auditFolder(slug)}/scope-audit.json`].some(taken);
    number++
  ) {
    slug = `${wanted}-${number}`;
  }

  const own = [SETTINGS_FILE, ".claude/slim-task/", ...(input.worktree ? [WORKTREES] : [])];
  const fromBranch = input.from && (await resolveCommit(repo, `refs/heads/${input.from}`)) ? input.from : undefined;
  return {
    language,
    slug,
    time,
    branch: head.branch,
    savedBase: fromBranch ?? saved.baseRef ?? null,
    likelyBase: await likelyBase(repo, head.branch && isProtected(head.branch) ? head.branch : undefined),
    config: await readConfig(repo, input.from && start.tree),
    unignored: input.from ? [] : await notIgnored(repo, own),
  };
}
