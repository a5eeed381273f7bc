import type { Plan } from "./plan.js";
import { taskGraph } from "./task-graph.js";

/**
 * The plan less its tasks that are marked done, which may leave none. A task that waited for another through a done one
 * now waits for it directly. Throws `invalid-plan` on a bad graph.
 */
export function withoutDone<P extends Pick<Plan, "tasks">>(plan: P): P {
  const open = new Map<string, string[]>();
  const through = (ids: readonly string[]) => [...new Set(ids.flatMap((id) => open.get(id) ?? id))];
  for (const { task } of taskGraph(plan.tasks).sorted) if (task.done) open.set(task.id, through(task.dependsOn));
  const tasks = plan.tasks.filter(({ done }) => !done).map((task) => ({ ...task, dependsOn: through(task.dependsOn) }));
  return { ...plan, tasks };
}
