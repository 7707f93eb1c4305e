/** Text from a page stays text: it cannot move a cursor, recolour a terminal or turn the line around. */
export function plainText(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, " ").replace(/\p{Bidi_Control}/gu, "");
}

/** What was thrown, in words. */
export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));
