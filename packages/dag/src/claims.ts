import { foldersAbove, manifests } from "@gatewright/core";
import type { GraphTask, TaskNode } from "./task-graph.js";

/** A task that may say which files it changes, as `repoPathSchema` gives them. */
export interface FileTask extends GraphTask {
  files?: readonly string[];
}

/**
 * A task's hold on a file or folder, as with a read-write lock. It holds what it lists `whole`, and the folders above
 * that in part. Two tasks overlap exactly if they hold the same place, and at least one of them holds it whole.
 */
export interface Claim {
  /** Always ends in `/`, since a file `a` and a folder `a/` can't both exist. */
  place: string;
  whole: boolean;
  /** The path in the task's scope that this claim comes from. */
  path: string;
}

/** Each task's claims, leaving out those that no other task could contest. */
export function contestedClaims(nodes: readonly TaskNode<FileTask>[]): (node: TaskNode) => Claim[] {
  const listed = nodes.map(({ task }) =>
    (task.files ?? []).flatMap(withLockFiles).map((path) => ({ place: placeOf(path), whole: true, path })),
  );
  const holders = new Map(listed.flat().map(({ place }) => [place, 0]));
  const claims = listed.map((own) => {
    const above = own.flatMap(({ place, path }) =>
      foldersAbove(place)
        .filter((folder) => holders.has(folder))
        .map((folder) => ({ place: folder, whole: false, path })),
    );
    const byPlace = new Map<string, Claim>();
    for (const claim of [...own, ...above]) if (!byPlace.has(claim.place)) byPlace.set(claim.place, claim);
    for (const place of byPlace.keys()) holders.set(place, (holders.get(place) ?? 0) + 1);
    return [...byPlace.values()];
  });
  const contested = claims.map((own) => own.filter(({ place }) => holders.get(place) !== 1));
  return ({ index }) => contested[index] ?? [];
}

function placeOf(path: string): string {
  return path.endsWith("/") ? path : `${path}/`;
}

function withLockFiles(path: string): string[] {
  const nameAt = path.lastIndexOf("/") + 1;
  const locks = manifests.get(path.slice(nameAt)) ?? [];
  return [path, ...locks.map((lock) => path.slice(0, nameAt) + lock)];
}
