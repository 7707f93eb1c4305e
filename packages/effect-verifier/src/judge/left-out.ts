import type { Bindings, Contract } from "@flow/ir";
import { type Expectation, type ExpectedChange, keysIn, paramsIn, skippedEntries } from "@flow/ir/internal";
import { fieldsOf, holesOf, optionsOf, type Rule, usesOf } from "./rules";

type Skipped = ReturnType<typeof skippedEntries>;
type Option = Exclude<Rule, { anyOf: unknown }> | null;

/** No example shows what the application chooses by itself, so the verdict names the column as not checked. */
const UNCHECKED: Option = { follows: [""], examples: [] };

/**
 * The contract of a write whose optional entries were skipped. In their columns the application's own default stands:
 * a new row holds nothing or what the field showed, and a changed row keeps its value or takes that.
 */
export function withoutSkipped(contract: Contract, { keys }: Bindings): Contract {
  const skipped = skippedEntries(keys);
  if (skipped.length === 0) return contract;
  const skippedIn = (part: unknown): Skipped => {
    const [params, ids] = [paramsIn(part), [...keysIn(part)]];
    return skipped.filter(
      ({ step, param }) => params.has(param) || ids.some((id) => id.startsWith(`${step}.`)),
    );
  };
  /** The rows that cannot be looked up, with the entries for want of which. */
  const lost = new Map<string, Skipped>();
  for (const [name, { where }] of Object.entries(contract.rows ?? {})) {
    const causes = [...skippedIn(where), ...where.flatMap((it) => ("row" in it && lost.get(it.row)) || [])];
    if (causes.length > 0) lost.set(name, causes);
  }
  const causesOf = (expectation: Expectation): Skipped => [
    ...skippedIn(holesOf(expectation)),
    ...usesOf({ kind: "create", table: "", fields: { expectation } }).flatMap(
      ({ row }) => lost.get(row) ?? [],
    ),
  ];

  function follow(change: ExpectedChange, isMain: boolean): ExpectedChange[] {
    // Without its row the main change stays, and cannot be judged.
    if (change.kind !== "create" && lost.has(change.row) && !isMain) return [];
    const left = fieldsOf(change).filter(([, expectation]) => causesOf(expectation).length > 0);
    if (change.kind === "delete" || left.length === 0) return [change];
    const fields = { ...change.fields };
    const kept: string[] = [];
    for (const [column, expectation] of left) {
      const shown = standingOptions(expectation, causesOf(expectation), keys);
      const others = optionsOf(expectation).flatMap((it) =>
        remainderOf(it, (part) => causesOf(part).length > 0),
      );
      const options = [...others, ...shown];
      if (others.some((it) => it && ("contains" in it || "appends" in it))) fields[column] = anyOf(others);
      else if (change.kind === "create")
        fields[column] = anyOf([...options, null, { equals: "" }, UNCHECKED]);
      else if (options.length > 0 && !change.all)
        fields[column] = anyOf([...options, { row: change.row, column }]);
      else {
        delete fields[column];
        kept.push(column);
      }
    }
    if (change.kind === "update")
      return [{ ...change, fields, resaved: [...(change.resaved ?? []), ...kept] }];
    // A row beside the main one may be there only to hold what was left out.
    const holdsOthers = fieldsOf(change).some(
      ([, it]) => paramsIn(holesOf(it)).size > 0 && causesOf(it).length === 0,
    );
    return [{ ...change, fields, ...(!isMain && !holdsOthers && { optional: true }) }];
  }

  const [main] = contract.changes;
  const rows = Object.entries(contract.rows ?? {}).filter(
    ([name]) => !lost.has(name) || (main?.kind !== "create" && main?.row === name),
  );
  return {
    ...contract,
    rows: Object.fromEntries(rows),
    changes: contract.changes.flatMap((change) => follow(change, change === main)),
    unfound: contract.unfound?.keys.every((key) => skippedIn([{ key }]).length > 0)
      ? undefined
      : contract.unfound,
  };
}

const anyOf = (options: Option[]): Expectation =>
  options.length > 1 ? { anyOf: options } : (options[0] ?? null);

/** What can still be expected of a text that holds several entries. */
function remainderOf(rule: Rule | null, needsSkipped: (part: Expectation) => boolean): Option[] {
  if (rule && "anyOf" in rule) return [];
  if (!needsSkipped(rule)) return [rule];
  const parts = rule && ("contains" in rule ? rule.contains : "appends" in rule ? rule.appends : undefined);
  const given = parts?.filter((part) => !needsSkipped(part)) ?? [];
  if (!rule || given.length === 0) return [];
  return ["appends" in rule ? { ...rule, appends: given } : { contains: given }];
}

/** What the skipped fields showed, in the form in which the column stores an entry. */
function standingOptions(expectation: Expectation, causes: Skipped, keys: Bindings["keys"]): Option[] {
  const texts = causes
    .flatMap(({ step, standing }) => [standing, keys[`${step}.code`] ?? ""])
    .filter(Boolean);
  return optionsOf(expectation).flatMap((rule) =>
    [...new Set(texts)].flatMap((text): Option[] => {
      if (!rule) return [];
      if ("plus" in rule) return [{ ...rule, plus: text }];
      if ("minus" in rule) return [{ ...rule, minus: text }];
      return ["equals" in rule ? { ...rule, equals: text } : { equals: text }];
    }),
  );
}
