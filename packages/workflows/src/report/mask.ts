import { maskSecrets } from "@gatewright/audit";

/*
 * Cards and logs quote diffs. There the scanner misses a private key, whose lines have signs and whose end may be cut
 * off, and an .npmrc's token, which it looks for only in a file of that name.
 */
const KEY_LINES = /(?<=-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----\r?\n)(?:[-+ ]?[A-Za-z\d+/=]+\r?$\n?)+/gm;
const NPM_TOKEN = /(?<=_authToken=)(?!\[masked)[^\s$]\S*/g;

/** Masks the secrets in a text of any kind. */
export async function mask(text: string): Promise<string> {
  return (await maskSecrets(text)).replace(KEY_LINES, "[masked secret]\n").replace(NPM_TOKEN, "[masked secret]");
}
