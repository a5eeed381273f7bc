import { onTestFinished } from "vitest";
import { finalAnswer, messagesServer, readRequest } from "./messages-server.js";

/**
 * A Messages API server on loopback whose model plays each role (or `role:task`) from a script: `calls` are the tools
 * that it uses, one a turn, before it answers with `output`. `env` points the real SDK at it, with a made-up key.
 */
export async function anthropicModel(script) {
  const server = await messagesServer((body) => {
    const { role, task, turn } = readRequest(body);
    const { calls = [], output = { status: "done", summary: "Done." } } = script[`${role}:${task}`] ?? script[role];
    return turn < calls.length ? { calls: [calls[turn]] } : finalAnswer(body, output);
  });
  onTestFinished(() => server.close());
  const seen = (role) =>
    server.requests.map(({ body }) => readRequest(body)).filter((request) => request.role === role);
  return {
    ...server,
    seen,
    env: { ANTHROPIC_API_KEY: "made-up-key", ANTHROPIC_BASE_URL: server.url, DO_NOT_TRACK: "1" },
  };
}

export const write = (path, content) => ({ name: "write", input: { path, content } });
