import { resolveWrite } from "@flow/runner";
import { configOf } from "../settings";
import { print, tell, UsageError } from "../terminal";

export async function resolveCommand(
  run: string,
  {
    landed = false,
    notLanded = false,
    note,
    signKey,
  }: { landed?: boolean; notLanded?: boolean; note?: string; signKey?: string },
): Promise<number> {
  if (landed === notLanded) throw new UsageError("Say what you found: --landed or --not-landed.");
  const { result, problems } = await resolveWrite(run, { landed, note }, configOf({ signKey }));
  for (const problem of problems) tell(problem);
  print(`${result.message}\n  flow resume ${run}`);
  return 0;
}
