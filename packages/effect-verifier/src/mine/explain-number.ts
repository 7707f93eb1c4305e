import type { Expectation, Operand, RowChange, StoredRow } from "@flow/ir/internal";
import { isPointerName } from "../store/names";
import { cellOf } from "../store/rows";
import { type Decimal, enteredNumber, inCents } from "../values/numbers";
import { amountIn, compute, holdsResult } from "../values/relations";
import type { Binding } from "./bind-values";
import { type Write, wayTo } from "./explain-link";
import { isLiteral } from "./story";
import { isTimestamp } from "./unentered";

/** More numbers than this make some relation hold by chance. */
const MAX_OPERANDS = 40;
const MAX_READINGS = 4;

interface Term {
  amount: Decimal;
  /** Another run may have another. */
  varies: boolean;
  /** Naming a row puts it into the contract, so that waits until the term is used. */
  operand(): Operand;
}

const isTrivial = ({ units, scale }: Decimal) =>
  units === 0n || (scale >= 0 && units === 10n ** BigInt(scale));

/** The numbers that a cell may be computed from, the nearest first. */
function termsFor(write: Write, change: RowChange, column: string, bindings: readonly Binding[]): Term[] {
  const { step, rows, names } = write;
  const numbersOf = ({ table, row }: StoredRow) =>
    Object.keys(row).flatMap((name) => {
      const amount = amountIn(cellOf(row, name));
      const isId =
        step.store.table(table).key.includes(name) ||
        step.store.reference(table, name) ||
        isPointerName(name);
      return amount && !isId && !isTimestamp(cellOf(row, name)) ? [{ name, amount }] : [];
    });
  const stored = { table: change.table, row: change.after ?? {} };
  const order = Object.keys(stored.row);
  const isBound = (name: string) =>
    bindings.some((it) => it.change === change && it.column === name && !isLiteral(it.value.template));
  // Of a total, its parts and their difference, only the last is explained by the others.
  const own = numbersOf(stored)
    .filter(({ name }) => name !== column && (isBound(name) || order.indexOf(name) < order.indexOf(column)))
    .map(
      ({ name, amount }): Term => ({
        amount,
        varies: isBound(name) || !isTrivial(amount),
        operand: () => ({ column: name }),
      }),
    );
  const old = numbersOf({ ...stored, row: change.before ?? {} })
    .filter(({ name }) => name === column)
    .map(({ amount }): Term => ({ amount, varies: true, operand: () => ({ column, old: true }) }));
  const entered = step.story.form.flatMap(({ text, template, codeOf }): Term[] => {
    const decimal = /,(\d{1,2}|\d{4,})\D*$/.test(text) ? ({ decimal: "," } as const) : undefined;
    const amount = codeOf || isLiteral(template) ? undefined : enteredNumber(text, decimal?.decimal);
    if (!amount) return [];
    return [
      { amount, varies: true, operand: () => ({ equals: template, ...decimal }) },
      {
        amount: inCents(amount),
        varies: true,
        operand: () => ({ equals: template, form: "cents", ...decimal }),
      },
    ];
  });
  const termsOf = (row: StoredRow, nameOf: () => string) =>
    numbersOf(row).map(
      ({ name, amount }): Term => ({
        amount,
        varies: !isTrivial(amount),
        operand: () => ({ row: nameOf(), column: name }),
      }),
    );
  const parents = order.flatMap((name) => {
    const parent = step.store.parentOf(stored, name);
    const way = parent && (wayTo(write, parent) ?? step.finder.byEntered(parent, step.story.form));
    return parent && way ? termsOf(parent, () => names.ofWay(way)) : [];
  });
  const created = rows.flatMap((other) =>
    change.before && !other.before
      ? termsOf({ table: other.table, row: other.after ?? {} }, () => names.ofCreated(other))
      : [],
  );
  return [...old, ...own, ...entered, ...parents, ...created]
    .filter(({ varies }) => varies)
    .slice(0, MAX_OPERANDS);
}

/** The sums, differences and products that give a cell. With `unsure`, a constant or a copy may do as well. */
export function relationsOf(
  write: Write,
  change: RowChange,
  column: string,
  bindings: readonly Binding[],
): { readings: Expectation[]; unsure: boolean } | undefined {
  const cell = cellOf(change.after, column);
  const result = amountIn(cell);
  const { store } = write.step;
  const isId =
    store.table(change.table).key.includes(column) ||
    store.reference(change.table, column) ||
    isPointerName(column);
  if (!result || isTrivial(result) || isId || isTimestamp(cell)) return undefined;
  const terms = termsFor(write, change, column, bindings);
  const fits = terms.flatMap((later, at) =>
    terms.slice(0, at).flatMap((earlier) => {
      const ways = [
        ["sum", earlier, later],
        ["product", earlier, later],
        ["difference", earlier, later],
        ["difference", later, earlier],
      ] as const;
      return ways.filter(([how, left, right]) =>
        holdsResult(cell, compute(how, left.amount, right.amount), false),
      );
    }),
  );
  const [first] = fits;
  if (!first) return undefined;
  const unsure = /^-?\d$/.test(cell ?? "") || isTrivial(first[1].amount) || isTrivial(first[2].amount);
  const readings = fits
    .filter(([, left, right]) => unsure || (left === first[1] && right === first[2]))
    .slice(0, MAX_READINGS)
    .map(([computed, left, right]): Expectation => ({ computed, of: [left.operand(), right.operand()] }));
  return { readings, unsure };
}

/** The reading of a constant that it follows from what was chosen or typed, where it may. */
export function dependenceOf(
  { step }: Write,
  change: RowChange,
  column: string,
  bindings: readonly Binding[],
): Expectation | undefined {
  const { story, store } = step;
  const cell = cellOf(change.after, column);
  const varying = story.form.filter(({ template, codeOf }) => !codeOf && !isLiteral(template));
  const isChoice = (value: (typeof varying)[number]) =>
    value.isFlag || story.form.some(({ codeOf }) => codeOf === value);
  const amount = amountIn(cell);
  const isAmount =
    amount && !isTrivial(amount) && !store.reference(change.table, column) && !isPointerName(column);
  const settles = (value: (typeof varying)[number]) =>
    store.settling(change, column).some((other) => {
      const parent = store.parentOf({ table: change.table, row: change.after ?? {} }, other);
      const isKept = bindings.some(
        (it) => it.change === change && it.column === other && (it.value.codeOf ?? it.value) === value,
      );
      return isKept || (parent && step.finder.byEntered(parent, [value]));
    });
  // An amount may follow from any choice or number. Anything else must have done so in the rows that were there.
  const inputs = varying.filter((value) =>
    isAmount ? isChoice(value) || enteredNumber(value.text) : isChoice(value) && settles(value),
  );
  if (inputs.length === 0) return undefined;
  return {
    follows: inputs.map(({ template }) => template),
    examples: [{ when: inputs.map(({ text }) => text), value: cell }],
  };
}
