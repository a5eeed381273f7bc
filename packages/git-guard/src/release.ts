import { ownerFolder } from "./edit-folder.js";
import { dropPins } from "./pins.js";
import { removeFolder } from "./remove-folder.js";
import type { Repository } from "./repository.js";
import { type CleanUp, removeAbandonedSlots } from "./slot-pool.js";

/** Deletes all that the handle's owner holds: its pins, its edit folder, and slots that it left in a crash. */
export async function releaseOwner(repo: Repository): Promise<CleanUp> {
  await Promise.all([dropPins(repo), removeFolder(ownerFolder(repo))]);
  return removeAbandonedSlots(repo);
}
