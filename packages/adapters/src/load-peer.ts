import { GatewrightError } from "@gatewright/core";

/** Waits for the import of optional peers. If one is not installed, the error gives the command that installs them. */
export async function loadPeer<Module>(loading: Promise<Module>, user: string, packages: string[]): Promise<Module> {
  try {
    return await loading;
  } catch (cause) {
    if (Reflect.get(Object(cause), "code") !== "ERR_MODULE_NOT_FOUND") throw cause;
    const message = `${user} needs packages that gatewright does not install. Run: npm install ${packages.join(" ")}`;
    throw new GatewrightError("invalid-config", message, { cause });
  }
}
