import { type HostParts, oneAtATime } from "./blocks/index.js";
import * as flows from "./flow/workflow.js";
import * as starts from "./skein/start.js";
import * as skeins from "./skein/workflow.js";

/* flow and skein as hosts get them: like slim-task and task-review, a run can call only one at a time. */

/** flow with a host's own specialists, auditors or way to open a pull request. */
export const createFlow = (options?: flows.FlowOptions) => oneAtATime(flows.createFlow(options));

/** From a request to a verified, audited commit, in stages that flags turn on and off, with a card after each. */
export const flow = oneAtATime(flows.flow);

/** skein with a host's own auditors, or its own way to open a pull request, for direct fixes. */
export const createSkein = (host?: HostParts) => oneAtATime(skeins.createSkein(host));

/** From a request to a task that has been thought through, grilled and written down. `skeinStart` then builds it. */
export const skein = oneAtATime(skeins.skein);

/** `skeinStart` with a host's own auditors, or its own way to open a pull request. */
export const createSkeinStart = (host?: HostParts) => oneAtATime(starts.createSkeinStart(host));

/** Builds a task that skein has planned, and has the audit give a verdict on each of its contracts. */
export const skeinStart = oneAtATime(starts.skeinStart);
