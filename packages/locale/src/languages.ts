/** The languages that are tried when a text comes without a locale, by the letters that they are written in. */
const BY_SCRIPT: readonly (readonly [RegExp, string])[] = [
  [/[a-z]/, "en de fr es pt it nl sv da nb fi pl cs sk sl hr hu ro tr id ms vi ca et lv lt"],
  [/[\u0400-\u04ff]/, "ru uk bg sr"],
  [/[\u0370-\u03ff]/, "el"],
  [/[\u0590-\u05ff]/, "he"],
  [/[\u0600-\u06ff]/, "ar ar-SY ar-DZ fa"],
  [/[\u0900-\u097f]/, "hi"],
  [/[\u0980-\u09ff]/, "bn"],
  [/[\u0e00-\u0e7f]/, "th"],
  [/[\uac00-\ud7af]/, "ko"],
  [/[\u3040-\u9fff]/, "ja zh zh-TW"],
];

/** The locales in whose letters a folded text is written. */
export const localesOf = (folded: string): string[] =>
  BY_SCRIPT.flatMap(([letters, locales]) => (letters.test(folded) ? locales.split(" ") : []));

/** Locales come from pages, so what is kept for each needs a bound. */
const MAX_CACHED = 128;

/** Makes a value once for each locale. */
export function perLocale<T>(make: (locale: string) => T): (locale: string) => T {
  const made = new Map<string, T>();
  return (locale) => {
    const value = made.get(locale) ?? make(locale);
    if (made.size >= MAX_CACHED) made.clear();
    made.set(locale, value);
    return value;
  };
}

/** A page's `lang` as a locale that the other functions take, or undefined when it names none. */
export function toLocale(lang: string | null | undefined): string | undefined {
  if (!lang) return undefined;
  try {
    return Intl.DateTimeFormat.supportedLocalesOf(lang.trim().replaceAll("_", "-") || [])[0];
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/** The locale by which to read a page's words. Templates declare "en" whatever they hold, so that alone narrows nothing. */
export function wordsLocale(lang: string | null | undefined): string | undefined {
  return lang?.trim().toLowerCase() === "en" ? undefined : toLocale(lang);
}

export function checkedLocale(tag: string): Intl.Locale {
  try {
    return new Intl.Locale(tag);
  } catch (cause) {
    throw new RangeError(`locale must be a BCP 47 tag such as "de" or "pt-BR", not "${tag}"`, { cause });
  }
}

/** Whether `Intl` has data for a locale. Without any it would answer for the machine's own. */
export const isKnown = (locale: string): boolean => toLocale(checkedLocale(locale).toString()) !== undefined;

export const languageOf = /* @__PURE__ */ perLocale((locale) => {
  const { language } = checkedLocale(locale);
  return language === "no" || language === "nn" ? "nb" : language;
});
