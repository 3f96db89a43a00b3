/** A class, and those of the others that apply. */
export function classes(base: string, others: Record<string, boolean | undefined>): string {
  return [base, ...Object.keys(others).filter((name) => others[name])].join(" ");
}
