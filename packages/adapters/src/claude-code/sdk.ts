import { createRequire } from "node:module";

export const SDK = "@anthropic-ai/claude-agent-sdk";

export type Sdk = typeof import("@anthropic-ai/claude-agent-sdk");

export function isSdkInstalled(): boolean {
  try {
    createRequire(import.meta.url).resolve(SDK);
    return true;
  } catch {
    return false;
  }
}

export const loadSdk = (): Promise<Sdk> => import("@anthropic-ai/claude-agent-sdk");
