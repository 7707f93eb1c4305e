import { type Lexicon, setLexicon } from "@flow/locale";

declare global {
  interface Window {
    __flowLexicon?: Lexicon;
  }
}

/** Each script has a lexicon of its own, which must be the process's. */
export function takeLexicon(): void {
  if (window.__flowLexicon) setLexicon(window.__flowLexicon);
}
