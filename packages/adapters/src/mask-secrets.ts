/** Shorter values are flags such as `1` or `true`, and masking them would garble the text. */
const SHORTEST_SECRET = 8;

/** Hides credentials in a message that came from elsewhere, since failures are journaled and shown on cards. */
export function maskSecrets(text: string, secrets: readonly (string | null | undefined)[]): string {
  return secrets.reduce<string>(
    (masked, secret) => (secret && secret.length >= SHORTEST_SECRET ? masked.replaceAll(secret, "[hidden]") : masked),
    text,
  );
}
