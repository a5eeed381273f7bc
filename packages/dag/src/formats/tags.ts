import { GatewrightError } from "@gatewright/core";
import { invalidPlan, listed, quote } from "../problems.js";
import { type Fields, isFields } from "./fields.js";
import type { Reading } from "./reading.js";

/** Task Master keeps each tag's tasks under its name. Before it had tags they were at the top, and some files have both. */
export function chooseTag(data: Fields, reading: Reading) {
  const holder = isFields(data.tags) ? ["tags"] : [];
  const tags = Object.entries(isFields(data.tags) ? { ...data, ...data.tags } : data).flatMap(([name, tag]) =>
    isTag(tag)
      ? [{ name, fields: tag, tasks: tag.tasks, path: [...(data[name] === tag ? [] : holder), name, "tasks"] }]
      : [],
  );
  if (tags.length === 0) return undefined;
  const hasOwn = Array.isArray(data.tasks) && data.tasks.length > 0;
  const filled = tags.filter(({ tasks }) => tasks.length > 0);
  const names = (reading.tag === undefined ? filled : tags).map(({ name }) => name);
  const only = filled.length === 1 && !hasOwn ? filled[0] : undefined;
  const chosen =
    reading.tag === undefined
      ? (filled.find(({ name }) => name === "master") ?? only)
      : tags.find(({ name }) => name === reading.tag);
  if (!chosen && reading.tag !== undefined) throw noSuchTag(names, reading);
  if (!chosen && !hasOwn && filled.length > 0) {
    throw invalidPlan(reading.what, [
      `It has no tasks under "master". Choose one of the tags ${listed(names)} with --tag.`,
    ]);
  }
  const others = names.filter((name) => name !== chosen?.name);
  if (reading.tag === undefined && others.length > 0) {
    reading.onNotice(`The tasks under ${listed(others)} are not read. Choose another tag with --tag.`);
  }
  if (chosen && hasOwn)
    reading.onNotice(`The tag ${quote(chosen.name)} is read, and the tasks outside any tag are not.`);
  return chosen ?? (hasOwn ? undefined : tags[0]);
}

export function isTag(value: unknown): value is Fields & { tasks: unknown[] } {
  return isFields(value) && Array.isArray(value.tasks);
}

export function isTaskMasters(tasks: readonly unknown[]): boolean {
  return tasks.some((task) => isFields(task) && "title" in task && "dependencies" in task);
}

export function noSuchTag(names: readonly string[], { what, tag = "" }: Reading): GatewrightError {
  return new GatewrightError("invalid-input", `${what} has no tag ${quote(tag)}. Choose from ${listed(names)}.`);
}
