import { compose, normalise } from "./normalise";
import { abstain, difference, lacking, match, type Verdict } from "./verdict";

/** OCR joins or splits a few words at a time; the bound keeps the search linear. */
const MAX_PIECES = 12;
const RULES = /[\s|¦│┃‖─━┼·•,;()[\]{}"“”]+/;
/** Signs stay: -5 is not 5, nor A+ A-. */
const EDGE_SCRAPS = /^(?:[_~=.:'`‘’*!—–]|-(?!\d)){1,40}|(?:[_~=.:'`‘’*!—–]|-{2}){1,40}$/g;

/** The words of an OCR reading as written, without scraps of table rules. */
export function ocrWords(text: string): string[] {
  return compose(text)
    .replace(/(?<=\d),(?=\d)/g, "\u0000")
    .split(RULES)
    .map((word) => word.replace(EDGE_SCRAPS, "").replaceAll("\u0000", ","))
    .filter((word) => /[a-z\d]/i.test(word) || /[\p{L}\p{N}]/u.test(word));
}

/** Offsets in the joined text at which a space parts two digits. */
function digitBreaks(words: readonly string[]): string[] {
  let offset = 0;
  return words.flatMap((word, index) => {
    offset += word.length;
    return /\d\d/.test(word.slice(-1) + (words[index + 1]?.charAt(0) ?? "")) ? [String(offset)] : [];
  });
}

/** "23 4" may be "234" split, but it is not "2 34". */
function regroupsDigits(a: readonly string[], b: readonly string[]): boolean {
  const [breaksA, breaksB] = [digitBreaks(a), digitBreaks(b)];
  return lacking(breaksA, breaksB).length > 0 && lacking(breaksB, breaksA).length > 0;
}

/** Joins each run of `pieces` that spells a word that only `other` has. */
function rejoin(pieces: readonly string[], other: readonly string[]): string[] {
  const wanted = new Set(lacking(other, pieces));
  const words: string[] = [];
  for (let start = 0; start < pieces.length; ) {
    let [word, next] = [pieces[start] ?? "", start + 1];
    let joined = word;
    for (let end = next; end < Math.min(pieces.length, start + MAX_PIECES); end++) {
      joined += pieces[end];
      if (wanted.has(joined)) [word, next] = [joined, end + 1];
    }
    words.push(word);
    start = next;
  }
  return words;
}

/** Values that mean nothing without their place: a number, a code, a date, an initial. */
function slotOf(word: string): string | undefined {
  if (/^\d{1,3}$/.test(word)) return "short number";
  if (/\d/.test(word)) return word.replace(/\d+/g, "9").replace(/[a-z]+/g, "a");
  return /^[a-z]$/.test(word) ? "initial" : undefined;
}

/** "Ward 3 Bed 7" is not "Ward 7 Bed 3": of two alike values, each must keep the word before it. */
function anchors(words: readonly string[]): string[] {
  const slots = words.map(slotOf);
  const counts = new Map<string | undefined, number>();
  for (const slot of slots) counts.set(slot, (counts.get(slot) ?? 0) + 1);
  return words.flatMap((word, index) =>
    slots[index] !== undefined && (counts.get(slots[index]) ?? 0) > 1 ? [`${words[index - 1]} ${word}`] : [],
  );
}

/** "Jane Smith to John Doe" is not "Jane Doe to John Smith": OCR moves words, but swaps no distant pair. */
function exchangesWords(a: readonly string[], b: readonly string[]): boolean {
  const moved = a.flatMap((word, index) => (word === b[index] ? [] : [index]));
  const [first = 0, second = 0] = moved;
  return a.length > 3 && moved.length === 2 && second - first > 1 && !/\d/.test(`${a[first]}${a[second]}`);
}

/** Makes one of the glyphs that OCR mistakes for each other. It only ever turns a mismatch into a doubt. */
const blur = (words: readonly string[]) =>
  words
    .join("")
    .normalize("NFD")
    .replace(/[\u0300-\u036f.'-]/g, "")
    .replace(/rn/g, "m")
    .replace(/cl/g, "d")
    .replace(/vv/g, "w")
    .replace(/[il]/g, "1")
    .replace(/o/g, "0")
    .replace(/s/g, "5")
    .replace(/b/g, "8")
    .replace(/z/g, "2");

export function compareOcrText(recorded: string, live: string): Verdict {
  // Capitals lose the difference between ß and ss, so a reading in capitals is compared in capitals.
  const capitals = [recorded, live].some((text) => text === text.toUpperCase());
  const [a = [], b = []] = [recorded, live].map((text) =>
    ocrWords(capitals ? text.toUpperCase() : text).map(normalise),
  );
  if (a.join(" ") === b.join(" ")) return match("the words are equal");
  if (/\d[|!]\d/.test(`${recorded} ${live}`)) return abstain("a stroke between two digits may be a 1");
  if (a.join("") === b.join("")) {
    return regroupsDigits(a, b)
      ? abstain("the same digits form other numbers")
      : match("the words are equal, split or joined");
  }
  const wholeA = rejoin(a, b);
  const wholeB = rejoin(b, wholeA);
  if (wholeA.length === wholeB.length && lacking(wholeA, wholeB).length === 0) {
    const swapped = lacking(anchors(wholeA), anchors(wholeB)).length > 0 || exchangesWords(wholeA, wholeB);
    return swapped
      ? abstain("two values have exchanged places")
      : match("the words are equal, in another order");
  }
  const result = difference(wholeA, wholeB);
  return blur(a) === blur(b) ? abstain(`${result.reason}, which OCR confuses`) : result;
}
