import { createRequire } from "node:module";
import { missingPackages } from "@gatewright/core";

const API = "@opentelemetry/api";

export type Api = typeof import("@opentelemetry/api");

/** The host's own copy. One of ours that was newer than the SDK's would silently record nothing. */
export function loadApi(): Api {
  try {
    return createRequire(import.meta.url)(API);
  } catch (cause) {
    throw missingPackages("Tracing", [API], cause);
  }
}
