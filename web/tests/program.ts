import { execFileSync } from "node:child_process";

/** What the command line prints. */
export function program(words: string[], input: string): string {
  const built = process.env.STR8TS_SAT;
  const args = [...(built ? [] : ["run", "-q", "--locked", "--"]), ...words];
  return execFileSync(built ?? "cargo", args, { cwd: "..", input, encoding: "utf8" });
}
