import type { RunResult } from "@flow/ir";

export type Command = [when: string, line: string];

/** As one word of a shell. */
const quoted = (path: string) => (/^[\w./:-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`);

/** What to type next, for a run that the command started from this bundle. */
export function commandsFor(result: RunResult, dir: string, bundle: string | undefined): Command[] {
  if (bundle === undefined) return [];
  const [run, commands]: [string, Command[]] = [quoted(dir), []];
  if (result.status === "needs-review")
    commands.push(
      ["If the write is there", `flow resolve ${run} --landed`],
      ["If it is not", `flow resolve ${run} --not-landed`],
    );
  if ("stop" in result) commands.push(["To go on without writing twice", `flow resume ${run}`]);
  else if (result.patches.length > 0)
    commands.push(["To review the patches", `flow heal ${quoted(bundle)} ${run}`]);
  return commands;
}
