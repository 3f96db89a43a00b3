/** A class, and those of the others that apply. */
export function classes(base: string, conditional: Record<string, boolean | undefined>): string {
  return [base, ...Object.keys(conditional).filter((name) => conditional[name])].join(" ");
}
