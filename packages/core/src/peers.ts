import { GatewrightError, hasErrno } from "./errors.js";

/** The error for optional peers that `user`, such as "The PostgreSQL store", needs and that are not installed. */
export function missingPackages(user: string, packages: readonly string[], cause?: unknown): GatewrightError {
  const command = `npm install ${packages.join(" ")}`;
  const message = `${user} needs ${packages.join(" and ")} beside gatewright. Run this, with -g if gatewright is global: ${command}`;
  return new GatewrightError("missing-package", message, { cause });
}

/** Waits for an import that needs optional peers. Throws `missing-package` if one of them is not installed. */
export async function loadPeer<Module>(
  loading: Promise<Module>,
  user: string,
  packages: readonly string[],
): Promise<Module> {
  try {
    return await loading;
  } catch (cause) {
    const absent = hasErrno(cause, "ERR_MODULE_NOT_FOUND") && packages.some((name) => `${cause}`.includes(`'${name}'`));
    throw absent ? missingPackages(user, packages, cause) : cause;
  }
}
