import type { AuditReport } from "@gatewright/audit";
import { fence } from "@gatewright/core";
import type { Outgoing } from "@gatewright/git-guard";
import type { Messages } from "../text/en.js";
import { blocks, code, list, pathList, section, text } from "../text/markdown.js";
import { describeReport } from "./audit.js";
import { offer } from "./options.js";

export const short = (commit: string) => commit.slice(0, 10);

/** All that the commit card approves. If any of it changes, so does the card. */
interface CommitSubject {
  branch: string;
  head: string | null;
  headTree: string;
  tree: string;
  message: string;
  verdict: "passed" | "waived";
  files: { path: string; action: "add" | "modify" | "delete"; added: number | null; removed: number | null }[];
  /** The paths in `files` that were added after the audit. */
  evidence: string[];
  /** The paths in `files` that hold uncommitted edits of the user's, by their choice. */
  included: string[];
  /** Changed in the checkout since the run began, by whoever. They are not committed. */
  changedMeanwhile: string[];
  /** Where a task changed a file that holds uncommitted content, which is left as it is. */
  notApplied: string[];
  /** What agents wrote inside their scope that git ignores. */
  ignored: string[];
  /** Evidence files that there is no room for. */
  leftOut: string[];
  editFolder: string;
}

export function commitCard(messages: Messages, subject: CommitSubject, report: AuditReport, mayApply: boolean) {
  const say = messages.commit;
  const { files, changedMeanwhile, notApplied } = subject;
  const total = (side: "added" | "removed") => files.reduce((sum, file) => sum + (file[side] ?? 0), 0);
  const isEvidence = ({ path }: { path: string }) => subject.evidence.includes(path);
  const rows = [...files.filter((file) => !isEvidence(file)), ...files.filter(isEvidence)].map((file) => {
    const { path, action, added, removed } = file;
    const remark = isEvidence(file) ? say.evidence : subject.included.includes(path) && say.yours;
    const details = [messages.actions[action], added === null ? say.binary : `+${added} −${removed}`, remark];
    return `${code(path)} (${details.filter(Boolean).join(", ")})`;
  });
  return {
    kind: "commit",
    title: say.title(subject.branch),
    body: blocks(
      section(
        say.files,
        list(rows),
        subject.head && say.parent(code(short(subject.head))),
        say.summary(files.length, total("added"), total("removed")),
        fence(`git diff ${short(subject.headTree)} ${short(subject.tree)}`, "sh"),
      ),
      describeReport(messages, report, subject.verdict === "waived"),
      changedMeanwhile.length > 0 && section(say.meanwhile, say.meanwhileNote, pathList(changedMeanwhile)),
      notApplied.length > 0 && section(say.shared, say.sharedNote, pathList(notApplied)),
      section(say.ignored, pathList(subject.ignored)),
      section(say.leftOut, pathList(subject.leftOut)),
      section(say.message, fence(subject.message)),
      messages.editFolder(code(subject.editFolder)),
    ),
    subject,
    options: offer(messages, {
      commit: true,
      "edit-message": "required",
      "re-audit": true,
      apply: mayApply,
      abort: true,
    }),
  };
}

/** Why a change can't be committed as it is. */
export type Blockage =
  | { reason: "conflict" | "needs-yours" | "in-the-way"; paths: string[] }
  | { reason: "refused"; detail: string }
  | { reason: "hook"; hook: string; log: string };

function describeBlockage(say: Messages, blockage: Blockage): string {
  if (blockage.reason === "refused") return blocks(say.blocked.refused, fence(blockage.detail));
  if (blockage.reason === "hook") return blocks(say.audit.hookRefused(blockage.hook), fence(blockage.log));
  const { conflict, needsYours, inTheWay } = say.blocked;
  const lead = { conflict, "needs-yours": needsYours, "in-the-way": inTheWay }[blockage.reason];
  return blocks(lead, list(blockage.paths.map(code)));
}

export function blockedCard(say: Messages, blockage: Blockage, mayInclude: boolean) {
  return {
    kind: "commit-blocked",
    title: say.blocked.title,
    body: describeBlockage(say, blockage),
    subject: blockage,
    options: offer(say, { retry: true, "include-mine": mayInclude, export: true, abort: true }),
  };
}

interface PushSubject extends Partial<Outgoing> {
  commit: string;
  branch: string;
  base: string | null;
  mayPush: boolean;
  mayPushBase: boolean;
  failure?: string;
}

export function pushCard(messages: Messages, subject: PushSubject) {
  const say = messages.push;
  const { remote, commits = [], base, mayPush, failure } = subject;
  return {
    kind: "push",
    title: mayPush ? say.title : say.localTitle,
    body: blocks(
      say.committed(code(short(subject.commit)), code(subject.branch)),
      remote === undefined ? say.noRemote : mayPush ? say.outgoing(code(remote)) : say.protected,
      mayPush && list(commits.map(({ id, subject }) => `${code(short(id))} ${text(subject)}`)),
      mayPush && base && say.base(code(base)),
      failure && blocks(say.failed, fence(failure)),
    ),
    subject,
    options: offer(messages, {
      "push-pr": mayPush,
      push: mayPush,
      "push-base": subject.mayPushBase,
      "keep-local": true,
    }),
  };
}
