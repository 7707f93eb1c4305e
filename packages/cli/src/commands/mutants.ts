import {
  checkMutants,
  contractChecker,
  contractMutants,
  describeMutants,
  listMutants,
  runMutant,
  weakCheckers,
} from "@flow/effect-verifier/mutants";
import { stepsOf } from "@flow/ir";
import { readBundle } from "@flow/ir/files";
import { replayChecker } from "../replay-checker";
import { print, UsageError } from "../terminal";

export async function mutantsCommand(
  what: string,
  name: string | undefined,
  options: { bundle?: string; json?: boolean },
): Promise<number> {
  const mutants = options.bundle === undefined ? listMutants() : await mutantsOf(options.bundle);
  if (what === "list") {
    const listed = mutants.map(({ name, description }) => ({ name, description }));
    print(
      options.json ? JSON.stringify(listed) : listed.map((it) => `${it.name}: ${it.description}`).join("\n"),
    );
    return 0;
  }
  if (what === "run" && !mutants.some((mutant) => mutant.name === name || mutant.operator === name)) {
    throw new UsageError(
      `Name the mutant to run, one of: ${mutants.map((mutant) => mutant.name).join(", ")}.`,
    );
  }
  const kit = {
    mutants,
    checkers: { contract: contractChecker, replay: replayChecker },
    beside: weakCheckers,
  };
  const report = what === "run" && name ? await runMutant(name, kit) : await checkMutants(kit);
  print(options.json ? JSON.stringify(report) : describeMutants(report).join("\n"));
  return report.passed ? 0 : 1;
}

async function mutantsOf(bundle: string) {
  const workflow = await readBundle(bundle);
  const contracts = stepsOf(workflow).flatMap(({ id, contract }) =>
    contract ? [[id, contract] as const] : [],
  );
  if (contracts.length === 0)
    throw new UsageError(`${bundle} has no contract. Record the task with --oracle.`);
  return contractMutants(Object.fromEntries(contracts), workflow.noise);
}
