import { plainWords } from "@flow/locale";
import { findSpans } from "@flow/volatility";
import { comparePair, keptOf, type PairVerdict } from "./compare-pair";
import { type Evidence, weighEvidence } from "./evidence";
import { doubtfulIdentifiers } from "./glyphs";
import { roleOf } from "./label-role";
import { normalise } from "./normalise";
import { type Cell, type Pair, pairFields } from "./pair-fields";
import { isAnchor } from "./partial";
import { type Field, type Reading, type TextOptions, toFields } from "./reading";
import { shapeOf } from "./shape";
import { without } from "./stable-text";
import { mayBeName, steady } from "./steady";
import { isStub } from "./stub";
import { abstain, type Comparison, type FieldVerdict, match, quote, type Verdict } from "./verdict";
import { isStatusOrAction } from "./vocabulary";

export interface CompareOptions extends TextOptions, Evidence {
  /** "ocr" when either reading came from pixels. Defaults to "structured". */
  source?: "structured" | "ocr";
}

type Judged = Pair & PairVerdict;

/** Whether anything is left that could name a record, beyond statuses, actions, clocks and counts. */
function namesRecord({ kept, label }: Cell, options: TextOptions): boolean {
  const role = roleOf(label);
  if (role === "changing" || (role === "note" && isStub(kept))) return false;
  const noise = findSpans(kept, options).filter(
    ({ kind, volatile }) => volatile && kind !== "uuid" && kind !== "token",
  );
  if (noise.length > 0 && /^[\u3400-\u9fff]$/.test(kept.trim())) return true;
  const rest = role === "name" && mayBeName(kept, options) ? kept : without(kept, noise);
  const words = plainWords(rest);
  if (role === "name" && /\p{L}{2}|[\u3400-\ud7af]/u.test(words)) return true;
  return shapeOf(rest) !== "empty" && !isStatusOrAction(words) && !/^(?:showing|at|t)$/.test(words);
}

function judge(pair: Pair, ocr: boolean, options: TextOptions): Judged {
  const result = comparePair(pair, ocr, options);
  // A field that only the live side has says nothing against the record, and nothing for it.
  if (result.verdict === "mismatch" && pair.label !== undefined && pair.recorded.length === 0)
    return { ...pair, ...abstain(result.reason) };
  const filled = (cells: readonly Cell[]) => cells.filter(({ kept }) => kept.trim() !== "").length;
  const merged = !ocr && pair.label === undefined && filled(pair.recorded) > 1 && filled(pair.live) > 1;
  return merged && (result.verdict === "match" || result.fits)
    ? { ...pair, ...abstain("the same words fall into other cells") }
    : { ...pair, ...result };
}

const asKept = (cells: readonly Cell[]): Field[] => cells.map(({ kept, label }) => ({ text: kept, label }));

function decide(pairs: readonly Judged[], a: Cell[], b: Cell[], options: CompareOptions): Verdict {
  if (keptOf(a) === "" || keptOf(b) === "")
    return abstain(
      `the ${keptOf(a) === "" ? "recorded" : "live"} reading is empty, or holds only text that changes`,
    );
  const anchored = () =>
    pairs.some(
      ({ verdict, fits, recorded }) =>
        (verdict === "match" || fits) && asKept(recorded).some((field) => isAnchor(field, options)),
    );
  const doubts = pairs.filter(({ verdict }) => verdict === "abstain");
  const objection =
    pairs.find(({ verdict }) => verdict === "mismatch") ??
    doubts.find(({ fits }) => !fits) ??
    (doubts.length > 0 && !anchored() ? doubts[0] : undefined);
  if (objection) {
    const { verdict, reason, label } = objection;
    return { verdict, reason: label === undefined ? reason : `field ${quote(normalise(label))}: ${reason}` };
  }
  if (![a, b].every((cells) => cells.some((cell) => namesRecord(cell, options))))
    return abstain(`${quote(keptOf(a))} is too generic or volatile to name a record`);
  const equal = match(
    doubts.length > 0
      ? "an identifier is equal, and the other fields fit"
      : pairs.length === 1 && pairs[0]?.label === undefined
        ? (pairs[0]?.reason ?? "")
        : "every field is equal",
  );
  if (options.source !== "ocr") return equal;
  const [one, other] = [asKept(a), asKept(b)];
  const doubtful = [...doubtfulIdentifiers(one, other, options), ...doubtfulIdentifiers(other, one, options)];
  return weighEvidence(equal, doubtful, options);
}

function toFieldVerdict({ label, recorded, live, verdict }: Judged): FieldVerdict {
  const [one = "", other = ""] = [recorded, live].map((cells) => cells.map(({ text }) => text).join(" "));
  const ignored = verdict === "match" && keptOf(recorded) === "" && (one + other).trim() !== "";
  return {
    ...(label !== undefined && { label }),
    recorded: one,
    live: other,
    verdict: ignored ? "ignored" : verdict,
  };
}

/** Says whether two readings show the same record. No degree of similarity is ever a match. */
export function compareIdentity<A, B>(
  recorded: Reading<A>,
  live: Reading<B>,
  options: CompareOptions = {},
): Comparison {
  const { source = "structured" } = options;
  if (source !== "structured" && source !== "ocr") {
    throw new TypeError(`source must be "structured" or "ocr", not ${JSON.stringify(source)}`);
  }
  const cellsOf = (reading: Reading<A> | Reading<B>, name: string) => {
    const fields = toFields(reading, name);
    const values: unknown[] = typeof reading === "string" ? [] : Object.values(reading);
    return fields.map(
      (field, index): Cell => ({
        ...field,
        kept: steady(field, options),
        isNumber: typeof values[index] === "number",
      }),
    );
  };
  const [a, b] = [cellsOf(recorded, "recorded"), cellsOf(live, "live")];
  const pairs = pairFields(a, b, source === "ocr", options).map((pair) =>
    judge(pair, source === "ocr", options),
  );
  return { ...decide(pairs, a, b, options), fields: pairs.map(toFieldVerdict) };
}
