import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { runInNewContext } from "node:vm";
import { allLocales, Faker } from "@faker-js/faker";
import { format, formatDistance, formatDistanceStrict, formatRelative, type Locale } from "date-fns";
import dayjs from "dayjs";
import localizedFormat from "dayjs/plugin/localizedFormat.js";
import relativeTime from "dayjs/plugin/relativeTime.js";
import type { Locale as Names } from "flatpickr/dist/types/locale";
import type Moment from "moment";

const require = createRequire(import.meta.url);

/** The rules were written against the first two. What "held out" misses is never printed. */
export const SPLITS = ["moment", "timeago.js", "held out"] as const;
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
  const units = [
    ["year", 31_536e6],
    ["month", 2592e6],
    ["week", 6048e5],
    ["day", 864e5],
    ["hour", 36e5],
    ["minute", 6e4],
  ] as const;
  const relative = (["long", "short"] as const).map(
    (style) => new Intl.RelativeTimeFormat(language, { style, numeric: "auto" }),
  );
  const styles = (["medium", "full"] as const).map(
    (dateStyle) => new Intl.DateTimeFormat(language, { dateStyle }),
  );
  return {
    offsets(date) {
      const ms = date.getTime() - NOW.getTime();
      const [unit, size] = units.find(([, length]) => Math.abs(ms) >= length) ?? ["second", 1000];
      return [at(date).from(NOW), ...relative.map((it) => it.format(Math.trunc(ms / size), unit))];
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

/** flatpickr has names and no layouts, so its names are put into those of `Intl`. */
function jqueryAndFlatpickr(language: string): Writer {
  const all: Record<string, Partial<Names>> = require("flatpickr/dist/l10n").default;
  const { months, weekdays, amPM = ["AM", "PM"], time_24hr } = all[nameIn("flatpickr", language)] ?? {};
  if (!months || !weekdays) throw new Error(`flatpickr has no locale for ${language}.`);
  const layout = (options: Intl.DateTimeFormatOptions, width: "longhand" | "shorthand" = "longhand") => {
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
          if (type === "weekday") return weekdays[width][date.getDay()];
          return type === "month" && !/\p{Nd}/u.test(value) ? months[width][date.getMonth()] : value;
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
    return time_24hr ? `${hour}:${minute}` : `${hour % 12 || 12}:${minute} ${amPM[Number(hour >= 12)]}`;
  };
  const relative = new Intl.RelativeTimeFormat(language, { numeric: "auto" });
  // The plugin has no Hindi.
  const inWords =
    language === "hi"
      ? (ms: number) => relative.format(Math.round(-ms / 36e5), "hour")
      : jqueryTimeago(language);
  return {
    offsets: (date) => [inWords(NOW.getTime() - date.getTime())],
    namedDay: (date) => `${relative.format(date.getDate() - NOW.getDate(), "day")} ${clock(date)}`,
    dates: (date) => layouts.map((write) => write(date)),
    clock,
  };
}

const WRITERS: Record<Split, ((language: string) => Writer)[]> = {
  moment: [momentAndIntl, dateFns],
  "timeago.js": [timeagoAndDayjs],
  "held out": [jqueryAndFlatpickr],
};

export const writersFor = (language: string, split: Split): Writer[] =>
  WRITERS[split].map((make) => make(language));

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

export const secondsFromNow = (seconds: number) => new Date(NOW.getTime() + seconds * 1000);
export const birthDate = (faker: Faker) => faker.date.between({ from: "1935-01-01", to: "2015-01-01" });
