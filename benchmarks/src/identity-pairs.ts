/** "tune" is for choosing thresholds, and "report" for figures. They share no seed and no name. */
export type Split = "tune" | "report";

const list = (text: string) => text.split(" ");
const twins = (text: string) => list(text).map((pair) => pair.split("/"));

const NAMES = {
  tune: {
    seed: 11,
    first: list("Jane Omar Lucia Wei Priya Tomas Greta Kofi Elena Hugo Ingrid Marcus Yuki Dmitri Alice Bill"),
    last: list(
      "Sample Okafor Lindqvist Moreno Patel Novak Fischer Williams Haddad Turner Ivanov Bell Quinn Murphy",
    ),
    near: twins("Phil/Philip John/Joan Jan/Jane Eric/Erik Ann/Anna Carl/Carla Mario/Maria Dan/Don"),
    confused: twins("Neil/Nell Clay/Day Marnie/Mamie Gail/Gall Arnie/Amie Ali/All"),
  },
  report: {
    seed: 20_260_708,
    first: list(
      "Nadia Oliver Chidi Mei Rafael Sofia Henrik Amara Isaac Leila Viktor Paula Jamal Noor Emil Ruth",
    ),
    last: list(
      "Abbott Nakamura Oyelaran Castillo Singh Kowalski Dubois Miller Rahman Thornton Ellis Brandt Lopez Walsh",
    ),
    near: twins("Alex/Alexa Jon/Jan Sara/Sarah Marc/Mark Julia/Julie Louis/Louise Tim/Tom Paul/Saul"),
    confused: twins("Bernie/Bemie Clara/Dara Lorna/Loma Eli/Ell Cleo/Deo Laila/Lalla Verna/Vema Kaili/Kalli"),
  },
};

export const FONTS = [
  "Liberation Sans",
  "DejaVu Sans",
  "Liberation Serif",
  "DejaVu Serif",
  "Liberation Mono",
  "DejaVu Sans Mono",
];

export interface Look {
  font: string;
  size: number;
  theme: "light" | "dark" | "striped";
  zoom: number;
}

export type Entry = Record<"MRN" | "Name" | "Born" | "Time" | "Note" | "Updated", string>;

export interface Pair {
  kind: string;
  /** Whether the live list holds the recorded record. */
  same: boolean;
  keys: (keyof Entry)[];
  /** The record is the second row of each list. */
  recorded: { look: Look; rows: Entry[] };
  live: {
    look: Look;
    rows: Entry[];
    /** An untitled column of numbers that stands one space before the first. */
    numbers?: string[];
  };
}

function generator(split: Split) {
  const names = NAMES[split];
  let state = names.seed;
  const below = (limit: number) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  function pick<Item>(items: readonly Item[]): Item {
    const item = items[below(items.length)];
    if (item === undefined) throw new Error("There is nothing to pick from.");
    return item;
  }
  const digits = (count: number) => Array.from({ length: count }, () => below(10)).join("");
  const two = (value: number) => String(value).padStart(2, "0");
  const entry = (): Entry => ({
    MRN: pick(["MG", "P", "AC-", "7"]) + digits(4 + below(2)),
    Name: `${pick(names.first)} ${pick(names.last)}`,
    Born: `${1940 + below(70)}-${two(1 + below(12))}-${two(1 + below(27))}`,
    Time: `${two(8 + below(9))}:${pick(["00", "15", "30", "45"])}`,
    Note: pick(["Knee pain, high priority", "Annual review", "Follow-up of labs"]),
    Updated: `${2 + below(50)} min ago`,
  });
  const look = (): Look => ({
    font: pick(FONTS),
    size: pick([12, 13, 14, 16, 18]),
    theme: pick(["light", "dark", "striped"] as const),
    zoom: pick([1, 1, 1.25, 1.5]),
  });
  return { names, below, pick, digits, entry, look };
}

type Random = ReturnType<typeof generator>;
interface Change {
  keys: Pair["keys"];
  /** What the recorded record has in place of its random values. */
  was?: Partial<Entry>;
  /** The rows that stand in its place, as changes to it. */
  now: Partial<Entry>[];
}

const ALL: Pair["keys"] = ["MRN", "Name", "Born"];
const NAMED: Pair["keys"] = ["Name", "Born"];
const surname = (entry: Entry) => entry.Name.split(" ")[1];
const eitherWay = (random: Random, pair: string[]) => (random.below(2) ? pair : pair.toReversed());

function renamed(random: Random, pair: string[]): Change {
  const [was, now] = eitherWay(random, pair);
  return { keys: NAMED, was: { Name: was }, now: [{ Name: now }] };
}

function glyphApart(random: Random, digit: string, letter: string): Change {
  const [head, tail] = [random.pick(["MG", "P", "7"]) + random.digits(2), random.digits(1 + random.below(2))];
  const [was, now] = eitherWay(random, [head + digit + tail, head + letter + tail]);
  return { keys: ALL, was: { MRN: was }, now: [{ MRN: now }] };
}

const bump = (text: string, by: number) => text.replace(/\d$/, (last) => String((Number(last) + by) % 10));

const NEVER: Record<string, (random: Random, entry: Entry) => Change> = {
  "wrong name in a shared row": (random, entry) => ({
    keys: NAMED,
    now: [{ Name: `${random.pick(["Al", "Bo", "Jo"])} ${surname(entry)}` }],
  }),
  "near names": (random, entry) =>
    renamed(
      random,
      random.pick(random.names.near).map((it) => `${it} ${surname(entry)}`),
    ),
  "suffix or initial": (random, { Name }) =>
    renamed(
      random,
      random.pick([
        [`${Name} Jr`, `${Name} Sr`],
        [Name, `${Name} Jr`],
        [Name.replace(" ", " E. "), Name.replace(" ", " F. ")],
      ]),
    ),
  "names that OCR confuses": (random, entry) =>
    renamed(
      random,
      random.pick(random.names.confused).map((it) => `${it} ${surname(entry)}`),
    ),
  "birth date a day apart": (_, entry) => ({ keys: NAMED, now: [{ Born: bump(entry.Born, 1) }] }),
  "identifier one digit off": (random, entry) => ({
    keys: ALL,
    now: [{ MRN: bump(entry.MRN, 1 + random.below(9)) }],
  }),
  "identifier 0 and O": (random) => glyphApart(random, "0", "O"),
  "identifier 1 and l or I": (random) => glyphApart(random, "1", random.pick(["l", "I"])),
  "identifier 5 and S, 8 and B": (random) =>
    random.below(2) ? glyphApart(random, "5", "S") : glyphApart(random, "8", "B"),
  "keys spread over two rows": (random, entry) => ({
    keys: ALL,
    now: [{ Name: `Jo ${surname(entry)}` }, { MRN: `X${random.digits(3)}` }],
  }),
  "two records in one row": (random, entry) => ({
    keys: NAMED,
    now: [{ Name: `${entry.Name} ${random.entry().Name}` }],
  }),
  "name not shown": () => ({ keys: ALL, now: [{ Name: "" }] }),
  "only volatile text": () => ({ keys: ALL, now: [{ MRN: "", Name: "", Born: "", Note: "" }] }),
  "too generic": () => ({
    keys: ["Note"],
    was: { Note: "Active" },
    now: [{ MRN: "X999", Name: "Jo Other" }],
  }),
  "a mention": (random, entry) => ({
    keys: NAMED,
    now: [{ Name: `Jo ${surname(entry)}`, Note: random.pick([entry.Name, `Sister of ${entry.Name}`]) }],
  }),
  "another time of day": () => ({ keys: ["Name", "Time"], was: { Time: "09:00" }, now: [{ Time: "14:00" }] }),
};

const SAME: Record<string, (random: Random, entry: Entry) => Change> = {
  "same look": () => ({ keys: ALL, now: [{}] }),
  "another look": () => ({ keys: ALL, now: [{}] }),
  "another look, 0 and 1 in the identifier": (random) => ({
    keys: ALL,
    was: { MRN: `P1${random.digits(1)}0${random.digits(1)}` },
    now: [{}],
  }),
  "another look, a name that OCR confuses": (random, entry) => ({
    keys: NAMED,
    was: { Name: `${random.pick(random.pick(random.names.confused))} ${surname(entry)}` },
    now: [{}],
  }),
};

/** Pairs of lists. In every other one the live list holds the record, and in the rest only something like it. */
export function makePairs(size: number, split: Split): Pair[] {
  const random = generator(split);
  return Array.from({ length: size }, (_, index) => {
    const same = index % 2 === 0;
    const kinds = Object.entries(same ? SAME : NEVER);
    const [kind, change] = kinds[(index >> 1) % kinds.length] ?? random.pick(kinds);
    const base = random.entry();
    const { keys, was, now } = change(random, base);
    const record = { ...base, ...was };
    const look = random.look();
    const [above, ...rest] = [random.entry(), random.entry(), random.entry()];
    const kept = same ? kind === "same look" : random.below(2) === 0;
    const standing = now.map((it) => ({ ...record, Updated: "just now", ...it }));
    return {
      kind,
      same,
      keys,
      recorded: { look, rows: [above, record, ...rest] },
      live: { look: kept ? look : random.look(), rows: [random.entry(), ...standing, ...rest] },
    };
  });
}

/** The record is gone, and a row's number and its identifier, one space apart, together spell the record's. */
export function makeRunTogether(size: number, split: Split): Pair[] {
  const random = generator(split);
  return Array.from({ length: size }, () => {
    const length = 1 + random.below(4);
    const start = 1 + random.below(random.pick([6, 90]));
    const rows = Array.from({ length: 4 }, () => ({
      ...random.entry(),
      MRN: `${1 + random.below(9)}${random.digits(length)}`,
    }));
    const numbers = rows.map((_, index) => String(start + index));
    const look = random.look();
    return {
      kind: "two columns of digits a space apart",
      same: false,
      keys: ["MRN"],
      recorded: { look, rows: rows.map((row, index) => ({ ...row, MRN: numbers[index] + row.MRN })) },
      live: { look: random.below(2) ? look : random.look(), rows, numbers },
    };
  });
}
