import { plainText } from "@gatewright/adapters/terminal";
import { verifyCommit } from "@gatewright/workflows";
import type { Command } from "../command.js";

const FAILURES = {
  "no-receipt": "has no receipt, so it was not audited",
  mismatch: "does not match its receipt: it was changed after its audit",
  malformed: "has a receipt that is damaged, or more than one",
  "newer-format": "has a receipt from a newer gatewright. Upgrade to check it",
};

const VERDICTS = { passed: "the audit passed", waived: "open issues were waived by a person" };
const CHECKS = { passed: "passed", failed: "failed", "known-failures": "passed but for known failures", none: "none" };

export const verifyCommand: Command = async ({ args: [ref] }) => {
  const result = await verifyCommit(ref);
  const lines = result.ok
    ? [
        `${result.commit} is what was audited: ${VERDICTS[result.verdict]}. Checks: ${CHECKS[result.checks]}.`,
        ...result.evidence.map((path) => `  added after the audit: ${path}`),
      ]
    : [`${result.commit} ${FAILURES[result.reason]}.`];
  return { status: result.ok ? 0 : 1, json: result, text: () => plainText(lines.join("\n")) };
};
