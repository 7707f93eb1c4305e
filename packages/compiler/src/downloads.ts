import { normalise } from "@flow/identity";
import type { Check } from "@flow/ir";
import { indexOfWords, type Pattern } from "@flow/ir/internal";
import type { Draft } from "./draft";
import { DISTINCTIVE_LENGTH } from "./inputs";
import type { SubjectKey } from "./subject";
import { nonEmpty, patternOf, unique } from "./text";

/** "Account: " or "No. ", just before a key. */
const LABEL = /(?<![\p{L}\p{N}])\p{L}+(?: ?[:#]|\.:?) ?$/u;

/** How a downloaded PDF names the subject. A key keeps its label, since another's statement may mention it too. */
export function namesIn({ file }: Draft, subject: readonly SubjectKey[]): Pattern[] | undefined {
  const lines = (file?.text ?? "").split("\n").map((it) => normalise(it));
  const names = subject.flatMap(({ text, part }) => {
    const places = lines.flatMap((line) => {
      const at = text.length < DISTINCTIVE_LENGTH ? -1 : indexOfWords(line, normalise(text));
      return at < 0 ? [] : [LABEL.exec(line.slice(0, at))?.[0] ?? ""];
    });
    const label = places.find(
      (it) => it && !subject.some((key) => normalise(key.text).includes(it.slice(0, -2))),
    );
    return places.length > 0 ? [patternOf(label ? [label, part] : [part])] : [];
  });
  return nonEmpty(unique(names));
}

export const withNames = (checks: Check[], names: Pattern[] | undefined): Check[] =>
  checks.map((it) => (it.kind === "download" && names ? { ...it, names } : it));

/** What the author should know of a PDF that no run can check. */
export function uncheckedPdf(
  { id, download = "" }: Draft,
  subject: readonly SubjectKey[],
  names?: Pattern[],
): string[] {
  return /\.pdf$/i.test(download) && subject.length > 0 && !names
    ? [`${id}: no text on the PDF's first page names the record, so nothing shows whose it is.`]
    : [];
}
