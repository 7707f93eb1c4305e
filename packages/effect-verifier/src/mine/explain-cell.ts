import type { Expectation, RowChange } from "@flow/ir/internal";
import { isActorName, isCounterName, isSearchIndexName, likeness } from "../store/names";
import { best, cellOf } from "../store/rows";
import { isTelling, tidy, timesEmbedded } from "../values/text";
import { type Binding, keeps } from "./bind-values";
import { copies, enteredLink, looseLinks, subjectCopy, subjectLink, type Write } from "./explain-link";
import { dependenceOf, relationsOf } from "./explain-number";
import { isLiteral } from "./story";
import { expectUnentered } from "./unentered";

export interface Explanation {
  expectation: Expectation;
  /** The cell holds a typed, chosen or subject value. */
  bound: boolean;
}

export function anyOf(options: readonly Expectation[]): Expectation {
  const flat = options.flatMap((option) =>
    option && typeof option === "object" && "anyOf" in option ? option.anyOf : [option],
  );
  const unique = [...new Map(flat.map((option) => [JSON.stringify(option), option])).values()];
  return unique.length > 1 ? { anyOf: unique } : (unique[0] ?? null);
}

/** Of the fields whose value a cell keeps, the one whose caption names the column; all of them when none does. */
function fromForm(bindings: readonly Binding[], cell: string | null): Expectation | undefined {
  const likeliest = best(bindings, ({ value, column }) => likeness(value.label, column));
  const varying = likeliest.filter(({ value }) => !isLiteral(value.template));
  const chosen = varying.length > 0 ? varying : likeliest.slice(0, 1);
  if (chosen.length === 0) return undefined;
  return anyOf([
    ...chosen.map(({ expectation }) => expectation),
    ...(chosen.some(({ unsure }) => unsure) ? [cell] : []),
  ]);
}

function fromText(
  { step }: Write,
  change: RowChange,
  column: string,
  bindings: readonly Binding[],
): Expectation | undefined {
  const [before, cell] = [
    tidy(cellOf(change.before, column) ?? ""),
    tidy(cellOf(change.after, column) ?? ""),
  ];
  const values = step.embedded(change, column);
  const [first] = values;
  if (!first) return undefined;
  const templates = values.map(({ template }) => template);
  const times =
    before !== "" && cell.startsWith(before) ? timesEmbedded(cell.slice(before.length), first.text) : 0;
  if (times > 0) return { appends: templates, ...(times > 1 && { times }) };
  // A search index respells words in ways that one example does not show.
  const isIndex =
    isSearchIndexName(column) &&
    values.every((value) => bindings.some((binding) => (binding.value.codeOf ?? binding.value) === value));
  return isIndex ? { anyOf: [{ contains: templates }, { is: "changed" }] } : { contains: templates };
}

/** A key of the subject, or a value from before the form, that a cell repeats. */
function fromBefore({ step }: Write, change: RowChange, column: string): Expectation | undefined {
  for (const value of [...step.story.subjects.flat(), ...step.story.earlier]) {
    const expectation =
      isTelling(value.text) && !isLiteral(value.template)
        ? keeps(change, column, value, step.store)
        : undefined;
    // A descriptive key, such as a status, may equal a constant by chance.
    if (expectation !== undefined)
      return value.kind === "text" ? anyOf([expectation, cellOf(change.after, column)]) : expectation;
  }
  return undefined;
}

/** What a run should expect in a cell that the demonstration changed or set. */
export function explainCell(
  write: Write,
  change: RowChange,
  column: string,
  bindings: readonly Binding[],
): Explanation {
  const cell = cellOf(change.after, column);
  const own = bindings.filter((binding) => binding.change === change && binding.column === column);
  const linked = () => {
    const links = looseLinks(write, change, column);
    return links.length > 0 ? anyOf(links) : undefined;
  };
  const isSure = own.some(({ value }) => isTelling(value.text) || likeness(value.label, column) > 0);
  // An option's id may be another on another instance, while its label is what the workflow chooses by.
  const isFixedChoice = own.length > 0 && own.every(({ value }) => isLiteral(value.template));
  const bound =
    subjectLink(write, change, column) ??
    (isFixedChoice ? enteredLink(write, change, column) : undefined) ??
    (isSure ? undefined : linked()) ??
    fromForm(own, cell) ??
    fromBefore(write, change, column) ??
    fromText(write, change, column, bindings) ??
    (write.step.store.reference(change.table, column) ? undefined : subjectCopy(write, change, column));
  if (bound !== undefined) return { expectation: bound, bound: true };
  const link = enteredLink(write, change, column);
  if (link) return { expectation: link, bound: !isActorName(column) };
  return { expectation: explainUnentered(write, change, column, bindings), bound: false };
}

function explainUnentered(
  write: Write,
  change: RowChange,
  column: string,
  bindings: readonly Binding[],
): Expectation {
  const { story, store, finder } = write.step;
  if (store.table(change.table).computedColumns?.includes(column)) return { is: "anything" };
  const cell = cellOf(change.after, column);
  // A count of the rows that the write creates, as `comment_count` is.
  const rose = Number(cell) - Number(cellOf(change.before, column) ?? Number.NaN) === 1;
  const counts = write.rows.some((it) => !it.before && likeness(it.table, column) > 0);
  if (rose && counts && isCounterName(column)) return { anyOf: [cell, { plus: "1" }] };
  const relations = relationsOf(write, change, column, bindings);
  if (relations && !relations.unsure) return anyOf(relations.readings);
  const plain = expectUnentered(change, column, story, store, finder.shown);
  const isConstant = (option: Expectation) => option === cell;
  const options = plain && typeof plain === "object" && "anyOf" in plain ? plain.anyOf : [plain];
  if (!options.some(isConstant) && !relations) return plain;
  const others = [...(relations?.readings ?? []), ...copies(write, change, column)];
  const constant = (others.length === 0 && dependenceOf(write, change, column, bindings)) || cell;
  return anyOf([
    constant,
    ...(options.some(isConstant) ? options.filter((it) => !isConstant(it)) : []),
    ...others,
  ]);
}
