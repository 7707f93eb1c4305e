import { expect, onTestFinished, test } from "vitest";
import * as locale from "./index";
import { MEANINGS } from "./meanings";

const { captionWords, codeWords, messageWords, privacyWords, setLexicon, getLexicon } = locale;
const topics = Object.values(locale).filter((it) => it.phrases);

test("a phrase counts as whole words, in any case, with or without accents", () => {
  expect(captionWords.find("Alles LÖSCHEN!", "destroy")).toBe("loschen");
  expect(captionWords.has("Payment history", "write")).toBe(false);
  expect(captionWords.has("変更を保存する", "write")).toBe(true);
  expect(captionWords.has("Freigeben", "signIn")).toBe(false);
  expect(
    ["Weitere laden", "さらに表示", "Daha fazla göster…"].every((it) => captionWords.is(it, "more")),
  ).toBe(true);
  expect(captionWords.is("Next of kin", "next")).toBe(false);
  expect(messageWords.opens("No se pudo guardar", "failure")).toBe(true);
  expect(messageWords.opens("Report an error", "failure")).toBe(false);
  expect(codeWords.has("model.party.markRead", "writeOperation")).toBe(true);
  expect(privacyWords.has("benutzer_passwort", "credential")).toBe(true);
  expect(privacyWords.has("Bestätigungscode", "oneTimeCode")).toBe(true);
  expect(privacyWords.has("One-time payment amount", "oneTimeCode")).toBe(false);
});

test("a locale narrows the words to its language and English", () => {
  expect(["Gem", "Save"].map((it) => captionWords.has(it, "write", "de-AT"))).toEqual([false, true]);
  expect(captionWords.has("Gem", "write", "da")).toBe(true);
});

test("each meaning belongs to one topic, which knows each of its phrases, until the lexicon is emptied", () => {
  const owners = MEANINGS.map((meaning) => {
    const own = topics.filter((it) => it.meanings.includes(meaning));
    expect(own, meaning).toHaveLength(1);
    const phrases = own[0].phrases(meaning).map((phrase) => phrase.replaceAll("*", "x"));
    expect(phrases.filter((it) => !own[0].is(it, meaning))).toEqual([]);
    return [own[0], meaning, phrases[0]];
  });
  onTestFinished(setLexicon({ builtIn: false }));
  expect(
    owners.filter(([topic, meaning, phrase]) => topic.has(phrase, meaning) || topic.is("", meaning)),
  ).toEqual([]);
});

test("a user's words are added, stay text, and can be taken back", () => {
  const restore = setLexicon({ words: { write: { cy: ["cadw*", "(a+)+b"] } } });
  expect(["Cadwch", "Save", "aab", "(a+)+b"].map((it) => captionWords.has(it, "write", "cy-GB"))).toEqual([
    true,
    true,
    false,
    true,
  ]);
  expect(getLexicon().words.write.cy).toHaveLength(2);
  restore();
  expect(captionWords.has("Cadwch", "write")).toBe(false);
});

test("bad words are refused with their cause", () => {
  expect(() => setLexicon({ words: { wrote: {} } })).toThrow('"wrote" is no meaning');
  expect(() => setLexicon({ words: { write: ["save"] } })).toThrow("by language");
  expect(() => setLexicon({ words: { write: { en: ["*"] } } })).toThrow("write.en must be a list");
  expect(() => setLexicon({ words: { write: { "a b": ["x"] } } })).toThrow("BCP 47");
  expect(() => captionWords.has("x", "failure")).toThrow("none of these meanings");
});
