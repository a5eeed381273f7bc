import { taskReview } from "@gatewright/workflows";
import { drive } from "./drive.js";
import { planOf } from "./slim-task.js";

export const ACCEPT = { output: { problems: [] } };
export const SENSIBLE = { output: { makesSense: true } };
export const objecting = (reason) => ({ output: { makesSense: false, reason } });
export const rejecting = (problem, aspect = "accuracy") => ({
  output: { problems: [{ aspect, problem, fix: "Mend it" }] },
});
export const INSTRUCT = { output: { instructions: "Try it another way" } };

/** Whether a request wants an answer with this field, which tells the calls of one role apart. */
export const wants = (request, field) => field in request.schema.properties;

/** By default the plan has one subtask, which rewrites a.txt, and nobody objects, rejects or disputes. */
export const agreeable = {
  coordinator: (request) => {
    if (wants(request, "instructions")) return INSTRUCT;
    return { output: wants(request, "tasks") ? planOf() : { summary: "Improve things" } };
  },
  reviewer: ACCEPT,
  executor: (request) => (wants(request, "disputes") ? { output: { disputes: false } } : SENSIBLE),
  implementer: ({ scope, writable = scope.allow, task }) => ({ write: { [writable[0]]: `${task}\n` } }),
};

/** Starts task-review, on that plan unless `input` has a task or another plan. */
export async function reviewRun(p, { input = {}, model = {}, workflow = taskReview, ...host } = {}) {
  const given = input.task ? input : { plan: planOf(), ...input };
  const driver = drive(workflow, p, { ...host, input: given, model: { ...agreeable, ...model } });
  driver.about = (role, task) => driver.calls(role).filter((call) => call.task === task);
  driver.log = () => p.sh("cat _logs/task-review-*.md");
  return driver.start();
}
