import { GatewrightError } from "@gatewright/core";
import { OWN_IDENTITY } from "./git.js";
import { pin } from "./pins.js";
import type { Repository } from "./repository.js";

/*
 * git works out what the other side lacks by comparing commits with their parents, path by path. So a parcel is a commit
 * of the first tree that it carries, and its parents are: a commit that holds the data, one for each further tree, the
 * commits that it carries, and the owner's previous parcel. Only what has changed since those has to travel.
 */

const MAX_DATA_BYTES = 64 << 20;
const DATA = "data.json";

/** Some JSON, and the trees and commits that go with it. A commit brings its history. */
export interface Parcel {
  data: unknown;
  objects: readonly string[];
}

export const latestParcelOf = ({ owner }: Repository) => `refs/gatewright/${owner}/latest-parcel`;

/** The object that each name stands for, in order. `undefined` where there is none. */
export async function lookUp(repo: Repository, names: readonly string[]) {
  const input = names.map((name) => `${name}\n`).join("");
  const lines = (await repo.git(["cat-file", "--batch-check"], { input })).split("\n");
  return names.map((_, index) => {
    const [, id, type] = /^(\w+) (tree|commit) \d+$/.exec(lines[index] ?? "") ?? [];
    return id && type ? { id, type } : undefined;
  });
}

/** Makes the commit for a parcel, and returns its id. */
export async function writeParcel(repo: Repository, { data, objects }: Parcel): Promise<string> {
  const text = JSON.stringify(data ?? null);
  if (Buffer.byteLength(text) > MAX_DATA_BYTES) throw tooLarge();
  // git knows the empty tree without storing it.
  const ids = [...new Set(objects)].filter((id) => id !== repo.emptyTree);
  const [blob, [previous, previousTree, ...found]] = await Promise.all([
    repo.git(["hash-object", "-w", "--stdin"], { input: text }),
    lookUp(repo, [latestParcelOf(repo), `${latestParcelOf(repo)}^{tree}`, ...ids]),
  ]);
  const missing = ids.find((_, index) => !found[index]);
  if (missing) throw new GatewrightError("git-failed", `${repo.gitDir} has no tree or commit ${missing} to send.`);

  const commitOf = (tree: string, parents: string[] = []) => {
    const args = ["--no-gpg-sign", "-m", "gatewright parcel", ...parents.flatMap((id) => ["-p", id]), tree];
    return repo.git(["commit-tree", ...args], { env: OWN_IDENTITY });
  };
  const ofType = (type: string) => [...found, previous].flatMap((object) => (object?.type === type ? object.id : []));
  const dataTree = await repo.git(["mktree"], { input: `100644 blob ${blob}\t${DATA}\n` });
  const [first = previousTree?.id ?? dataTree, ...further] = ofType("tree");
  const holders: string[] = [];
  for (const tree of [dataTree, ...further]) holders.push(await commitOf(tree));
  return commitOf(first, [...holders, ...ofType("commit")]);
}

/** Pins a parcel, and with it all that it carries. The owner's next parcel builds on it. */
export async function keepParcel(repo: Repository, id: string): Promise<void> {
  // Losing a race for this ref only makes the next parcel larger.
  const advance = repo.git(["update-ref", "--no-create-reflog", latestParcelOf(repo), id], { accept: "any" });
  await Promise.all([pin(repo, id), advance]);
}

/** What a parcel holds. Its objects are measured from the commit, whatever its data claims. */
export async function readParcel(repo: Repository, id: string): Promise<Parcel> {
  const [file, listing] = await Promise.all([
    repo.git.run(["cat-file", "blob", `${id}^:${DATA}`], { maxOutputBytes: MAX_DATA_BYTES }),
    repo.git(["rev-list", "--no-walk", "--no-commit-header", "--format=%H%n%T", id, `${id}^@`, "--"]),
  ]);
  if (file.truncated) throw tooLarge();
  const objects = [repo.emptyTree, ...listing.split("\n")];
  try {
    return { data: JSON.parse(String(file.stdout)), objects };
  } catch (cause) {
    throw new GatewrightError("invalid-input", `The data of parcel ${id} is not JSON.`, { cause });
  }
}

const tooLarge = () =>
  new GatewrightError("too-large", `A parcel holds up to ${MAX_DATA_BYTES >> 20} MiB of data. Put the rest in a tree.`);
