import { perLexicon } from "./lexicon";
import { asWritten, collect, type Scan } from "./scan";

/** What a framework's hook for ids gives: ":r5:", "«r5»", "_r_5_", also with a prefix. */
const HOOK_ID =
  /(?<![\w:])(?:[a-z-]{1,30}-)?(?::r[\da-z]{1,12}:|«r[\da-z]{1,3}»|_r_[\da-z]{1,12}_)(?![a-z\d])/g;
/** A class of a CSS module: a name, and a hash after two underscores or three. */
const MODULE_CLASS = /(?<![\w-])[\w-]{1,60}?[a-z\d]_{2,3}(?<hash>[a-z\d][\w-]{4,7})(?![\w-])/g;

// Here a space would not be optional, so these are plain patterns.
const patterns = perLexicon(({ words }) => ({
  counted: new RegExp(`(?<![\\w-])${words("countedPrefix")}\\d[\\w-]{0,40}(?![\\w@])`, "g"),
  hashed: new RegExp(`(?<![\\w-])${words("hashedPrefix")}(?<hash>[a-z\\d]{5,10})(?![a-z\\d])`, "g"),
}));

/** Whether a few characters are a hash, and no word such as "loader" or "title2". */
function isHash(written: string): boolean {
  if (/^[A-Z]?[a-z]+(?:[-_A-Z][a-z]{2,})*-?\d?$/.test(written))
    return /[^aeiouy\d_-]{4}|q[^u]|[jvwxz][^aeiouy\d_-]|[^aeiouynr\d_-][jqxz]/.test(
      written.replace(/[A-Z]/g, "-").replace(/ght|ck|[cst]h|x[tp]/g, "t"),
    );
  return /[a-z]/.test(written) || /^\d{7,}$/.test(written);
}

/** Ids and class names that a framework or a build makes up, and makes up again. */
export function findGeneratedIds(scan: Scan): void {
  if (!/[a-z][-_\d]|[:«]r/.test(scan.text)) return;
  const { counted, hashed } = patterns(scan.lexicon);
  collect(scan, HOOK_ID, (hit) => (/\d/.test(hit.text) || /r_?[a-v]{1,2}[:»_]$/.test(hit.text)) && "token");
  // Frameworks write small letters. "JSS12" is someone's code.
  collect(scan, counted, (hit) => !/^[A-Z]/.test(asWritten(scan, hit.start, hit.end)) && "token");
  for (const regex of scan.text.includes("__") ? [hashed, MODULE_CLASS] : [hashed]) {
    collect(
      scan,
      regex,
      ({ end, groups }) => isHash(asWritten(scan, end - (groups.hash?.length ?? 0), end)) && "token",
    );
  }
}
