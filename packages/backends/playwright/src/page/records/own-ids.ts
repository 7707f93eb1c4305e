import { queryAll } from "../dom";

const MAX_ELEMENTS = 200;
const MAX_IDS = 20;
/** This many records on each side show what is common to all. */
const NEIGHBOURS = 2;
/** Where markup keeps a record's id. Classes, styles and positions hold other numbers. */
const HOLDS_ID = /^(id|href|action|formaction|value|name|on\w+|data-.*)$/;

function numbersIn(record: Element): string[] {
  return [record, ...queryAll("*", record)]
    .slice(0, MAX_ELEMENTS)
    .flatMap((element) => [...element.attributes])
    .flatMap(({ name, value }) => (HOLDS_ID.test(name) ? (value.match(/[\w-]{1,64}/g) ?? []) : []))
    .filter((word) => /\d/.test(word));
}

/** The ids in a record's markup that the records beside it lack. A record that stands alone shows none. */
export function ownIds(record: Element): string[] {
  const all = [...(record.parentNode?.children ?? [])].filter((it) => it.localName === record.localName);
  const at = all.indexOf(record);
  const beside = all.slice(Math.max(0, at - NEIGHBOURS), at + NEIGHBOURS + 1).filter((it) => it !== record);
  const theirs = beside.map(numbersIn).filter((it) => it.length > 0);
  const isOwn = (word: string) => theirs.some((it) => !it.includes(word));
  return [...new Set(numbersIn(record))].filter(isOwn).slice(0, MAX_IDS);
}
