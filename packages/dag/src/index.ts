export type { FileTask } from "./claims.js";
export { criticalPath } from "./critical-path.js";
export { type Diagram, planDiagram, workflowDiagram } from "./drawing/diagram.js";
export { type DiagramFormat, draw } from "./drawing/draw.js";
export { toMermaid } from "./drawing/to-mermaid.js";
export type { PlanSource, ReadPlanOptions } from "./formats/reading.js";
export { ancestors, layers } from "./layers.js";
export { type AddedOrder, orderOverlaps } from "./order-overlaps.js";
export {
  checkedPlan,
  type Plan,
  type PlanTask,
  parsePlan,
  planProblems,
  planSchema,
  planShape,
  respelled,
  taskShape,
} from "./plan.js";
export { parsePlanText } from "./plan-text.js";
export { readPlan } from "./read-plan.js";
export { schedule } from "./schedule.js";
export type {
  ScheduleEvent,
  ScheduleOptions,
  ScheduleResult,
  TaskContext,
  TaskOutcome,
  Work,
} from "./schedule-types.js";
export type { GraphTask } from "./task-graph.js";
export { withoutDone } from "./without-done.js";
