/** A moment in local time, as `2027-01-31 14:05:09`. `Intl` would do it too, but takes 15 ms to load. */
export function localTime(moment = new Date()): string {
  const shifted = new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 19).replace("T", " ");
}
