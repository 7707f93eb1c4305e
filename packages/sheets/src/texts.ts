import { readNumber } from "@flow/locale";
import type { DateOrder } from "./dates";
import { cutShort, mergedProblem } from "./numbers";
import type { Cell, Reading } from "./table";

/** What is wrong with a cell, whatever it is read as. */
export function damageOf({ text, problem }: Cell): string | undefined {
  if (problem) return problem;
  if (/[\ufffd\0]/.test(text))
    return "holds bytes that are not text in this encoding. Name the file's with --encoding, such as --encoding windows-1252";
  if (/^#{4,}$/.test(text.trim()))
    return `holds ${text}, which a spreadsheet shows for a value that does not fit`;
  return /^#(N\/A|REF!|VALUE!|DIV\/0!|NAME\?|NUM!|NULL!|SPILL!|CALC!)$/.test(text.trim())
    ? `holds the error ${text}`
    : undefined;
}

/** Reads a cell as the text that it shows. `order` spells a date that has no fixed spelling. */
export function readText({ text, date, localDate, merged }: Cell, order?: DateOrder): Reading {
  if (localDate && date) {
    const [year, month, day] = date.split("-");
    const time = text.slice(date.length);
    if (order) return { value: `${order === "dmy" ? `${day}/${month}` : `${month}/${day}`}/${year}${time}` };
    return {
      problem: `holds the date ${date}, in no fixed spelling. Format the column as it is to be typed, or give --date-order`,
    };
  }
  // Text may be an amount too, unless its leading zero shows it to be an identifier.
  if (merged && !date && !/^0\d/.test(text) && readNumber(text).length > 0)
    return { problem: mergedProblem(merged) };
  const problem = cutShort(text);
  return problem ? { problem } : { value: text };
}
