import { abstain, match, quote, type Verdict } from "./verdict";

export interface Evidence {
  /** Masks that identifiers follow: `9` is a digit, `A` a capital, `a` a small letter, the rest literal. */
  formats?: readonly string[];
  /** Identifiers that the caller has confirmed on the live screen. */
  verified?: readonly string[];
  /** How they were confirmed, for the reason. Defaults to "its recorded pixels". */
  verifiedBy?: string;
}

const CLASSES: Readonly<Record<string, RegExp>> = { 9: /\d/, A: /[A-Z]/, a: /[a-z]/ };
/** How many identifiers a reason names. */
const MAX_LISTED = 5;

const fits = (glyph: string, symbol: string) => CLASSES[symbol]?.test(glyph) ?? glyph === symbol;
const lookAlikes = (glyph: string) => [...(["O0o", "Il1"].find((set) => set.includes(glyph)) ?? glyph)];

/** For each position, the glyphs that the mask allows and that OCR could have read as the one seen. */
function spellings(identifier: string, mask: string): string[][] | undefined {
  if (identifier.length !== mask.length) return undefined;
  const choices = identifier
    .split("")
    .map((glyph, at) => lookAlikes(glyph).filter((each) => fits(each, mask.charAt(at))));
  return choices.every((glyphs) => glyphs.length > 0) ? choices : undefined;
}

/** A format is evidence only when the formats together allow this spelling and no look-alike of it. */
function decidingFormat(identifier: string, formats: readonly string[]): string | undefined {
  const possible = formats.flatMap((mask) => {
    const choices = spellings(identifier, mask);
    return choices ? [{ mask, only: choices.flat().join("") === identifier }] : [];
  });
  return possible.every(({ only }) => only) ? possible[0]?.mask : undefined;
}

/** Turns equal OCR text into a verdict: each doubtful identifier needs evidence of its own. */
export function weighEvidence(equal: Verdict, identifiers: readonly string[], evidence: Evidence): Verdict {
  const { formats = [], verifiedBy = "its recorded pixels" } = evidence;
  const verified = new Set(evidence.verified?.flatMap((text) => text.normalize("NFKC").split(/\s+/)));
  const used: string[] = [];
  for (const identifier of new Set(identifiers)) {
    const bare = identifier.replace(/^#/, "");
    const format = decidingFormat(bare, formats) ?? decidingFormat(identifier, formats);
    if (verified.has(identifier) || verified.has(bare))
      used.push(`${quote(identifier)} is confirmed by ${verifiedBy}`);
    else if (format) used.push(`${quote(identifier)} is confirmed by the declared format ${format}`);
    else {
      return abstain(
        `${quote(identifier)} holds O, 0, I, l or 1, which OCR confuses, and neither pixels nor a declared format confirm it`,
      );
    }
  }
  return match([equal.reason, ...used.slice(0, MAX_LISTED)].join("; "));
}
