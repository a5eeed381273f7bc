const lockFilesByManifest = new Map([
  ["package.json", ["package-lock.json", "npm-shrinkwrap.json", "pnpm-lock.yaml", "yarn.lock", "bun.lock"]],
  ["pyproject.toml", ["uv.lock", "poetry.lock", "pdm.lock"]],
  ["Pipfile", ["Pipfile.lock"]],
  ["Cargo.toml", ["Cargo.lock"]],
  ["go.mod", ["go.sum"]],
  ["Gemfile", ["Gemfile.lock"]],
  ["composer.json", ["composer.lock"]],
]);

/** File names of the dependency manifests that gatewright knows, each with the lock files that belong to it. */
export const manifests: ReadonlyMap<string, readonly string[]> = lockFilesByManifest;

const manifestByLockFile = new Map(
  [...lockFilesByManifest].flatMap(([manifest, locks]) => locks.map((lock) => [lock, manifest] as const)),
);

/** For the path of a lock file, the path of the manifest beside it. For any other path, `undefined`. */
export function manifestOf(path: string): string | undefined {
  const nameAt = path.lastIndexOf("/") + 1;
  const manifest = manifestByLockFile.get(path.slice(nameAt));
  return manifest && path.slice(0, nameAt) + manifest;
}
