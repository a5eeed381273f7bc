/** Whether a path, or a ref's name, is `folder` or lies under it. */
export const isWithin = (folder: string, path: string) => `${path}/`.startsWith(`${folder}/`);

/** git keeps refs as files, so "feat" and "feat/x" can't both exist. */
export const refsClash = (one: string, other: string) => isWithin(one, other) || isWithin(other, one);
