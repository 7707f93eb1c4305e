import type { Template } from "@flow/ir";
import { type Condition, SECRET_MARK, type StoredRow } from "@flow/ir/internal";
import { REORDERED, shownScorer } from "../judge/shown";
import { isActorName, isSerialName, likeness } from "../store/names";
import { best, cellOf, isTextColumn } from "../store/rows";
import { fold, indexOfRun, isTelling, wordsOf } from "../values/text";
import type { StoreKnowledge } from "./store-knowledge";
import type { Value } from "./story";

/** Cells that make up less of a text than this are mentioned in it, not shown by it. */
const MIN_COVERAGE = 0.4;
const MAX_JOINED_COLUMNS = 6;

export interface TextMatch {
  value: Value;
  condition: Extract<Condition, { shownAs: Template }>;
  score: number;
  /** Too particular to be chance. */
  telling: boolean;
}

/** A file's name with a hole where it spells the value: "jsmith.txt". */
export function fileTemplate(name: string, { text, template }: Value): Template | undefined {
  const [, stem = "", extension = ""] = /^(.*?)(\.[a-z\d]{1,5})?$/i.exec(name) ?? [];
  return fold(stem) === fold(text) ? [template, extension].flat() : undefined;
}

/** A key with a hole where it spells the value, after a prefix that names its kind: "user/jsmith". */
function prefixedTemplate(key: string, { text, template }: Value): Template | undefined {
  const [, prefix, rest = ""] = /^(\D+[:/#|])(.+)$/.exec(key) ?? [];
  const isSpelled = isTelling(text) && wordsOf(rest).join() === wordsOf(text).join();
  return prefix && isSpelled ? [prefix, template].flat() : undefined;
}

/** The columns of a row that a screen text is made of, if any. */
export function matchText(
  value: Value,
  { table: name, row }: StoredRow,
  store: StoreKnowledge,
): TextMatch | undefined {
  const table = store.table(name);
  const words = wordsOf(value.text);
  if (words.length === 0) return undefined;
  const scorer = shownScorer(value.text);
  const textOf = (column: string) => cellOf(row, column) ?? "";
  const scoreOf = (columns: readonly string[]) => scorer(columns.map(textOf));
  const named = (column: string) => likeness(value.label, column);
  const found = (columns: string[], score: number, shownAs = value.template): TextMatch => ({
    value,
    score,
    condition: { columns, shownAs, ...(score < REORDERED && { partial: true }) },
    telling: isTelling(value.text) || columns.some((column) => named(column) > 0),
  });
  const inFileName = table.fileColumn && fileTemplate(textOf(table.fileColumn), value);
  if (table.fileColumn && inFileName) return found([table.fileColumn], REORDERED, inFileName);

  const columns = Object.keys(row).filter((column) => {
    const cell = textOf(column);
    if (cell.includes(SECRET_MARK) || column === table.fileColumn || scoreOf([column]) === 0) return false;
    if (!/^\d{1,3}$/.test(cell) || named(column) > 0) return true;
    const namesRows = table.key.includes(column) || isSerialName(column) || isTextColumn(table, column);
    return value.kind !== "date" && namesRows && !isActorName(column) && !store.reference(name, column);
  });
  const whole = columns.filter((column) => scoreOf([column]) >= REORDERED);
  const [single] = best(
    best(best(whole, named), (column) => Number(!table.key.includes(column))),
    (column) => scoreOf([column]),
  );
  if (single !== undefined) return found([single], scoreOf([single]));
  const [key, second] = table.key;
  const inKey = key !== undefined && second === undefined && prefixedTemplate(textOf(key), value);
  if (inKey) return found([key], REORDERED, inKey);

  let joined: string[] = [];
  const isKey = (column: string) => Number(table.key.includes(column));
  for (const column of columns.sort(
    (one, other) => textOf(other).length - textOf(one).length || isKey(one) - isKey(other),
  ))
    if (joined.length < MAX_JOINED_COLUMNS && scoreOf([...joined, column]) > scoreOf(joined))
      joined = [...joined, column];
  const position = (column: string) => indexOfRun(words, wordsOf(textOf(column)));
  const score = scoreOf(joined.sort((one, other) => position(one) - position(other)));
  const isIdentifier = value.kind === "identifier" && joined.some((column) => /\d/.test(textOf(column)));
  return score >= MIN_COVERAGE || isIdentifier ? found(joined, score) : undefined;
}

export function weightOf(matches: readonly TextMatch[]): number {
  return matches.reduce((sum, { score }) => sum + score, 0);
}
