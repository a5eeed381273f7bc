import { existsSync } from "node:fs";
import { join } from "node:path";
import { localTime, type Steps } from "@gatewright/core";
import {
  appendIgnores,
  type BranchPolicy,
  listTree,
  notIgnored,
  type Repository,
  readHead,
  requireCommit,
} from "@gatewright/git-guard";
import { ensureBranch } from "../blocks/ensure-branch.js";
import { forgetWork } from "../blocks/kept-work.js";
import { requestOf } from "../blocks/request.js";
import { readSettings, startApart } from "../blocks/settings.js";
import { type Aborted, aborted } from "../blocks/stop.js";
import { gitStep } from "../blocks/workspace.js";
import { offer } from "../cards/options.js";
import type { Config } from "../project/config.js";
import { BRANCH_PATTERN, slugOf } from "../project/naming.js";
import { chooseLanguage, likelyBase, readSaved, SETTINGS_FILE } from "../project/saved-choices.js";
import { messagesFor } from "../text/language.js";
import { blocks, pathList } from "../text/markdown.js";
import { askForBase, saveChoices } from "./base-branch.js";
import type { Input } from "./preflight.js";
import { auditFolder, documentPath, type Settings } from "./state.js";

const WORKTREES = ".claude/worktrees/";

export const branchPolicy = ({ branch }: Config): BranchPolicy => ({ pattern: BRANCH_PATTERN, ...branch });

/** Phase 0: settles the language, the ignore rules, the branch and the base, asking only what can't be inferred. */
export async function setUp(
  steps: Steps,
  input: Input,
): Promise<{ status: "done"; settings: Settings; report: string } | Aborted> {
  await forgetWork(steps);
  const found = await gitStep(steps, "survey", (repo) => survey(repo, input));
  const { unignored } = found;
  const { language, slug, time, config, suggestion } = found.settings;
  const say = messagesFor(language);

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

  let { apart } = found.settings;
  let baseRef = input.base ?? (apart ? found.settings.baseRef : found.savedBase);
  if (input.worktree) {
    const chosen = input.base
      ? ({ status: "done", baseRef: input.base } as const)
      : await askForBase(steps.scope("base"), { language, prefer: baseRef ?? found.branch });
    if (chosen.status !== "done") return chosen;
    baseRef = chosen.baseRef;
    const worktree = `${WORKTREES}slim-${slug}-${time.replace(/\D/g, "")}`;
    apart = { ...(await gitStep(steps, "start", (repo) => startApart(repo, chosen.baseRef, suggestion))), worktree };
  } else if (!apart) {
    const onBranch = await ensureBranch(steps.scope("branch"), { policy: branchPolicy(config), suggestion, language });
    if (onBranch.status !== "done") return onBranch;
    const { left } = onBranch;
    baseRef ??= await gitStep(steps, "left", (repo) => likelyBase(repo, left));
  }
  baseRef ??= found.settings.baseRef;
  if (!input.from) await saveChoices(steps, { language, baseRef });

  const ignored = unignored.length === ignore.length ? say.progress.ignored : say.progress.notIgnored;
  const report = say.progress.setup(language, apart?.worktree ?? say.none, baseRef ?? say.none, ignored);
  steps.note("report", { kind: "set-up", text: report, data: { language, baseRef, worktree: apart?.worktree } });
  const { plan, schedule = "layers", interactive } = input;
  return {
    status: "done",
    settings: { ...found.settings, plan, schedule, interactive, baseRef, ignore, apart },
    report,
  };
}

async function survey(repo: Repository, input: Input) {
  const [head, saved] = await Promise.all([readHead(repo), readSaved(repo)]);
  const start = input.from ? await requireCommit(repo, input.from) : head;
  const named = { time: localTime(), language: await chooseLanguage(repo, input.language) };

  // An earlier task of the same name may have left its document or its audits, committed or not.
  const tracked = new Set((await listTree(repo, start.tree)).files);
  const taken = (path: string) => tracked.has(path) || (!input.from && existsSync(join(repo.root ?? "", path)));
  const used = (slug: string) =>
    [documentPath({ ...named, slug }), `${auditFolder(slug)}/scope-audit.json`].some(taken);
  const wanted = input.name ?? (await slugOf(requestOf(input)));
  let name = wanted;
  for (let number = 2; used(name); number++) name = `${wanted}-${number}`;

  const own = [SETTINGS_FILE, ".claude/slim-task/", ...(input.worktree ? [WORKTREES] : [])];
  return {
    settings: { ...(await readSettings(repo, { ...input, name })), ...named },
    branch: head.branch,
    savedBase: saved.baseRef,
    unignored: input.from ? [] : await notIgnored(repo, own),
  };
}
