import { getLexicon } from "@flow/locale";

/** A page's script, after the words that this process has added or left out. */
export function withLexicon(source: string): string {
  const { words = {}, builtIn = true } = getLexicon();
  const isPlain = builtIn && Object.keys(words).length === 0;
  return isPlain ? source : `window.__flowLexicon = ${JSON.stringify({ words, builtIn })};${source}`;
}
