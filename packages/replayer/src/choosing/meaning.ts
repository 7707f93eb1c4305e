import { captionWords, plainWords } from "@flow/locale";

/** A caption that gains or loses one of these has become another decision. */
const DECISIVE = ["destroy", "refuse", "negate", "signOut", "previous"] as const;
/** No prefix that turns a word round is longer, as in "unassign" and "disable". */
const MAX_PREFIX = 3;

const wordsOf = (caption: string) => plainWords(caption).split(" ").filter(Boolean);

const extendsWord = (longer: string, base: string) =>
  longer !== base &&
  base.length > MAX_PREFIX &&
  longer.endsWith(base) &&
  longer.length - base.length <= MAX_PREFIX;

/** The word by which a new caption says more, or other, than the old one. Finding none proves nothing. */
export function gainedWord(before: string, after: string): string | undefined {
  const old = wordsOf(before);
  const gained = wordsOf(after).filter((word) => !old.includes(word));
  const turned = DECISIVE.find((it) => captionWords.has(before, it) !== captionWords.has(after, it));
  const wider = [
    captionWords.find(after, "widen"),
    ...gained.map((word) => captionWords.find(word, "widen")),
  ];
  return (
    (turned && (captionWords.find(after, turned) ?? gained[0])) ??
    wider.find((word) => word && !plainWords(before).includes(word)) ??
    gained.find((word) => /\d/.test(word) || old.some((it) => extendsWord(word, it) || extendsWord(it, word)))
  );
}

/** A currency's sign, or a short text in brackets: "kg" in "Weight (kg)". */
const unitOf = (caption: string) => /\p{Sc}|(?<=[([（])[^\s)\]）]{1,6}(?=[)\]）])/u.exec(caption)?.[0];

/** Whether both captions name a unit, and not the same one. */
export function changesUnit(before: string, after: string): boolean {
  const [old, unit] = [unitOf(before), unitOf(after)];
  return old !== undefined && unit !== undefined && old !== unit;
}
