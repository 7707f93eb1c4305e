const ANY_SEPARATOR = /[·•|｜()[\]（）【】\n\r\t]|\s[-–—]\s/;
/** The last alternatives keep a mask, an area code, and a bracket inside a code such as 401(k) or A(1)B, whole. */
const SEPARATOR =
  /(?<whole>[•·]{2,40}|\(\+?\d{1,5}\)[ -]?\d(?=\d|[ -]\d)|(?<=\d)\(\w{1,3}\)|(?<=\w)[([]\w{1,8}[)\]](?=\w)|(?<=[a-z])\(s\)|(?<=\d\d?日 ?)[(（][月火水木金土日][)）])|[•|｜()[\]（）【】\n\r\t]|(?<=\s)·|·(?=\s)|(?<=\s)(?<dash>[-–—])(?=\s)/g;
/** How much of each side of a dash shows whether it joins two numbers. */
const REACH = 24;

/** "555 - 0100", "09:00 – 09:30" and "Jul 8 – Jul 10" are one value; "P1 - 1980-01-01" is two. */
function joinsNumbers(text: string, index: number): boolean {
  const left = text.slice(Math.max(0, index - REACH), index);
  const right = text.slice(index + 1, index + REACH);
  if (/\d:\d\d(?: ?[ap]m)?\s$/i.test(left)) return /^\s\d\d?:\d\d/.test(right);
  if (/\b[A-Z][a-z]{2} \d\d?\s$/.test(left) && /^\s[A-Z][a-z]{2} \d\d?\b/.test(right)) return true;
  return /(?:^|[\s(+])\d+\s$/.test(left) && /^\s\d+(?:$|[\s)])/.test(right);
}

/** Splits a composite cell at strong separators. Commas, hyphens and the insides of numbers are none. */
export function splitField(text: string): string[] {
  if (!ANY_SEPARATOR.test(text)) return [text];
  const parts: string[] = [];
  let start = 0;
  for (const match of text.matchAll(SEPARATOR)) {
    if (match.groups?.whole || (match.groups?.dash && joinsNumbers(text, match.index))) continue;
    parts.push(text.slice(start, match.index));
    start = match.index + 1;
  }
  parts.push(text.slice(start));
  const kept = parts.map((part) => part.trim()).filter((part) => !/^[-–—,;:.]*$/.test(part));
  return kept.length > 0 ? kept : [text];
}
