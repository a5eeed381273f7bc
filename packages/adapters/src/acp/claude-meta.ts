import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { AgentRequest } from "@gatewright/core";
import type { Environment } from "@gatewright/core/process";
import { isolatingVariables, isolation } from "../claude-code/isolation.js";
import { readLogin, withheld } from "../claude-code/login.js";

/** Claude's agent takes the Agent SDK's options here. Without the `ask` rules it reads, and runs `git log`, unasked. */
export async function claudeMeta(
  { access, commands }: AgentRequest,
  { env, scratch }: { env: Environment; scratch: string },
) {
  const login = await readLogin(env);
  const isolated = isolation(login);
  // Its shell runs this file before each command.
  const preamble = join(scratch, "environment.sh");
  const names = Object.keys(withheld(env, login)).filter((name) => /^[a-z_]\w*$/i.test(name));
  await writeFile(preamble, names.map((name) => `unset ${name}\n`).join(""));
  const tools = [
    ...["Read", "Grep", "Glob"],
    ...(access === "write" ? ["Write", "Edit", "NotebookEdit"] : []),
    ...(access === "write" || commands.length > 0 ? ["Bash"] : []),
  ];
  const options = {
    ...isolated,
    tools,
    settings: { ...isolated.settings, permissions: { ask: tools, deny: ["Read(./.git/**)"] } },
    allowDangerouslySkipPermissions: false,
    env: {
      ...login.variables,
      ...isolatingVariables,
      CLAUDE_ENV_FILE: preamble,
      CLAUDE_BASH_MAINTAIN_PROJECT_WORKING_DIR: "1",
      CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: "1",
    },
  };
  return { claudeCode: { options, emitRawSDKMessages: [{ type: "result" }] } };
}
