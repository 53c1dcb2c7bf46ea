/** How a field that holds a `Date` or a timestamp relates to the text that an agent sends. */
export interface DateStyle {
  /** The native control, which converts as it does for a person. */
  input?: HTMLInputElement;
  asNumber?: boolean;
  /** Days start at midnight UTC, as in a native control, not in local time, as in most pickers. */
  utc: boolean;
}

export function toDayText(date: Date | number, { utc }: DateStyle): string {
  const time = new Date(date);
  return new Date(+time - (utc ? 0 : time.getTimezoneOffset() * 60_000)).toJSON()?.slice(0, 10);
}
