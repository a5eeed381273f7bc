import { readFileSync } from "node:fs";

const paths: Record<string, [string]> = JSON.parse(readFileSync("tsconfig.json", "utf8")).compilerOptions.paths;

/** Every public import specifier with its source file. tsconfig.json is the one list; the build and tests read it. */
export const entryPoints = Object.entries(paths).map(([specifier, [source]]) => ({ specifier, source }));
