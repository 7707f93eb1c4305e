import hash from "@emotion/hash";
import { classify } from "@flow/volatility";
import { createId } from "@paralleldrive/cuid2";
import ObjectId from "bson-objectid";
import { customRandom, urlAlphabet } from "nanoid";
import { factory } from "ulid";
import { v4, v7 } from "uuid";
import { birthDate, fakerFor, NOW, type Split, secondsFromNow, times, type Writer } from "./sources";

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];
/** One amount from each plural category, in each unit. */
const OFFSETS = [
  ...[5, 30],
  ...[1, 2, 5, 21, 40].map((it) => it * MINUTE),
  ...[1, 2, 5, 11, 21].map((it) => it * HOUR),
  ...[1, 2, 5, 8, 15, 22, 31, 62, 155, 366, 740, 1830].map((it) => it * DAY),
];

export function changingTexts(writer: Writer): string[] {
  const texts = [
    ...OFFSETS.flatMap((seconds) => [-seconds, seconds]).flatMap((it) => writer.offsets(secondsFromNow(it))),
    ...[-3, -1, 0, 1, 3].map((days) => writer.namedDay(secondsFromNow(days * DAY + 7 * MINUTE))),
    ...times(12, (month) => writer.dates(new Date(2026, month, 2 * month + 3, 15, 7))).flat(),
    ...[1, 9, 12, 18].map((hour) => writer.clock(new Date(2026, 6, 10, hour, 38))),
  ];
  return texts;
}

export function steadyTexts(language: string, split: Split, writer: Writer): string[] {
  const faker = fakerFor(language, split);
  const { person, company, location, commerce, phone, finance, internet, vehicle, book, lorem } = faker;
  const makers: (() => string)[] = [
    person.fullName,
    person.firstName,
    person.lastName,
    company.name,
    location.city,
    location.streetAddress,
    commerce.productName,
    phone.number,
    ...{
      moment: [finance.iban, internet.email, person.jobTitle, lorem.sentence],
      "timeago.js": [vehicle.vin, internet.username, book.title, commerce.isbn],
      jQuery: [finance.bic, location.secondaryAddress, faker.music.songName, vehicle.vrm],
      "held out": [finance.accountNumber, location.zipCode, commerce.department, company.catchPhrase],
    }[split],
  ];
  const births = times(12, () => writer.dates(birthDate(faker))).flat();
  return [...makers.flatMap((make) => times(40, () => make())), ...births];
}

export function generatedIds(split: Split): Record<string, string[]> {
  const { number, lorem } = fakerFor("en", split);
  const bytes = (count: number) => Uint8Array.from(times(count, () => number.int(255)));
  const ulid = factory(() => number.float());
  const makers: Record<string, () => string> =
    split === "moment"
      ? {
          ulid: () => ulid(NOW.getTime() - number.int(1e11)),
          uuid: () => (number.int(1) ? v4 : v7)({ random: bytes(16) }),
          nanoid: customRandom(urlAlphabet, 21, bytes),
          "@emotion/hash": () => `css-${hash(lorem.sentence())}`,
        }
      : {
          cuid2: createId,
          "bson-objectid": () => ObjectId(number.int({ min: 1.5e9, max: 1.8e9 })).toHexString(),
        };
  return Object.fromEntries(Object.entries(makers).map(([name, make]) => [name, times(500, () => make())]));
}

/** A text counts as found only when no digit of it is left outside the spans. */
export function isFound(text: string, locale?: string): boolean {
  const { spans } = classify(text, { now: NOW, locale });
  const covered = (index: number) => spans.some(({ start, end }) => start <= index && index < end);
  return spans.length > 0 && [...text.matchAll(/\p{Nd}/gu)].every(({ index }) => covered(index));
}

export const isAlarm = (text: string, locale?: string) => classify(text, { now: NOW, locale }).volatile;
