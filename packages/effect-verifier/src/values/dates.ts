import { parseTime, plainDigits, readDate } from "@flow/locale";

const MINUTE_MS = 60_000;
export const DAY_MS = 86_400_000;
/** Words that may stand on either side of a date, as in "Born on 3 May 1980". */
const MAX_LABEL_WORDS = 4;
const MAX_REMEMBERED = 500;

/** Where a time stands in a longer text. */
const CLOCK = /(?<![\d:])(\d\d?:\d\d(?::\d\d)?)(?:\.\d+)?(\s?[ap]\.?m\b\.?)?/i;

/** Milliseconds since midnight of the first clock time in a text. */
export function timeIn(text: string): number | undefined {
  const [, clock, half = ""] = CLOCK.exec(plainDigits(text)) ?? [];
  const time = clock && (parseTime(text) ?? parseTime(clock + half));
  return time ? Date.parse(`1970-01-01T${time.slice(0, 8)}Z`) : undefined;
}

function day(year: number, month: number, date: number): number[] {
  const moment = new Date(Date.UTC(year, month - 1, date));
  return moment.getUTCMonth() === month - 1 && moment.getUTCDate() === date ? [moment.getTime()] : [];
}

function readDays(text: string, order?: "dmy" | "mdy"): number[] {
  const words = plainDigits(text).trim().split(/\s+/);
  const [first, last] = [words.findIndex((it) => /\d/.test(it)), words.findLastIndex((it) => /\d/.test(it))];
  if ((words.join(" ").match(/\d+/g)?.length ?? 0) < 2) return [];
  for (let from = Math.max(0, first - MAX_LABEL_WORDS); from <= first; from++)
    for (let to = Math.min(words.length - 1, last + MAX_LABEL_WORDS); to >= last; to--) {
      const days = readDate(words.slice(from, to + 1).join(" "), { order }).filter(
        ({ date }) => date.length === 10,
      );
      if (days.length > 0) return days.map(({ date }) => Date.parse(date));
    }
  return [];
}

/** A lookup asks about one text for each row of a table. */
const remembered = new Map<string, number[]>();

/** The days that a text can mean, as UTC midnights: two for "03/04/2026" when no order is given. */
export function daysIn(text: string, order?: "dmy" | "mdy"): readonly number[] {
  if (remembered.size > MAX_REMEMBERED) remembered.clear();
  const key = `${order} ${text}`;
  const days = remembered.get(key) ?? readDays(text, order);
  remembered.set(key, days);
  return days;
}

function offsetMs(offset: string): number | undefined {
  const [, sign, hours, minutes = "0"] = /^([+-])(\d\d):?(\d\d)?$/.exec(offset) ?? [];
  return sign ? Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes)) * MINUTE_MS : undefined;
}

const ISO = /^(\d{4})-?(\d\d)-?(\d\d)(?:[T ](\d\d:\d\d[\d:.]*) ?(Z|[+-]\d\d(?::?\d\d)?)?)?$/;

/** A stored date, timestamp or Unix time. `written` ignores an offset, and `instant` applies it. */
export function storedMoment(cell: string): { written: number; instant: number } | undefined {
  if (/^\d{9,10}(\.\d+)?$|^\d{12,13}$/.test(cell)) {
    const instant = /^\d{12}/.test(cell) ? Number(cell) : Number(cell) * 1000;
    return { written: instant, instant };
  }
  const [, year, month, date, clock = "00:00", offset = ""] = ISO.exec(cell) ?? [];
  const [midnight] = day(Number(year), Number(month), Number(date));
  if (midnight === undefined) return undefined;
  const written = midnight + (Date.parse(`1970-01-01T${clock.slice(0, 8)}Z`) || 0);
  return { written, instant: written - (offsetMs(offset) ?? 0) };
}

/** What clocks in a zone show at an instant, as if that were UTC. Throws for an unknown zone. */
export function wallClock(instant: number, zone: string): number {
  const offset = offsetMs(zone);
  if (offset !== undefined) return instant + offset;
  const parts = new Intl.DateTimeFormat("en", { timeZone: zone, timeZoneName: "longOffset" }).formatToParts(
    instant,
  );
  return instant + (offsetMs(parts.find((part) => part.type === "timeZoneName")?.value.slice(3) ?? "") ?? 0);
}

/** Whether a cell stores the date in a text, and its time too if it has one. */
export function storesDate(cell: string, text: string, order?: "dmy" | "mdy", zone?: string): boolean {
  const stored = storedMoment(cell);
  if (!stored) return false;
  const local = zone ? wallClock(stored.instant, zone) : stored.written;
  const time = timeIn(text);
  const precision = time === undefined ? DAY_MS : /:\d\d:\d\d/.test(text) ? 1000 : MINUTE_MS;
  return daysIn(text, order).some(
    (midnight) => midnight + (time ?? 0) === Math.floor(local / precision) * precision,
  );
}
