import { type Budget, GatewrightError, type Workflow } from "@gatewright/core";
import { requestShape } from "@gatewright/workflows";
import type { z } from "zod";
import { type Flags, usageError } from "./usage.js";
import { flagOf } from "./workflow-flags.js";

/** Checks the input here, so that a mistake is reported as the flag it is. A module's own fields are its to check. */
export function checkedInput(builtIn: Workflow | undefined, input: object) {
  const own = builtIn?.input.safeParse(input);
  if (own?.error) throw refusal(own.error, builtIn?.name);
  const common = requestShape.loose().safeParse(input);
  if (common.error) throw refusal(common.error, builtIn?.name);
  return common.data;
}

function refusal({ issues: [issue] }: z.ZodError, workflow = "The workflow"): GatewrightError {
  const [field = "task"] = issue?.code === "unrecognized_keys" ? issue.keys : (issue?.path.map(String) ?? []);
  const flag = field === "task" ? undefined : flagOf(field);
  if (issue?.code === "unrecognized_keys") return usageError(`${workflow} takes no ${flag ?? "task"}.`);
  if (field === "plan") return new GatewrightError("invalid-plan", `${issue?.message}`);
  return usageError(flag ? `${flag} is not valid. ${issue?.message}.` : `${issue?.message}.`);
}

export function readBudget(flags: Flags): Budget {
  const limits = (["usd", "tokens", "calls"] as const).flatMap((unit) => {
    const typed = flags[`budget-${unit}`];
    if (typed === undefined) return [];
    const valid = unit === "usd" ? /^\d*\.?\d+$/ : /^\d+$/;
    if (valid.test(typed) && Number(typed) > 0) return [[unit, Number(typed)]];
    throw usageError(`--budget-${unit} takes a ${unit === "usd" ? "number" : "whole number"} above 0, not "${typed}".`);
  });
  return Object.fromEntries(limits);
}
