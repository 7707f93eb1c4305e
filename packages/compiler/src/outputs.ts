import { kindOf } from "@flow/identity";
import type { Bindings, Reading, Step } from "@flow/ir";
import { type Mark, type Output, outputValue, ParamName, piecesOf, showPattern } from "@flow/ir/internal";
import type { Draft } from "./draft";
import { CompileError } from "./error";
import { amountsOf, type Occurrence, occurrencesOf, readingOf } from "./reading";
import type { Story } from "./story";
import { letters, nameAfter, nonEmpty, same } from "./text";

/** A value to read, and the places that show it after one of the steps. */
export interface Wanted {
  name?: string;
  after: Draft;
  occurrences: Occurrence[];
}

/** The values that were marked while recording, and those that the author names. Formulas use those in `early`. */
export function wantedOutputs(
  drafts: readonly Draft[],
  named: Readonly<Record<string, string>>,
  early: readonly string[] = [],
): Wanted[] {
  const wanted: Wanted[] = drafts.flatMap((after) =>
    (after.marks ?? []).flatMap((mark) => marked(mark, after)),
  );
  for (const [name, value] of Object.entries(named)) {
    const problem = ParamName.safeParse(name).error?.issues[0]?.message;
    if (problem) throw new CompileError(`"${name}" cannot name an output: ${problem}.`);
    const isIt = ({ shown }: Occurrence) =>
      occurrencesOf(value, [{ role: "text", text: shown, place: "" }]).length > 0;
    const mark = wanted.find((it) => !it.name && it.occurrences.some(isIt));
    if (mark) mark.name = name;
    else wanted.push({ name, ...lastShown(name, value, drafts, early.includes(name)) });
  }
  return wanted;
}

function marked({ text, blocks, at }: Mark, after: Draft): Wanted[] {
  const pieces = piecesOf(blocks);
  // A selection may take in the label.
  const value = text.replace(/^[^:：\d]+[:：]\s*(?=\S)/, "");
  const occurrences = occurrencesOf(value, blocks).filter((it) => pieces[it.at]?.block === blocks[at]);
  return occurrences.length > 0 ? [{ after, occurrences }] : [];
}

/** The last page that shows it, unless a step types it or a formula needs it: then it must be read before that. */
function lastShown(
  name: string,
  value: string,
  drafts: readonly Draft[],
  isEarly: boolean,
): Omit<Wanted, "name"> {
  const places = drafts.map((after) => {
    const blocks = after.after?.blocks ?? [];
    const pieces = piecesOf(blocks);
    const rank = ({ at, shown }: Occurrence) => {
      const { block, text = "" } = pieces[at] ?? {};
      const label = letters(block?.label ?? block?.cell?.column ?? pieces[at - 1]?.text ?? "");
      const namesIt = name
        .split(/[_-]|(?=\p{Lu})/u)
        .filter((word) => word.length > 2 && label.includes(letters(word)));
      return (
        namesIt.length * 4 +
        Number(text === shown) * 2 +
        Number(!block?.listed) -
        (block?.role === "field" ? 3 : 0)
      );
    };
    const occurrences =
      value.trim() === "" ? [] : occurrencesOf(value, blocks).sort((a, b) => rank(b) - rank(a));
    return { after, occurrences, rank: occurrences[0] ? rank(occurrences[0]) : undefined };
  });
  const typedAt = drafts.findIndex((draft) => draft.action === "fill" && same(draft.text, value));
  const showing = (some: typeof places) => nonEmpty(some.filter((it) => it.rank !== undefined));
  const pool = showing(places.slice(0, Math.max(0, typedAt))) ?? showing(places) ?? [];
  const best = pool.findLast((it) => it.rank === Math.max(...pool.map((other) => other.rank ?? 0)));
  if (best) return (isEarly && pool.find((it) => (it.rank ?? 0) > 0)) || best;
  throw new CompileError(
    `"${value}", the value of the output ${name}, shows on no page of the demonstration. Give it as the page showed it, or select it while recording.`,
  );
}

export interface Read {
  step: Step;
  name: string;
  output: Output;
}

/** The step that reads a value, or a note on why a marked one cannot be found again. */
export function readOf(
  { name: given, after, occurrences }: Wanted,
  story: Story,
  params: Bindings["params"],
  taken: Set<string>,
): Read | string {
  const bindings = { params, keys: story.keys };
  const [found] = occurrences.flatMap((it) => {
    const from = readingOf(it, story.knowledge, bindings);
    return from ? [{ from, shown: it.shown }] : [];
  });
  if (!found) {
    const problem = `"${occurrences[0]?.shown}" has no label, column or words beside it by which to find it again`;
    if (given) throw new CompileError(`The output ${given} cannot be read: ${problem}.`);
    return `${after.id}: ${problem}, so its mark was left out.`;
  }
  const label = labelOf(found.from);
  const { name, id } = nameRead(given, label, taken);
  const subject = nonEmpty(story.shown(after.after));
  story.remember(id, found.shown);
  const step: Step = {
    id,
    action: "read",
    output: name,
    from: found.from,
    risk: "harmless",
    window: after.window || undefined,
    subject,
    checks: [],
  };
  return { step, name, output: typeOf(found.shown, label) };
}

/** The name of an output, after its label unless the author gave one, and the id of the step that reads it. */
export function nameRead(given: string | undefined, label: string, taken: Set<string>) {
  const base = nameAfter(label);
  const name = given ?? (taken.has(base) ? `${base}_${taken.size + 1}` : base);
  taken.add(name);
  return { name, id: /^[\w-]{1,59}$/.test(name) ? `read-${name}` : `read-${[...taken].indexOf(name) + 1}` };
}

const labelOf = ({ column, label, before, after }: Reading) =>
  showPattern(column ?? label ?? before ?? after ?? "");

/** Digits alone may be an identifier, whose leading zeros count. */
const COUNT = /^(0|[1-9]\d{0,3})$/;

export function typeOf(shown: string, label: string): Output {
  const orders = (/^\d{4}/.test(shown) ? (["ymd"] as const) : (["dmy", "mdy"] as const)).filter(
    (order) => outputValue({ type: "date", order }, shown) !== undefined,
  );
  const [order] = orders;
  // "03/03/2026" does not show which number is the day.
  if (order) return orders.length === 1 ? { type: "date", order } : { type: "text" };
  const [point, comma] = amountsOf(shown);
  const identifies = kindOf({ text: shown, label }) === "identifier";
  const amount = /^[\d\s-]+$/.test(shown)
    ? COUNT.test(shown) && !identifies
    : /^\P{L}*$|\d[.,]\d/u.test(shown);
  if (!amount || (point === undefined && comma === undefined)) return { type: "text" };
  return {
    type: "number",
    decimal: point === undefined || (comma !== undefined && /\.\d{3}\s*€/.test(shown)) ? "," : ".",
  };
}
