/** Joins `base` and each conditional class whose value is true into a `class` attribute. */
export function classes(base: string, conditional: Record<string, boolean | undefined>): string {
  return [base, ...Object.keys(conditional).filter((name) => conditional[name])].join(" ");
}
