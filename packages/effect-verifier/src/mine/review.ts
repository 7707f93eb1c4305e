import type { Contract } from "@flow/ir";
import { contractHoles, partsOf } from "@flow/ir/internal";
import { describeExpectation } from "../describe";
import { fieldsOf, isLog, keepsValue, optionsOf, tableOf } from "../judge/rules";
import { recordDigest } from "../values/record-digest";
import { fold, isTelling, timesEmbedded } from "../values/text";
import type { Expecting } from "./expect-change";
import type { StepChanges } from "./step-changes";
import { isLiteral, type Value } from "./story";

function holderOf(contract: Contract): (value: Value) => boolean {
  const kept = contract.changes.map((change) =>
    change.kind === "delete"
      ? change
      : { ...change, fields: Object.fromEntries(fieldsOf(change).filter(([, it]) => keepsValue(it))) },
  );
  const holes = contractHoles({ ...contract, changes: kept }).map((hole) => JSON.stringify(hole));
  return ({ template }) =>
    partsOf(template).every((part) => typeof part === "string" || holes.includes(JSON.stringify(part)));
}

/** What a contract cannot vouch for: a picked record that it does not follow, or entered values of which it checks none. */
export function limitsOf(
  contract: Contract,
  step: StepChanges,
  rows: readonly Expecting[],
): Pick<Contract, "unfound" | "blind"> {
  const isHeld = holderOf(contract);
  const { form, earlier, subjects } = step.story;
  const { steps, subjects: picks } = step.input;
  const keys = subjects.flat();
  const named = [
    ...keys,
    ...earlier.filter(({ text }) => keys.some((key) => timesEmbedded(key.text, text) > 0)),
  ];
  const picked = picks.filter(
    (it) => it.parameterised && steps.slice(step.from, step.at + 1).some(({ id }) => id === it.step),
  );
  const unfound = named.some((value) => !isLiteral(value.template) && isHeld(value))
    ? []
    : picked.flatMap((it) => it.keys).filter(({ kind }) => kind !== "text");

  const { carries } = steps[step.at] ?? {};
  const sent = steps
    .slice(step.from, step.at + 1)
    .filter(({ id }, index, all) => !carries || carries.includes(id) || index === all.length - 1)
    .flatMap(({ entered }) =>
      entered.filter(({ code, checked }) => code === undefined && checked === undefined),
    );
  const typed = form.filter(
    ({ text }) =>
      isTelling(text) &&
      sent.some((it) => it.text === text) &&
      !keys.some((key) => fold(key.text) === fold(text)),
  );
  const isChecked = (value: Value) =>
    isLiteral(value.template)
      ? rows.some(({ change }) => step.holds(change, value)) ||
        JSON.stringify(contract.rows ?? {}).includes(JSON.stringify(value.text))
      : isHeld(value);
  return {
    ...(unfound.length > 0 && {
      unfound: { keys: unfound.map(({ id }) => id), digest: recordDigest(unfound.map(({ text }) => text)) },
    }),
    ...(typed.length > 0 && !form.some(isChecked) && { blind: true }),
  };
}

/** Where a mined contract is weaker, or narrower, than its author may think. */
export function reviewContract(contract: Contract, step: StepChanges): string[] {
  const isHeld = holderOf(contract);
  const { form, subjects } = step.story;
  const lost = form.filter(
    (value) => !value.codeOf && !isHeld(value) && !form.some((code) => code.codeOf === value && isHeld(code)),
  );
  const notes = [...new Set(lost.map(({ label }) => label))].map(
    (label) => `the value of "${label}" was not found in the store, so it is not checked.`,
  );

  if (contract.blind)
    notes.push("none of the entered values was found in the store, so no run can be verified.");
  const followsSubject = subjects.flat().some(isHeld);
  if (subjects.length > 0 && !followsSubject)
    notes.push(
      "no stored row showed the keys of the picked record, so the contract does not follow the subject.",
    );
  for (const { stored, hasTwin } of step.finder.subjects.values()) {
    const lookups = Object.values(contract.rows ?? {}).filter(({ table }) => table === stored.table);
    if (hasTwin && lookups.some(({ where }) => where.every((condition) => "shownAs" in condition)))
      notes.push(
        `several rows of ${stored.table} show the picked record's keys, so a run for it will halt before the write.`,
      );
  }
  for (const change of contract.changes.filter((one) => !isLog(one)))
    for (const [column, expectation] of fieldsOf(change)) {
      const options = optionsOf(expectation);
      const isDoubt =
        options.length > 1 &&
        options.some((rule) => rule && "equals" in rule && typeof rule.equals === "string");
      const isUnchecked = options.some((rule) => rule && "follows" in rule);
      if (isUnchecked)
        notes.push(
          `${tableOf(contract, change)}.${column} may follow from an input, and is checked only for the inputs of an example.`,
        );
      else if (isDoubt)
        notes.push(
          `${tableOf(contract, change)}.${column} may be ${describeExpectation(expectation)}: the demonstration does not say which.`,
        );
    }
  return [...new Set(notes)];
}
