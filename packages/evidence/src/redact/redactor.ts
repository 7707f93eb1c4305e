import { createKnownValues } from "./known-values";
import { memoise } from "./memo";
import { findLabelled } from "./prose";
import { createSecrets } from "./secrets";
import { findShapes } from "./shapes";
import { outsideMarks, REDACTED, replaceSpans, type Span } from "./spans";
import { isFieldName, isStructural } from "./structure";
import { isSensitive, kindOfKey } from "./telling-keys";
import { mapJson, type Place } from "./walk";

export interface RedactorOptions {
  secrets?: readonly string[];
  /** Whatever these match is redacted too. */
  patterns?: readonly RegExp[];
}

/** It remembers each value that it finds under a telling key, so one serves one run. */
export interface Redactor {
  text(text: string): string;
  /** A redacted copy. An event or a result stays valid; a sensitive number becomes a text. */
  value<T>(json: T): T;
  /** Whether a screenshot should mask this text. Nothing is remembered from it. */
  hides(shown: { text: string; label?: string }): boolean;
  addSecret(value: string): void;
}

/** Redacts the given secrets and patterns, and what looks sensitive by its shape or its label. */
export function createRedactor(options: RedactorOptions = {}): Redactor {
  const secrets = createSecrets();
  const known = createKnownValues();
  const patterns = (options.patterns ?? []).map((it) => new RegExp(it, `${it.flags.replace(/[gy]/g, "")}g`));
  for (const secret of options.secrets ?? []) secrets.add(secret);

  const byForm = memoise((text) => ({
    labelled: [...findLabelled(text)],
    shaped: [...findShapes(text), ...patterns.flatMap((pattern) => findMatches(text, pattern))],
  }));
  const hide = memoise((text) => {
    const { labelled, shaped } = byForm(text);
    const spans = [...secrets.find(text), ...shaped, ...labelled, ...known.find(text)];
    return spans.length === 0 ? text : replaceSpans(text, outsideMarks(text, spans));
  });

  function remember(value: string): void {
    if (known.add(value)) hide.forget();
  }

  function learnFromProse(text: string): void {
    for (const { start, end, certain } of byForm(text).labelled)
      if (certain) remember(text.slice(start, end));
  }

  function learn(leaf: string | number, { kind, key, holder }: Place): string | number {
    const text = `${leaf}`;
    // What a contract expects of a column is a phrase, with any value in quotes.
    const value =
      key === "expected" && "column" in holder ? /^-?[\d.]+$|(?<=").+(?=")/.exec(text)?.[0] : text;
    if (kind && value && isSensitive(kind, value)) remember(value);
    else if (typeof leaf === "string") learnFromProse(leaf);
    return leaf;
  }

  function hideLeaf(leaf: string | number, { kind, key, holder, usersOwn }: Place): string | number {
    const text = `${leaf}`;
    if (kind && isSensitive(kind, text)) return REDACTED;
    if (!usersOwn && typeof leaf === "number") return leaf;
    const hidden = hide(text);
    return hidden === text || (!usersOwn && isStructural(key, text, holder)) ? leaf : hidden;
  }

  function hideKey(key: string, usersOwn: boolean): string {
    const hidden = hide(key);
    return hidden === key || (!usersOwn && isFieldName(key)) ? key : hidden;
  }

  function value<T>(json: T): T;
  function value(json: unknown): unknown {
    // A value may stand in a message before it stands under its key.
    mapJson(json, { leaf: learn, key: (key) => key });
    return mapJson(json, { leaf: hideLeaf, key: hideKey });
  }

  return {
    value,
    text(text) {
      learnFromProse(text);
      return hide(text);
    },
    hides({ text, label = "" }) {
      const kind = kindOfKey(label);
      return (kind !== undefined && text !== label && isSensitive(kind, text)) || hide(text) !== text;
    },
    addSecret(secret) {
      secrets.add(secret);
      hide.forget();
    },
  };
}

function findMatches(text: string, pattern: RegExp): Span[] {
  return [...text.matchAll(pattern)]
    .filter(([found]) => found)
    .map(({ 0: found, index }) => ({ start: index, end: index + found.length, mark: REDACTED }));
}
