import { createServer, type IncomingMessage, type Server } from "node:http";
import { describeError, parseOrThrow } from "gatewright";
import { z } from "zod";
import { Refusal, replyTo } from "./refusal.js";
import { type Runs, requestSchema } from "./runs.js";
import type { Identify } from "./tokens.js";

const MOST_BYTES = 64 * 1024;

/** It has no `by`: the token says who answered. */
const answerSchema = z.strictObject({ card: z.string(), option: z.string(), text: z.string().optional() });

/** The bot's routes. Each needs a token, and none waits for a run's work. */
export function botServer(runs: Runs, identify: Identify): Server {
  async function route(request: IncomingMessage): Promise<[status: number, body: unknown]> {
    const name = identify(request.headers.authorization);
    if (!name) throw new Refusal("unauthorized", "Send your token as `Authorization: Bearer TOKEN`.");
    const [path = ""] = (request.url ?? "").split("?");
    const id = /^\/runs\/([^/]+)/.exec(path)?.[1] ?? "";

    switch (`${request.method} ${path}`) {
      case "GET /runs":
        return [200, { runs: await runs.list() }];
      case "POST /runs":
        return [202, await runs.start(await readBody(request, requestSchema), name)];
      case `GET /runs/${id}`:
        return [200, await runs.show(id)];
      case `POST /runs/${id}/answers`:
        return [202, await runs.answer(id, await readBody(request, answerSchema), name)];
      case `POST /runs/${id}/retry`:
        return [202, await runs.retry(id)];
      case `POST /runs/${id}/cancel`:
        return [200, await runs.cancel(id, name)];
      default:
        throw new Refusal("unknown-route", `There is no route ${request.method} ${path}.`);
    }
  }

  return createServer(async (request, response) => {
    const [status, body] = await route(request).catch(replyTo);
    if (status === 500) console.error(JSON.stringify(body));
    if (status === 401) response.setHeader("www-authenticate", "Bearer");
    // What is left of a refused body is thrown away, so that its sender gets to read the reply.
    request.resume();
    response.writeHead(status, { "content-type": "application/json" }).end(`${JSON.stringify(body)}\n`);
  });
}

async function readBody<Schema extends z.ZodType>(request: IncomingMessage, schema: Schema) {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > MOST_BYTES) throw new Refusal("too-large", `A body may have ${MOST_BYTES} bytes at most.`);
    chunks.push(chunk);
  }
  let value: unknown;
  try {
    value = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(Buffer.concat(chunks)));
  } catch (error) {
    throw new Refusal("invalid-input", `The body is not JSON in UTF-8: ${describeError(error).message}`);
  }
  return parseOrThrow(schema, value, { code: "invalid-input", what: "The body" });
}
