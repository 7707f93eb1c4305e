import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { runInNewContext } from "node:vm";
import { allLocales, Faker } from "@faker-js/faker";
import { format, formatDistance, formatDistanceStrict, formatRelative, type Locale } from "date-fns";
import dayjs from "dayjs";
import localizedFormat from "dayjs/plugin/localizedFormat.js";
import relativeTime from "dayjs/plugin/relativeTime.js";
import type { Locale as Flatpickr } from "flatpickr/dist/types/locale";
import type Moment from "moment";

const require = createRequire(import.meta.url);

/** The rules were written against all but the last. What "held out" misses is never printed. */
export const SPLITS = ["moment", "timeago.js", "jQuery", "held out"] as const;
export type Split = (typeof SPLITS)[number];

export const NOW = new Date(2026, 6, 10, 12);

export const LANGUAGES =
  "en de fr es pt it nl sv da nb fi pl cs hu ro tr id vi ru uk bg el he ar fa hi th ko ja zh".split(" ");

/** Where a package calls a language something else. Faker has no Bulgarian or Hindi, so a neighbour stands in. */
const NAMES: Record<string, Record<string, string>> = {
  moment: { zh: "zh-cn" },
  "date-fns": { en: "en-US", fa: "fa-IR", zh: "zh-CN" },
  timeago: { en: "en_US", pt: "pt_BR", nb: "nb_NO", id: "id_ID", hi: "hi_IN", zh: "zh_CN" },
  jquery: { pt: "pt-br", nb: "no", zh: "zh-CN" },
  flatpickr: { en: "default", el: "gr", nb: "no", vi: "vn" },
  vue: { en: "en-US", zh: "zh-CN" },
  faker: { pt: "pt_BR", nb: "nb_NO", cs: "cs_CZ", id: "id_ID", zh: "zh_CN", bg: "mk", hi: "ne" },
};
const nameIn = (source: string, language: string) => NAMES[source]?.[language] ?? language;

export function fakerFor(language: string, split: Split): Faker {
  const own = Object.entries(allLocales).find(([name]) => name === nameIn("faker", language))?.[1];
  if (!own) throw new Error(`Faker has no locale for ${language}.`);
  const faker = new Faker({ locale: [own, allLocales.en, allLocales.base] });
  faker.seed(SPLITS.indexOf(split) + 1);
  faker.setDefaultRefDate(NOW);
  return faker;
}

/** The ways in which outside packages write a moment in one language. */
export interface Writer {
  /** "3 minutes ago", "in 2 days". */
  offsets(moment: Date): string[];
  /** "Yesterday at 10:00". */
  namedDay(moment: Date): string;
  /** The first is in digits, and the second has the month's name. */
  dates(moment: Date): string[];
  clock(moment: Date): string;
}

function momentAndIntl(language: string): Writer {
  const moment: typeof Moment = require("moment/min/moment-with-locales");
  const at = (date: Date) => moment(date).locale(nameIn("moment", language));
  const relative = (["long", "short"] as const).map(
    (style) => new Intl.RelativeTimeFormat(language, { style, numeric: "auto" }),
  );
  const styles = (["medium", "full"] as const).map(
    (dateStyle) => new Intl.DateTimeFormat(language, { dateStyle }),
  );
  return {
    offsets(date) {
      const { amount, unit } = distanceOf(date);
      return [at(date).from(NOW), ...relative.map((it) => it.format(amount, unit))];
    },
    namedDay: (date) => at(date).calendar(NOW),
    dates: (date) => [
      ...["L", "LL", "ll", "LLLL"].map((it) => at(date).format(it)),
      ...styles.map((it) => it.format(date)),
    ],
    clock: (date) => at(date).format("LT"),
  };
}

function dateFns(language: string): Writer {
  const [locale] = Object.values<Locale>(require(`date-fns/locale/${nameIn("date-fns", language)}`));
  return {
    offsets: (date) =>
      [formatDistance, formatDistanceStrict].map((write) => write(date, NOW, { locale, addSuffix: true })),
    namedDay: (date) => formatRelative(date, NOW, { locale }),
    dates: (date) => ["P", "PPP", "PP", "PPPP", "PPp"].map((it) => format(date, it, { locale })),
    clock: (date) => format(date, "p", { locale }),
  };
}

function timeagoAndDayjs(language: string): Writer {
  const timeago: typeof import("timeago.js") = require("timeago.js");
  timeago.register(language, require(`timeago.js/lib/lang/${nameIn("timeago", language)}`).default);
  for (const plugin of [relativeTime, localizedFormat]) dayjs.extend(plugin);
  const name = nameIn("moment", language);
  if (name !== "en") require(`dayjs/locale/${name}`);
  const at = (date: Date) => dayjs(date).locale(name);
  if (at(NOW).locale() !== name) throw new Error(`Day.js has no locale for ${language}.`);
  const days = new Intl.RelativeTimeFormat(language, { numeric: "auto" });
  return {
    offsets: (date) => [timeago.format(date, language, { relativeDate: NOW }), at(date).from(NOW)],
    // Neither package names days in these languages.
    namedDay: (date) => `${days.format(date.getDate() - NOW.getDate(), "day")} ${at(date).format("LT")}`,
    dates: (date) => ["L", "LL", "ll", "LLLL"].map((it) => at(date).format(it)),
    clock: (date) => at(date).format("LT"),
  };
}

/** The plugin's own code writes the phrases. It needs only a few of jQuery's helpers. */
function jqueryTimeago(language: string): (millisecondsAgo: number) => string {
  const jQuery = {
    fn: {},
    extend: Object.assign,
    isFunction: (it: unknown) => typeof it === "function",
    trim: (it: string) => it.trim(),
  };
  const source = ["jquery.timeago.js", `locales/jquery.timeago.${nameIn("jquery", language)}.js`].map(
    (file) => readFileSync(require.resolve(`timeago/${file}`), "utf8"),
  );
  return runInNewContext(
    [...source, "jQuery.timeago.settings.allowFuture = true; (ms) => jQuery.timeago.inWords(ms)"].join(";\n"),
    { jQuery, document: { createElement: () => undefined } },
  );
}

type Width = "longhand" | "shorthand";
/** Those that a date picker lacks are the ones of `Intl`. */
interface Names {
  months?: Record<Width, readonly string[]>;
  weekdays?: Record<Width, readonly string[]>;
  amPM?: readonly string[];
}

/** A date picker has names and no layouts, so its names are put into those of `Intl`. */
function withNames(language: string, { months, weekdays, amPM }: Names): Omit<Writer, "offsets"> {
  const layout = (options: Intl.DateTimeFormatOptions, width: Width = "longhand") => {
    const format = new Intl.DateTimeFormat(language, {
      calendar: "gregory",
      day: "numeric",
      year: "numeric",
      ...options,
    });
    return (date: Date) =>
      format
        .formatToParts(date)
        .map(({ type, value }) => {
          if (type === "weekday") return weekdays?.[width][date.getDay()] ?? value;
          return type === "month" && !/\p{Nd}/u.test(value)
            ? (months?.[width][date.getMonth()] ?? value)
            : value;
        })
        .join("");
  };
  const layouts = [
    layout({ month: "2-digit", day: "2-digit" }),
    layout({ month: "long" }),
    layout({ month: "short" }, "shorthand"),
    layout({ month: "long", weekday: "long" }),
  ];
  const clock = (date: Date) => {
    const [hour, minute] = [date.getHours(), String(date.getMinutes()).padStart(2, "0")];
    return !amPM ? `${hour}:${minute}` : `${hour % 12 || 12}:${minute} ${amPM[Number(hour >= 12)]}`;
  };
  const relative = new Intl.RelativeTimeFormat(language, { numeric: "auto" });
  return {
    namedDay: (date) => `${relative.format(date.getDate() - NOW.getDate(), "day")} ${clock(date)}`,
    dates: (date) => layouts.map((write) => write(date)),
    clock,
  };
}

const UNITS = [
  ["second", 1000],
  ["minute", 6e4],
  ["hour", 36e5],
  ["day", 864e5],
  ["week", 6048e5],
  ["month", 2592e6],
  ["year", 31_536e6],
] as const;

/** How far a moment is from now, in the largest unit that fits. */
function distanceOf(date: Date) {
  const ms = date.getTime() - NOW.getTime();
  const [unit, size] = UNITS.findLast(([, length]) => Math.abs(ms) >= length) ?? UNITS[0];
  return { amount: Math.trunc(ms / size), unit };
}

function narrowly(language: string, date: Date): string {
  const { amount, unit } = distanceOf(date);
  return new Intl.RelativeTimeFormat(language, { style: "narrow" }).format(amount, unit);
}

function jqueryAndFlatpickr(language: string): Writer {
  const all: Record<string, Partial<Flatpickr>> = require("flatpickr/dist/l10n").default;
  const { months, weekdays, amPM = ["AM", "PM"], time_24hr } = all[nameIn("flatpickr", language)] ?? {};
  // The plugin has no Hindi.
  const inWords = language === "hi" ? undefined : jqueryTimeago(language);
  return {
    ...withNames(language, { months, weekdays, amPM: time_24hr ? undefined : amPM }),
    offsets: (date) => [inWords?.(NOW.getTime() - date.getTime()) ?? narrowly(language, date)],
  };
}

function localeFile(folder: string, name: string) {
  const [owner = "", inner = ""] = folder.split("/");
  const path = join(dirname(require.resolve(`${owner}/package.json`)), inner);
  const file = readdirSync(path).find((it) => new RegExp(`^${name}(-[A-Z]{2})?\\.js(on)?$`).test(it));
  return file && require(join(path, file));
}

/** vue-timeago writes only the past, and has a phrase, or one for 1 and one for more, for each unit. */
function vueAndAir(language: string): Writer {
  const phrases: (string | string[])[] | undefined = localeFile(
    "vue-timeago/locales",
    nameIn("vue", language),
  );
  const air = localeFile("air-datepicker/locale", language)?.default;
  return {
    ...withNames(language, {
      months: air && { longhand: air.months, shorthand: air.monthsShort },
      weekdays: air && { longhand: air.days, shorthand: air.daysShort },
    }),
    offsets(date) {
      const { amount, unit } = distanceOf(date);
      if (!phrases) return [narrowly(language, date)];
      const forms = [phrases[UNITS.findIndex(([it]) => it === unit) + 1] ?? []].flat();
      return (Math.abs(amount) === 1 ? forms.slice(0, 1) : forms.slice(-1)).map((it) =>
        it.replace("%s", String(Math.abs(amount))),
      );
    },
  };
}

const WRITERS: Record<Split, ((language: string) => Writer)[]> = {
  moment: [momentAndIntl, dateFns],
  "timeago.js": [timeagoAndDayjs],
  jQuery: [jqueryAndFlatpickr],
  "held out": [vueAndAir],
};

export const writersFor = (language: string, split: Split): Writer[] =>
  WRITERS[split].map((make) => make(language));

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

export const secondsFromNow = (seconds: number) => new Date(NOW.getTime() + seconds * 1000);
export const birthDate = (faker: Faker) => faker.date.between({ from: "1935-01-01", to: "2015-01-01" });
