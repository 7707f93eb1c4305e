import type { Cell } from "@flow/ir";
import type { Storage } from "@flow/ir/internal";
import { daysIn, storedMoment, storesDate, timeIn } from "./dates";
import { cellNumber, enteredNumber, inCents, sameNumber, storedNumber } from "./numbers";
import { fold, tidy } from "./text";

const TRUE = /^(1|true|t|yes|y|on|checked)$/;
const FALSE = /^(0|false|f|no|n|off|unchecked|)$/;
const PLAIN_NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?$/;

/** Fewer digits are a number, not a masked phone or account number. */
const MASKED_DIGITS = 5;

export function truthOf(text: string): boolean | undefined {
  if (TRUE.test(fold(text))) return true;
  return FALSE.test(fold(text)) ? false : undefined;
}

const digitsOf = (text: string) => text.normalize("NFKC").replace(/[^\p{L}\p{N}]/gu, "");

/** Whether a cell is how the store keeps an entered text. `isText` says that the column is declared as text. */
export function stores(cell: Cell, text: string, storage: Storage, isText: boolean): boolean {
  const [stored, entered] = [tidy(cell ?? ""), tidy(text)];
  if (entered === "" && stored === "") return true;
  switch (storage.form) {
    case undefined:
      if (stored === entered) return true;
      return (
        !isText &&
        PLAIN_NUMBER.test(entered) &&
        PLAIN_NUMBER.test(stored) &&
        sameNumber(storedNumber(stored), storedNumber(entered))
      );
    case "lower":
      return stored === entered.toLowerCase();
    case "upper":
      return stored === entered.toUpperCase();
    case "digits":
      return digitsOf(stored) === digitsOf(entered);
    case "boolean":
      return truthOf(entered) !== undefined && truthOf(entered) === truthOf(stored);
    case "number":
    case "cents": {
      const amount = enteredNumber(entered, storage.decimal);
      return sameNumber(
        cellNumber(stored, storage.decimal),
        amount && storage.form === "cents" ? inCents(amount) : amount,
      );
    }
    case "date":
      return storesDate(stored, entered, undefined, storage.zone);
    case "date-dmy":
      return storesDate(stored, entered, "dmy", storage.zone);
    case "date-mdy":
      return storesDate(stored, entered, "mdy", storage.zone);
    case "time":
      return timeIn(entered) !== undefined && timeIn(entered) === timeIn(stored);
  }
}

/** Zones lie between these offsets, a quarter of an hour apart. */
const MAX_OFFSET_MINUTES = 14 * 60;

function zonesToTry(cell: string, text: string): string[] {
  const stored = storedMoment(cell);
  if (!stored) return [];
  const offsets = daysIn(text)
    .map((midnight) => (midnight + (timeIn(text) ?? 0) - stored.instant) / 60_000)
    .filter((minutes) => Math.abs(minutes) <= MAX_OFFSET_MINUTES && minutes % 15 === 0)
    .map(
      (minutes) =>
        `${minutes < 0 ? "-" : "+"}${new Date(Math.abs(minutes) * 60_000).toISOString().slice(11, 16)}`,
    );
  // The recording machine's zone comes first, since it also knows when the clocks change.
  return offsets.length === 0 ? [] : [Intl.DateTimeFormat().resolvedOptions().timeZone, ...offsets];
}

function dateStorage(cell: string, text: string, isText: boolean): Storage | undefined {
  // A day is stored as its midnight; any other time on that day is a timestamp that merely falls on it.
  const moment = timeIn(text) === undefined ? `${text} 00:00:00` : text;
  for (const zone of [undefined, ...zonesToTry(cell, text)]) {
    const fits = (["date-dmy", "date-mdy"] as const).filter((form) =>
      stores(cell, moment, { form, zone }, isText),
    );
    if (fits.length > 0) return { form: fits.length === 2 ? "date" : fits[0], ...(zone && { zone }) };
  }
  return undefined;
}

/** The form in which a cell keeps an entered text, if it does. */
export function findStorage(cell: string, text: string, isText: boolean): Storage | undefined {
  if (tidy(cell) === "" || tidy(text) === "") return undefined;
  const verbatim = tidy(cell) === tidy(text);
  const date = dateStorage(cell, text, isText);
  if (date) return date;
  const candidates: Storage[] = [];
  // In a text column "02134" and "1.10" are names, unless the demonstration shows them respelled.
  if (!(verbatim && (isText || /^[+0]\d/.test(cell)))) {
    const commaFirst = /,(\d{1,2}|\d{4,})\D*$/.test(text);
    for (const form of ["number", "cents"] as const)
      candidates.push(...(commaFirst ? [] : [{ form }]), { form, decimal: "," });
  }
  candidates.push({}, { form: "lower" }, { form: "upper" });
  if (/^[\d:]+(\s?[ap]\.?m\.?)?$/i.test(text) && /^[\d:.]+$/.test(cell)) candidates.unshift({ form: "time" });
  if (text.replace(/\D/g, "").length >= MASKED_DIGITS) candidates.push({ form: "digits" });
  return candidates.find((storage) => stores(cell, text, storage, isText));
}

/** The same value in a form's spelling: empty for NULL, other line ends, a time without its fraction. */
export function isResaved(before: Cell, after: Cell): boolean {
  const [old, now] = [tidy(before ?? ""), tidy(after ?? "")];
  return (
    old === now || old.replace(/(\d\d:\d\d:\d\d)\.\d+/, "$1") === now.replace(/(\d\d:\d\d:\d\d)\.0+\b/, "$1")
  );
}
