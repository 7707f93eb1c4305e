import { z } from "zod";
import { partsOf, Template, type TemplatePart } from "./template";

const Name = z.string().min(1);

/** Every stored value is text or NULL, so that big integers and decimals lose no digit. */
export const Cell = z.string().nullable();
export type Cell = z.infer<typeof Cell>;

export const Row = z.record(z.string(), Cell);
export type Row = z.infer<typeof Row>;

export const TableInfo = z.strictObject({
  name: Name,
  /** Absent where rows have no fixed shape, as in JSON. */
  columns: z.array(z.string()).optional(),
  /** Empty without a primary key. */
  key: z.array(z.string()),
  references: z.array(z.strictObject({ column: z.string(), table: Name, to: z.string() })).optional(),
  /** The columns declared as text, where "007" is not 7. */
  textColumns: z.array(z.string()).optional(),
  /** The columns that the store computes from the others. */
  computedColumns: z.array(z.string()).optional(),
  /** The column that says which file of a folder a row is in. */
  fileColumn: z.string().optional(),
  /** Read to find a subject, and never audited. */
  lookupOnly: z.boolean().optional(),
});
export type TableInfo = z.infer<typeof TableInfo>;

/** A created row has no `before`, and a deleted one no `after`. */
export const RowChange = z.strictObject({
  table: Name,
  before: Row.optional(),
  after: Row.optional(),
  /** The transaction that wrote it, and the number of the statement in that, where the store knows. */
  origin: z.strictObject({ transaction: z.string(), statement: z.int() }).optional(),
});
export type RowChange = z.infer<typeof RowChange>;

export const StoredRow = z.strictObject({ table: Name, row: Row });
export type StoredRow = z.infer<typeof StoredRow>;

/** What changed between two looks at recording time. Nothing did when `rows` is empty. */
export const ObservedChange = z.strictObject({
  at: z.iso.datetime(),
  rows: z.array(RowChange),
  tables: z.array(TableInfo),
  /** The rows that the changed rows point to. */
  related: z.array(StoredRow).optional(),
  /** By table, the columns in which no two rows agree: their values are not constants. */
  distinct: z.record(z.string(), z.array(z.string())).optional(),
  /** By table and column, the other columns whose value settles its own in the rows that were there. */
  follows: z.record(z.string(), z.record(z.string(), z.array(z.string()))).optional(),
  /** By table, how many more rows changed than `rows` lists. */
  omitted: z.record(z.string(), z.int().positive()).optional(),
});
export type ObservedChange = z.infer<typeof ObservedChange>;

/** The stored rows behind the records and options of a demonstration, as they were when it began. */
export const Located = z.strictObject({
  rows: z.array(StoredRow),
  tables: z.array(TableInfo),
  /** The tables that went on changing after the demonstration had ended: others are at work in them. */
  busy: z.array(Name).optional(),
});
export type Located = z.infer<typeof Located>;

/** How entered text is stored. Without a form it is stored as it is. */
export const StorageForm = z.enum([
  "lower",
  "upper",
  "digits",
  "boolean",
  "number",
  "cents",
  "date",
  "date-dmy",
  "date-mdy",
  "time",
]);
export type StorageForm = z.infer<typeof StorageForm>;

export const Storage = z.strictObject({
  form: StorageForm.optional(),
  /** The entered number's decimal mark, which settles "1,234". */
  decimal: z.enum([".", ","]).optional(),
  /** Where an entered time that is stored as UTC is local: "Europe/Berlin" or "+01:00". */
  zone: z.string().optional(),
});
export type Storage = z.infer<typeof Storage>;

/** A number that a relation computes with: an entered one, a named row's, or one of this row, with `old` as it was. */
export const Operand = z.union([
  Storage.extend({ equals: Template }),
  z.strictObject({ row: Name, column: z.string() }),
  z.strictObject({ column: z.string(), old: z.boolean().optional() }),
]);
export type Operand = z.infer<typeof Operand>;

const OneExpectation = z.union([
  z.null(),
  Template,
  Storage.extend({ equals: Template }),
  /** The old value, raised or lowered by an amount. */
  Storage.extend({ plus: Template }),
  Storage.extend({ minus: Template }),
  z.strictObject({ contains: z.array(Template).min(1) }),
  /** The old text, then an addition that holds each of these so many times. */
  z.strictObject({ appends: z.array(Template).min(1), times: z.int().positive().optional() }),
  /** What a named row holds in a column: a foreign key, or a copy. */
  z.strictObject({ row: Name, column: z.string() }),
  z.strictObject({ computed: z.enum(["sum", "difference", "product"]), of: z.tuple([Operand, Operand]) }),
  /** A value that may depend on these inputs. It is checked where they are as in one of the examples. */
  z.strictObject({
    follows: z.array(Template).min(1),
    examples: z.array(z.strictObject({ when: z.array(z.string()), value: Cell })),
  }),
  /** "generated" is any value but an empty one; "changed" is that, and not the old value. */
  z.strictObject({ is: z.enum(["generated", "changed", "anything"]) }),
]);

/** What a column must hold after a write. */
export const Expectation = z.union([
  ...OneExpectation.options,
  z.strictObject({ anyOf: z.array(OneExpectation).min(2) }),
]);
export type Expectation = z.infer<typeof Expectation>;

/** What one column of a sought row must hold. */
export const Condition = z.union([
  /** The text is made of these columns; with `partial`, of other words too ("MRN P1001"). */
  z.strictObject({
    columns: z.array(z.string()).min(1).max(6),
    shownAs: Template,
    partial: z.boolean().optional(),
  }),
  /** The column holds what the named row holds in `to`. */
  z.strictObject({ column: z.string(), row: Name, to: z.string() }),
  /** With `tieBreak`, it only chooses among the rows that meet the other conditions. */
  z.strictObject({ column: z.string(), equals: Cell, tieBreak: z.boolean().optional() }),
]);
export type Condition = z.infer<typeof Condition>;

/** Of all the texts that showed the demonstrated record, together. It is too short to give them away. */
const RecordDigest = z.string();

/** How to find a row before the write. */
export const Lookup = z.strictObject({
  table: Name,
  where: z.array(Condition).min(1),
  /** Of several matches, take the one with the highest key: an earlier step created it. */
  newest: z.boolean().optional(),
  /** The row that the demonstration found, for an oracle that cannot read the table. */
  recorded: z
    .union([
      z.strictObject({ digest: RecordDigest, row: Row }),
      /** An older bundle holds the texts themselves. */
      z.strictObject({ shown: z.array(z.string()), row: Row }),
    ])
    .optional(),
});
export type Lookup = z.infer<typeof Lookup>;

const Fields = z.record(z.string(), Expectation);

/** One row that a write creates, updates or deletes. */
export const ExpectedChange = z.discriminatedUnion("kind", [
  /** Columns that `fields` leaves out must be empty, except in a log. */
  z.strictObject({
    kind: z.literal("create"),
    table: Name,
    /** Lets other changes refer to the new row. */
    name: Name.optional(),
    count: z.int().positive().max(10_000).optional(),
    log: z.boolean().optional(),
    /** Some good runs make this change, and some do not. */
    optional: z.boolean().optional(),
    fields: Fields,
  }),
  /** Columns that `fields` leaves out must keep their values. */
  z.strictObject({
    kind: z.literal("update"),
    row: Name,
    /** Every row that the lookup finds, instead of exactly one. */
    all: z.boolean().optional(),
    optional: z.boolean().optional(),
    fields: Fields,
    /** Columns that a form may save again in its own spelling: empty for NULL, trimmed, to the second. */
    resaved: z.array(z.string()).optional(),
  }),
  z.strictObject({ kind: z.literal("delete"), row: Name, all: z.boolean().optional() }),
]);
export type ExpectedChange = z.infer<typeof ExpectedChange>;

const ContractShape = z.strictObject({
  /** The rows that the write is about, by name. One may refer only to those above it. */
  rows: z.record(z.string().regex(/^\D/, "a row's name cannot start with a digit"), Lookup).optional(),
  /** The first is the main change: an oracle that cannot see it cannot judge the write. */
  changes: z.array(ExpectedChange).min(1),
  /** Tables whose rows the application deletes and inserts again, unchanged but for their keys. */
  rewrites: z.array(Name).optional(),
  /** Keys of the picked record that lead to none of these rows. A write for another record cannot be confirmed. */
  unfound: z.strictObject({ keys: z.array(z.string()), digest: RecordDigest }).optional(),
  /** The store showed none of the entered values, so these changes can refute a write and never confirm one. */
  blind: z.boolean().optional(),
});

/** One write's effect: exactly these changes, and nothing else. */
export interface Contract extends z.infer<typeof ContractShape> {}
export const Contract: z.ZodType<Contract> = ContractShape.superRefine((contract, context) => {
  const known = new Set<string>();
  const need = (name: string, ...path: (string | number)[]) => {
    if (!known.has(name))
      context.addIssue({ code: "custom", path, message: `no row above is named "${name}"` });
  };
  for (const [name, lookup] of Object.entries(contract.rows ?? {})) {
    for (const [index, condition] of lookup.where.entries())
      if ("row" in condition) need(condition.row, "rows", name, "where", index, "row");
    known.add(name);
  }
  for (const [index, change] of contract.changes.entries())
    if (change.kind !== "create") need(change.row, "changes", index, "row");
  for (const change of contract.changes) if (change.kind === "create" && change.name) known.add(change.name);
  for (const [index, change] of contract.changes.entries())
    for (const [column, field] of Object.entries(change.kind === "delete" ? {} : change.fields))
      for (const option of alternatives(field).filter(isRule))
        for (const part of "of" in option ? option.of : [option])
          if ("row" in part) need(part.row, "changes", index, "fields", column);
});

/** What a person entered beyond the workflow. The write must store it, in a column that the contract cannot name. */
export const AddedValue = z.strictObject({
  label: z.string(),
  value: z.string().optional(),
  /** What a chosen option submits. */
  code: z.string().optional(),
  checked: z.boolean().optional(),
});
export type AddedValue = z.infer<typeof AddedValue>;

/** What changes by itself. A table's name may end in `*`, which stands for any rest. */
export const Noise = z.strictObject({
  tables: z.array(Name),
  columns: z.record(z.string(), z.array(z.string())),
  /** Single rows, such as the lines of one file in a folder. In `equals`, `*` stands for any digits. */
  rows: z.array(z.strictObject({ table: Name, column: z.string(), equals: z.string() })).optional(),
});
export type Noise = z.infer<typeof Noise>;

/** Limits an audit to these tables, to the subject's rows, or both. The contract's own tables are always read. */
export const Scope = z.strictObject({ tables: z.array(Name).optional(), subject: z.boolean().optional() });
export type Scope = z.infer<typeof Scope>;

/** One change to the store, or one that is missing, and how it stands to the contract. */
export const Difference = z.strictObject({
  /** "expected" is a part of the contract that landed; the other three refute it. */
  status: z.enum(["expected", "missing", "wrong", "undeclared"]),
  kind: z.enum(["create", "update", "delete"]),
  table: Name,
  /** The whole difference in one line. */
  text: z.string(),
  fields: z.array(
    z.strictObject({
      column: z.string(),
      before: Cell.optional(),
      after: Cell.optional(),
      expected: z.string().optional(),
      /** In a new row that the contract lacks, the contract's row that this cell points to. */
      pointsTo: z.strictObject({ row: Name, column: z.string() }).optional(),
    }),
  ),
});
export type Difference = z.infer<typeof Difference>;

/** What the system of record says of one write. */
export const EffectVerdict = z.strictObject({
  verdict: z.enum(["confirmed", "refuted", "cannot-tell"]),
  reason: z.string(),
  /** The oracle was read, and nothing but noise changed in what it covered. */
  unchanged: z.boolean(),
  /** A scope limited the read, or the write could hide among others' work. Then `unchanged` proves less. */
  scoped: z.boolean(),
  differences: z.array(Difference),
  /** On a busy store, the changes that were taken for others' work, without their values. */
  notAttributed: z.array(z.string()).optional(),
  covered: z.array(z.string()),
  notCovered: z.array(z.string()),
});
export type EffectVerdict = z.infer<typeof EffectVerdict>;

type OneExpectation = z.infer<typeof OneExpectation>;

function isRule<Field extends Expectation>(field: Field): field is Exclude<Field, Template | null> {
  return field !== null && typeof field === "object" && !Array.isArray(field);
}

function alternatives(field: Expectation): OneExpectation[] {
  if (!isRule(field)) return [field];
  return "anyOf" in field ? field.anyOf : [field];
}

function templatesOf(field: OneExpectation): Template[] {
  if (!isRule(field)) return field === null ? [] : [field];
  if ("equals" in field) return [field.equals];
  if ("plus" in field) return [field.plus];
  if ("minus" in field) return [field.minus];
  if ("of" in field) return field.of.flatMap((it) => ("equals" in it ? [it.equals] : []));
  if ("follows" in field) return field.follows;
  if ("contains" in field) return field.contains;
  return "appends" in field ? field.appends : [];
}

/** Every `{param}` and `{key}` that a contract refers to, once each. */
export function contractHoles(contract: Contract): TemplatePart[] {
  const shown = Object.values(contract.rows ?? {})
    .flatMap((lookup) => lookup.where)
    .flatMap((condition) => ("shownAs" in condition ? [condition.shownAs] : []));
  const stored = contract.changes
    .flatMap((change) => (change.kind === "delete" ? [] : Object.values(change.fields).flatMap(alternatives)))
    .flatMap(templatesOf);
  const holes = [...shown, ...stored]
    .flatMap((text) => partsOf(text))
    .filter((part) => typeof part !== "string");
  return [...new Map(holes.map((hole) => [JSON.stringify(hole), hole])).values()];
}
