import { type Auditor, type BlindInput, checkResultSchema } from "@gatewright/audit";
import type { Artifact, Scope } from "@gatewright/core";
import { type Candidate, candidateSchema } from "@gatewright/git-guard";
import { z } from "zod";
import type { Workspace } from "./workspace.js";

/** Validates an `AuditState`. */
export const auditStateSchema = z.object({
  candidate: candidateSchema,
  checks: z.array(z.string()),
  /** Failures on HEAD that the person accepted. */
  known: z.array(checkResultSchema),
  /** Commands that fail on HEAD too, which the person wants fixed. */
  toFix: z.array(z.string()),
  /** The number of the next counted audit. */
  round: z.number(),
  /** The next audit is one that a person caused, so it is not counted and brings no fixer. */
  byPerson: z.boolean(),
});

/** Where an audit stands. It is JSON, so a workflow can carry it through other phases and take it up again. */
export type AuditState = z.infer<typeof auditStateSchema>;

/** The state before a candidate's first audit. */
export function unaudited(candidate: Candidate, checks: readonly string[] = []): AuditState {
  return { candidate, checks: [...checks], known: [], toFix: [], round: 1, byPerson: false };
}

export const withTree = (state: AuditState, tree: string): AuditState => ({
  ...state,
  candidate: { ...state.candidate, tree },
});

/** A candidate's work as a pair of trees, for saying how to get it. */
export const workOf = ({ from, tree }: Candidate) => ({ from, to: tree });

export interface AuditOptions extends Workspace {
  /** What auditors are told, beside the diff and the conventions. There is no way to tell them more. */
  brief: Pick<BlindInput, "task" | "design" | "acceptance" | "contracts">;
  /** What the change, and each fixer, is held to. */
  scope: Scope;
  /** Auditors beyond the three, made for each tree that is audited. */
  auditors?(tree: string): Auditor[];
  /** Joins the audit when the change touches UI files. */
  visualAuditor?(tree: string): Auditor;
  /** Saves each dimension's verdict as an artifact, at `<folder>/<dimension>-audit.json`. */
  reports?: { folder: string; to: Artifact["to"] };
  /** The limits for a fixer's call and for each check. */
  timeoutMs?: number;
  checkTimeoutMs?: number;
}
