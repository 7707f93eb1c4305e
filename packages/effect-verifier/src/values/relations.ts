import type { Bindings, Cell, Row } from "@flow/ir";
import { type Expectation, fillTemplate, type Operand } from "@flow/ir/internal";
import { cellOf } from "../store/rows";
import { type Decimal, enteredNumber, inCents, movement, subtract } from "./numbers";

export type Relation = Extract<Expectation, { computed: string }>;

/** Where a relation's operands lie. */
export interface Operands {
  before?: Row;
  after?: Row;
  bindings: Bindings;
  named(row: string): Row | undefined;
}

/** A stored number, without the residue of binary arithmetic. */
export const amountIn = (cell: Cell) => (cell ? movement("0", cell) : undefined);

function operandOf(operand: Operand, { before, after, bindings, named }: Operands): Decimal | undefined {
  if ("equals" in operand) {
    const amount = enteredNumber(fillTemplate(operand.equals, bindings) ?? "", operand.decimal);
    return amount && operand.form === "cents" ? inCents(amount) : amount;
  }
  return amountIn(
    cellOf("row" in operand ? named(operand.row) : operand.old ? before : after, operand.column),
  );
}

export function compute(how: Relation["computed"], left: Decimal, right: Decimal): Decimal {
  if (how === "product") return { units: left.units * right.units, scale: left.scale + right.scale };
  return subtract(left, how === "sum" ? { ...right, units: -right.units } : right);
}

/** What a relation comes to. Undefined when an operand is no number. */
export function evaluate({ computed, of }: Relation, operands: Operands): Decimal | undefined {
  const [left, right] = of.map((operand) => operandOf(operand, operands));
  return left && right && compute(computed, left, right);
}

/** Whether a cell holds a result, exactly or rounded to the cent. With `isCents`, a cent is a whole unit. */
export function holdsResult(cell: Cell, result: Decimal, isCents: boolean): boolean {
  const stored = amountIn(cell);
  if (!stored) return false;
  const { units, scale } = subtract(stored, result);
  const places = isCents ? 0 : 2;
  return (
    units === 0n || (scale > places && 2n * (units < 0n ? -units : units) <= 10n ** BigInt(scale - places))
  );
}
