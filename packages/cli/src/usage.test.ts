import { scrubEnvironment } from "@gatewright/core/process";
import { afterEach, expect, test, vi } from "vitest";
import { readCommandLine } from "./usage.js";

afterEach(() => void vi.unstubAllEnvs());

test("the store and the tree remote come from flags or else variables, which no child process gets", () => {
  vi.stubEnv("GATEWRIGHT_STORE", "postgres://from-variable");
  vi.stubEnv("GATEWRIGHT_TREES", "../from-variable");
  const { flags } = readCommandLine(["status", "--trees", "../from-flag"]);
  expect(flags).toEqual({ store: "postgres://from-variable", trees: "../from-flag" });
  expect(JSON.stringify(scrubEnvironment(process.env, { keepCredentials: true }))).not.toContain("from-variable");
});

test.each([
  [["status", "--store", ""], /--store is empty/],
  [["run", "flow", "--temporal", "127.0.0.1:7233"], /Give --trees REMOTE/],
  [["run", "flow", "--task-queue", "mine"], /go with --temporal/],
])("%j is refused", (argv, reason) => {
  vi.stubEnv("GATEWRIGHT_TREES", "");
  expect(() => readCommandLine(argv)).toThrow(reason);
});
