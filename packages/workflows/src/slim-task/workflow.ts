import { defineWorkflow, type Workflow } from "@gatewright/core";
import { resolveCommit } from "@gatewright/git-guard";
import { readAlignment } from "../align/align-file.js";
import { requirementsOf } from "../align/requirements.js";
import { approveDesign, workspaceOf } from "../blocks/approve-design.js";
import { auditAndFix } from "../blocks/audit-and-fix.js";
import { unaudited } from "../blocks/audit-state.js";
import type { HostParts } from "../blocks/build-project.js";
import { clarify, withAnswer } from "../blocks/clarify.js";
import { commitAndPush, releaseWork } from "../blocks/commit-and-push.js";
import { draftDesign } from "../blocks/draft-design.js";
import { executePlan } from "../blocks/execute-plan.js";
import { oneAtATime } from "../blocks/one-at-a-time.js";
import { requestOf } from "../blocks/request.js";
import { requested } from "../blocks/requirements.js";
import { takeBase, workspaceFor } from "../blocks/settings.js";
import { makeCandidate } from "../blocks/unblock.js";
import { gitStep } from "../blocks/workspace.js";
import { offer } from "../cards/options.js";
import { commitMessage } from "../project/naming.js";
import { messagesFor } from "../text/language.js";
import { blocks } from "../text/markdown.js";
import { askForBase, saveChoices } from "./base-branch.js";
import { auditOptionsOf, executeOptionsOf } from "./block-options.js";
import { afterAudit, afterExecute, afterSetUp, withSettings } from "./checkpoints.js";
import { writeDocument } from "./document.js";
import { end, leave, pauseAtWork, pauseBeforeWork, quit } from "./exits.js";
import { preflight } from "./preflight.js";
import { branchPolicy, setUp } from "./set-up.js";
import {
  approved,
  inputSchema,
  outputSchema,
  type SlimTaskInput,
  type SlimTaskResult,
  toAudit,
  toClarify,
  toCommit,
  toDesign,
} from "./state.js";
import { offerWorktree, RELEASE_FILES } from "./worktree.js";

const declaration = defineWorkflow({
  name: "slim-task",
  version: 1,
  start: "setup",
  output: outputSchema,
  phases: {
    setup: { input: inputSchema, next: ["setup", "clarify"] },
    clarify: { input: toClarify, next: ["design"] },
    design: { input: toDesign, next: ["clarify", "design", "document"] },
    document: { input: approved, next: ["design", "execute"] },
    execute: { input: approved, next: ["design", "audit"] },
    audit: { input: toAudit, next: ["design", "audit", "commit"] },
    commit: { input: toCommit, next: ["audit"] },
  },
});

/** slim-task with a host's own auditors, or its own way to open a pull request. */
export function createSlimTask(host: HostParts = {}): Workflow<SlimTaskInput, SlimTaskResult> {
  const workflow = declaration.implement(
    {
      async setup(ctx, input) {
        const { align } = input;
        const aligned = align ? await gitStep(ctx, "alignment", (repo) => readAlignment(repo, align)) : undefined;
        const request = input.task || aligned?.task_goal || requestOf(input);
        const ready = await setUp(ctx, { ...input, task: request });
        if (ready.status !== "done") return ctx.abort(ready.reason);
        const { settings } = ready;
        const { option, text } = await afterSetUp(ctx, settings, ready.report);
        if (option === "abort") return quit(ctx, settings);
        if (option === "change-settings") return ctx.goto("setup", withSettings(input, text));

        const { goal, acceptance = [] } = input.plan ?? {};
        const known = aligned ? requirementsOf(aligned, settings.language) : requested(request);
        const complete = Boolean(input.plan || aligned);
        const summary = complete ? blocks(...new Set([known.summary, goal, request])) : "";
        const requirements = { ...known, request, summary, acceptance: [...known.acceptance, ...acceptance] };
        return ctx.goto("clarify", { settings, requirements, complete });
      },

      async clarify(ctx, { settings, requirements, complete }) {
        const workspace = workspaceFor({ settings, base: await takeBase(ctx, "base", settings) });
        const clarified = await clarify(ctx.scope("clarify"), requirements, { ...workspace, complete });
        if (clarified.status !== "done") return ctx.abort(clarified.reason);
        return ctx.goto("design", { settings, requirements: clarified.requirements });
      },

      async design(ctx, input) {
        const { settings, requirements, previous, feedback, kept } = input;
        const { language, plan, config: commands } = settings;
        const base = kept?.base ?? (await takeBase(ctx, "base", settings));
        const untouchable = settings.apart?.worktree ? RELEASE_FILES : [];
        const options = { base, language, plan, commands, previous, feedback, untouchable };
        const drafted = await draftDesign(ctx.scope("draft"), requirements, options);
        if (drafted.status !== "done") return ctx.abort(drafted.reason);
        const { design } = drafted;

        const ways = offer(messagesFor(language), { revise: "required", clarify: "optional" });
        const { option, text, include } = await approveDesign(ctx, { settings, design, base }, ways);
        if (option === "abort") return quit(ctx, settings);
        if (option === "revise")
          return ctx.goto("design", { ...input, previous: design, feedback: text, kept: kept && { base } });
        if (option === "clarify") {
          const known = text.trim() ? withAnswer(requirements, text) : requirements;
          return ctx.goto("clarify", { settings, requirements: known, complete: plan !== undefined && !text.trim() });
        }
        // The card may have been open for hours. But kept results, and a consent to include edits, hold for one base only.
        const start = kept || include.length > 0 ? base : await takeBase(ctx, "base-now", settings);
        const audit = String(kept?.audit?.include) === String(include) ? kept?.audit : undefined;
        return ctx.goto("document", { settings, requirements, design, base: start, include, audit });
      },

      async document(ctx, state) {
        const written = await writeDocument(ctx, state, workspaceOf(state));
        if (written.status !== "done") return leave(ctx, state, written);
        return ctx.goto("execute", { ...state, clarifications: written.clarifications });
      },

      async execute(ctx, state) {
        const { settings, design, base } = state;
        const executed = await executePlan(ctx.scope("plan"), design.plan, executeOptionsOf(state));
        if (executed.status !== "done") return leave(ctx, state, executed);

        const work = executed.tree;
        const { option, text } = await afterExecute(ctx, settings, { from: base.tree, to: work });
        if (option === "abort") return quit(ctx, settings);
        if (option === "go-back")
          return ctx.goto("design", { ...state, previous: design, feedback: text, kept: { base } });
        return ctx.goto("audit", { ...state, work, audit: state.audit?.work === work ? state.audit : undefined });
      },

      async audit(ctx, state) {
        const { settings, design, work, intervention, include } = state;
        const options = { ...auditOptionsOf(state), ...host, intervention };
        let start = state.audit?.state;
        if (!start) {
          const { ignore, apart } = settings;
          const made = await makeCandidate(ctx.scope("candidate"), work, {
            ...options,
            include,
            ignore,
            newBranch: apart?.branch,
          });
          if (made.status !== "done") return leave(ctx, state, made);
          start = unaudited(made.candidate, design.plan.checks);
        }
        const audited = await auditAndFix(ctx.scope("audit"), start, options);
        const carried = { ...state, audit: "state" in audited ? { work, include, state: audited.state } : undefined };
        if (audited.status !== "done") return leave(ctx, carried, audited);

        const { option, text } = await afterAudit(ctx, settings, audited);
        if (option === "abort") return quit(ctx, settings);
        if (option === "send-fixer") return ctx.goto("audit", { ...carried, intervention: { issue: text } });
        return ctx.goto("commit", { ...state, audit: undefined, audited });
      },

      async commit(ctx, { audited, ...state }) {
        const { design, work } = state;
        const { language, apart, config, suggestion, ignore } = state.settings;
        let { baseRef } = state.settings;
        const missing = baseRef;
        if (missing && !(await gitStep(ctx, "base-exists", (repo) => resolveCommit(repo, missing)))) {
          const chosen = await askForBase(ctx.scope("base"), { language, missing });
          if (chosen.status !== "done") return quit(ctx, state.settings);
          baseRef = chosen.baseRef;
          if (!apart || apart.worktree) await saveChoices(ctx, { language, baseRef });
        }

        const branch = apart?.branch ?? audited.state.candidate.head.branch;
        const outcome = await commitAndPush(ctx.scope("land"), audited, {
          ...workspaceOf(state),
          message: state.message ?? commitMessage(design.plan, { branch, breaking: design.breakingChanges }),
          branch: { policy: branchPolicy(config), suggestion },
          newBranch: apart?.branch,
          openPullRequest: host.openPullRequest,
          work,
          ignore,
          baseRef,
        });
        if (outcome.status === "re-audit") {
          const { intervention, message } = outcome;
          const settings = { ...state.settings, baseRef };
          return ctx.goto("audit", {
            ...state,
            settings,
            audit: { work, include: state.include, state: outcome.state },
            intervention,
            message,
          });
        }
        if (outcome.status === "aborted" || outcome.status === "exported") return end(ctx, state, outcome);

        await releaseWork(ctx, { language });
        const { verdict } = audited;
        if (outcome.status === "applied") return ctx.done({ commit: null, verdict, applied: true });
        const place = apart?.worktree && { worktree: apart.worktree, branch: outcome.branch, language };
        const worktree = place && (await offerWorktree(ctx.scope("worktree"), place));
        return ctx.done({ ...outcome, verdict, worktree });
      },
    },
    {
      preflight,
      onInterrupt: {
        clarify: (ctx, { settings }) => pauseBeforeWork(ctx, settings),
        design: (ctx, { settings }) => pauseBeforeWork(ctx, settings),
        document: pauseAtWork,
        execute: pauseAtWork,
        audit: pauseAtWork,
      },
    },
  );
  return oneAtATime(workflow);
}

/** From a request to an audited commit, in seven phases, with a person deciding at each gate. */
export const slimTask = createSlimTask();
