import { memoryOracle } from "../memory";
import { bannerChecker, contractChecker, inclusionChecker } from "./checkers";
import type { Checker, Mutant } from "./mutant";
import { listMutants } from "./stores";

export interface MutantOptions {
  /** The kit's own by default. */
  mutants?: readonly Mutant[];
  /** By name, the checkers under test. Flow's own by default. */
  checkers?: Readonly<Record<string, Checker>>;
  /** Checkers that are only shown beside them. Where none is under test by name, two weak ones. */
  beside?: Readonly<Record<string, Checker>>;
}

export interface MutantResult {
  name: string;
  description: string;
  /** `right` is accepting `control`, or rejecting any other. */
  answers: { checker: string; accepted: boolean; right: boolean }[];
}

/** What each checker said of each mutant. */
export interface MutantReport {
  /** Every checker under test was right about every mutant. */
  passed: boolean;
  results: MutantResult[];
}

export const weakCheckers = { banner: bannerChecker, "field-inclusion": inclusionChecker };

async function accepts(checker: Checker, { before, after, task, key, banner }: Mutant): Promise<boolean> {
  const store = structuredClone(before);
  const oracle = memoryOracle(
    store,
    Object.fromEntries(Object.keys(after).map((table) => [table, { key: [key] }])),
  );
  const judge = await checker({ ...structuredClone(task), oracle });
  Object.assign(store, structuredClone(after));
  return judge({ banner });
}

/** Runs every mutant past every checker, each on a fresh store. */
export async function checkMutants({
  mutants = listMutants(),
  checkers: given,
  beside = given ? {} : weakCheckers,
}: MutantOptions = {}): Promise<MutantReport> {
  const checkers = Object.entries(given ?? { contract: contractChecker });
  const results: MutantResult[] = [];
  for (const mutant of mutants) {
    const answers: MutantResult["answers"] = [];
    for (const [name, checker] of [...checkers, ...Object.entries(beside)]) {
      const accepted = await accepts(checker, mutant);
      answers.push({ checker: name, accepted, right: accepted === (mutant.operator === "control") });
    }
    results.push({ name: mutant.name, description: mutant.description, answers });
  }
  const tested = results.flatMap(({ answers }) => answers.slice(0, checkers.length));
  return { passed: tested.length > 0 && tested.every(({ right }) => right), results };
}

/** Runs one mutant by its name, or all of one operator: "encounter/dup", "dup". */
export async function runMutant(
  name: string,
  { mutants = listMutants(), ...checkers }: MutantOptions = {},
): Promise<MutantReport> {
  const chosen = mutants.filter((mutant) => mutant.name === name || mutant.operator === name);
  if (chosen.length === 0)
    throw new RangeError(
      `No mutant is named ${JSON.stringify(name)}. There are: ${mutants.map((mutant) => mutant.name).join(", ")}.`,
    );
  return checkMutants({ mutants: chosen, ...checkers });
}

/** A report as a table, a line a mutant. */
export function describeMutants({ results }: MutantReport): string[] {
  const word = ({ accepted, right }: MutantResult["answers"][number]) =>
    accepted ? (right ? "passed" : "MISSED") : right ? "caught" : "REFUSED";
  const header = ["mutant", "what happened", ...(results[0]?.answers.map(({ checker }) => checker) ?? [])];
  const rows = [
    header,
    ...results.map(({ name, description, answers }) => [name, description, ...answers.map(word)]),
  ];
  const widths = header.map((_, index) => Math.max(...rows.map((row) => row[index]?.length ?? 0)));
  return rows.map((row) =>
    row
      .map((cell, index) => cell.padEnd(widths[index] ?? 0))
      .join("  ")
      .trimEnd(),
  );
}
