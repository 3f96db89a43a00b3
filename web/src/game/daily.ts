// The puzzle of the day.

/** From Sunday on. The week gets harder, as in a newspaper. */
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

/** How many days in a row, up to this one, are among the days. */
export function streakLength(days: readonly (string | null)[], lastDay: string): number {
  const date = dateOf(lastDay);
  let length = 0;
  for (; days.includes(dayOf(date)); length++) date.setDate(date.getDate() - 1);
  return length;
}
