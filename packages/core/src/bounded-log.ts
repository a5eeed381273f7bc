/** Collects a stream in bounded memory. Past the limit it keeps both ends, where commands say the most. */
export function boundedLog(maxBytes: number) {
  const head: Buffer[] = [];
  const tail: Buffer[] = [];
  const headRoom = Math.ceil(maxBytes / 2);
  const tailRoom = maxBytes - headRoom;
  let total = 0;
  let tailBytes = 0;

  return {
    push(chunk: Buffer): void {
      const room = Math.max(0, headRoom - total);
      total += chunk.length;
      if (room > 0) head.push(chunk.subarray(0, room));
      if (chunk.length <= room) return;
      tail.push(chunk.subarray(room));
      tailBytes += chunk.length - room;
      while (tail[0] && tailBytes - tail[0].length >= tailRoom) tailBytes -= tail.shift()?.length ?? 0;
    },
    truncated: () => total > maxBytes,
    bytes(): Buffer {
      if (total <= maxBytes) return Buffer.concat([...head, ...tail]);
      const gap = Buffer.from(`\n[${total - maxBytes} bytes left out]\n`);
      return Buffer.concat([...head, gap, Buffer.concat(tail).subarray(tailBytes - tailRoom)]);
    },
  };
}
