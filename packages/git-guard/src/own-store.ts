import { join } from "node:path";
import type { Store } from "@gatewright/core";
import { fileStore } from "@gatewright/core/file-store";
import type { Repository } from "./repository.js";

/** The runs that are kept in the repository itself, which is where the command line and skein's board look for them. */
export const ownStore = ({ commonDir }: Repository): Store => fileStore(join(commonDir, "gatewright"));
