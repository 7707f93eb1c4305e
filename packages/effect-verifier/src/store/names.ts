import { storeWords } from "@flow/locale";

/** The words of a table's, column's or label's name, whatever its style. */
export function nameWords(name: string): string[] {
  return (
    name
      .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

const means =
  (...meanings: Parameters<typeof storeWords.has>[1][]) =>
  (name: string) =>
    meanings.some((meaning) => storeWords.has(name, meaning));

// A name is a hint that lets mining expect less. Without the words a contract expects more, and never less.
export const isCacheName = means("cacheTable");
export const isScratchName = means("cacheTable", "sessionTable", "scratchTable");
export const isScratchFolderName = means("cacheTable", "sessionTable", "scratchTable", "lockTable");
export const isPlumbingName = means("plumbingTable");
export const isScreenStateName = means("screenTable", "lockTable");
export const isStampName = means("stampColumn");
export const isTimeName = means("timeColumn");
export const isAmountName = means("amountColumn");
export const isLogName = means("logTable");
export const isPresenceName = means("presenceColumn");
export const isCounterName = means("counterColumn", "rankColumn");
export const isRankName = means("rankColumn");
export const isSerialName = means("serialColumn", "rankColumn");
export const isRegionName = means("regionColumn");
export const isActorName = means("actorColumn");
export const isSearchIndexName = means("searchColumn");
export const isLivenessName = means("livenessColumn");
export const isKindName = means("kindColumn");
export const isAnyRowName = means("anyRowColumn");

/** A folder that is named for nothing but passing files. */
export const isPassingFolder = (path: string) =>
  (["cacheTable", "scratchTable", "lockTable"] as const).some((meaning) =>
    storeWords.is(path.split("/").at(-1) ?? "", meaning),
  );

/** A column that is spelled as a pointer to a row, as `object_id` is. */
export const isPointerName = (column: string) => / (id|pk|fk)$/.test(nameWords(column).join(" "));

/** How many words of a column's name a label shares, counting "e-mail" as "email". */
export function likeness(label: string, column: string): number {
  const squashed = nameWords(label).join("");
  if (squashed === "") return 0;
  const words = nameWords(column);
  const shared = words.filter((word) => word.length > 2 && squashed.includes(word)).length;
  const whole = words.join("");
  return shared + (whole === squashed ? 2 : Number(squashed.length > 2 && whole.includes(squashed)));
}
