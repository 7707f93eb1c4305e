/** Reports, statements and "this month" headings reach about a year either way; birth dates lie beyond. */
const NEAR_DAYS = 366;
const DAY_MS = 86_400_000;
const MONTH_LENGTHS = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

/** The year before each Japanese era's first. */
export const ERAS: Readonly<Record<string, number>> = { 令和: 2018, 平成: 1988, 昭和: 1925, 大正: 1911 };

export interface DateParts {
  year: number | undefined;
  month: number;
  day: number | undefined;
}

export const isPersian = (year: number | undefined) => year !== undefined && year < 1500;

export const isValid = ({ year, month, day = 1 }: DateParts) =>
  day >= 1 && month >= 1 && month <= 12 && day <= (isPersian(year) ? 31 : (MONTH_LENGTHS[month - 1] ?? 0));

/** To within a few days. The Persian year begins on 21 March, and Thai years count from the Buddha. */
function momentOf(year: number, month: number, day: number): number {
  if (isPersian(year)) return Date.UTC(year + 621, month + 1, day + 20);
  return Date.UTC(year > 2400 ? year - 543 : year, month - 1, day);
}

/** A day without a year is always near: applications leave the year out when it is this one. */
export const isNear = ({ year, month, day = 15 }: DateParts, now: number) =>
  year === undefined || Math.abs(momentOf(year, month, day) - now) <= NEAR_DAYS * DAY_MS;
