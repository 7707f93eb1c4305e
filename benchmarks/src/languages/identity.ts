import { selectKeys } from "@flow/identity";
import { birthDate, fakerFor, NOW, type Split, secondsFromNow, times, type Writer } from "./sources";

export type Pair = [recorded: string[], live: string[]];

const PEOPLE = 40;
const LISTS = 20;
const ROWS = 8;
const DAY = 86_400;

const inDigitsOf = (numberingSystem: string, text: string) =>
  text.replace(/\d/g, (digit) => Number(digit).toLocaleString("en", { numberingSystem }));

/** Readings of two records that are nearly the same, and two readings of one record. */
export function pairsOf(language: string, split: Split, writer: Writer): { different: Pair[]; same: Pair[] } {
  const faker = fakerFor(language, split);
  const ago = () => writer.offsets(secondsFromNow(-faker.number.int({ min: 120, max: 20 * 3600 })))[0] ?? "";
  const people = times(PEOPLE, () => {
    const [first, last, born] = [faker.person.firstName(), faker.person.lastName(), birthDate(faker)];
    const name = `${first} ${last}`;
    const other = times(5, () => faker.person.firstName()).find((it) => it !== first) ?? `${first}a`;
    const [digits = "", worded = ""] = writer.dates(born);
    const dayAfter = writer.dates(new Date(born.getTime() + DAY * 1000));
    const id = `K${faker.string.numeric(6)}`;
    const code = faker.string.alpha({ length: 3, casing: "lower" });
    const stub = `${name.slice(0, -1)}…`;
    const mask = `****${id.slice(-4)}`;
    const day = (days: number) => writer.namedDay(secondsFromNow(days * DAY));
    const different: Pair[] = [
      [
        [name, digits],
        [`${other} ${last}`, digits],
      ],
      [
        [first, last, ago()],
        [other, last, ago()],
      ],
      [
        [name, digits],
        [name, dayAfter[0] ?? ""],
      ],
      [
        [name, digits],
        [name, dayAfter[1] ?? ""],
      ],
      [
        [name, id],
        [name, id.replace(/\d$/, (digit) => String((Number(digit) + 1) % 10))],
      ],
      [[name], [`${name} (${faker.lorem.word()})`]],
      [
        [stub, worded],
        [stub, worded],
      ],
      [
        [name, mask],
        [name, mask],
      ],
      [
        [name, day(0)],
        [name, day(1)],
      ],
      [
        [name, `A7${code}`],
        [name, `a7${code.toUpperCase()}`],
      ],
    ];
    const same: Pair[] = [
      [
        [name, id],
        [name.toLocaleUpperCase(language), id],
      ],
      [
        [name, id],
        [`${last.toLocaleUpperCase(language)}, ${first}`, id],
      ],
      [
        [name, born.toLocaleDateString("sv")],
        [name, worded],
      ],
      [
        [name, id],
        [name, inDigitsOf("arab", id)],
      ],
      [
        [name, id, ago()],
        [name, id, ago()],
      ],
    ];
    return { different, same };
  });
  return { different: people.flatMap((it) => it.different), same: people.flatMap((it) => it.same) };
}

/** Lists whose captions, statuses and actions are filler words that no lexicon holds. Gives the keys of each. */
export function keyChoices(
  language: string,
  split: Split,
  writer: Writer,
): { right: boolean; row: string[]; keys: string[] }[] {
  const faker = fakerFor(language, split);
  const money = new Intl.NumberFormat(language, { style: "currency", currency: "EUR" });
  const word = () => faker.lorem.word().replace(/^./u, (letter) => letter.toUpperCase());
  return times(LISTS, (list) => {
    const [statuses, action, prefix] = [times(3, word), word(), faker.helpers.arrayElement(["K-", "P", "4"])];
    const labels = times(7, word).map((label, index) => `${label}${"q".repeat(index)}`);
    const [record = [], ...neighbours] = times(ROWS, () =>
      [
        prefix + faker.string.numeric(5),
        faker.person.fullName(),
        writer.dates(birthDate(faker))[list % 2] ?? "",
        faker.helpers.arrayElement(statuses),
        money.format(faker.number.float({ max: 5000 })),
        writer.offsets(secondsFromNow(-faker.number.int({ min: 60, max: 3 * DAY })))[0] ?? "",
        action,
      ].map((text, index) => ({ text, label: labels[index] })),
    );
    const { keys } = selectKeys(record, neighbours, { now: NOW });
    const right = keys.map(({ index }) => index).join() === "0,1,2" && keys[0]?.kind === "identifier";
    return {
      right,
      row: record.map(({ text }) => text),
      keys: keys.map(({ text, kind }) => `${text}:${kind}`),
    };
  });
}
