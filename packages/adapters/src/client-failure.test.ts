import { expect, test } from "vitest";
import { failureKind } from "./client-failure.js";

test.each([
  ["429 You have exhausted your daily quota on this model.", "quota"],
  ["You exceeded your current quota, please check your plan.", "quota"],
  ["429 Slow down.", "rate-limit"],
  ["401 Who is this?", "authentication"],
  ["TypeError: x is not a function at main (/app/agent.js:401:12)", "crash"],
])("%s is %s", (message, kind) => {
  expect(failureKind(message)).toBe(kind);
});
