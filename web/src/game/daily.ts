// The puzzle of the day.

/** Index 0 is Sunday. The puzzles get harder from Monday to Sunday, as in a newspaper. */
const LEVEL_BY_WEEKDAY = [
  "extreme",
  "gentle",
  "moderate",
  "moderate",
  "tough",
  "tough",
  "diabolical",
];

/** The local date, such as `2027-01-31`. It is the puzzle's seed. */
export function dayOf(date: Date): string {
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

export function dateOf(day: string): Date {
  return new Date(`${day}T12:00`);
}

export function dailyLevel(day: string): string {
  return LEVEL_BY_WEEKDAY[dateOf(day).getDay()] ?? "gentle";
}

/** The number of consecutive days in `days` that end with `lastDay`. */
export function streakLength(days: readonly (string | null)[], lastDay: string): number {
  const date = dateOf(lastDay);
  let length = 0;
  for (; days.includes(dayOf(date)); length++) date.setDate(date.getDate() - 1);
  return length;
}
