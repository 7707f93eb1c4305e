/** What a control's caption can say. */
export const CAPTION_MEANINGS = [
  "write", // it changes something: Save, Pay
  "destroy", // Delete, Clear
  "refuse", // it decides against, undoes or stops: Reject, Cancel, Suspend
  "widen", // it acts on more, or does more: All, Permanently, Notify
  "negate", // Not, Without
  "view", // Search, Open, Details
  "submit", // it only says that a form is sent
  "signIn",
  "signOut",
  "dismiss", // it closes a notice
  "next",
  "previous",
  "more", // it makes a list longer
  "page",
  "year", // a calendar's control that jumps further than a month
  "select", // the header of a column of tick boxes
  "party", // From, To
] as const;

/** What a message can say. */
export const MESSAGE_MEANINGS = ["failure", "invalid", "success"] as const;

/** What a field's label or a column's name can say about keeping its value private. */
export const PRIVACY_MEANINGS = ["credential", "oneTimeCode", "personal", "maybePersonal"] as const;

/** What a name in a program can say: a route, an operation, a class, a table or a column. */
export const CODE_MEANINGS = [
  "readOperation",
  "writeOperation",
  "operationField", // a request's field that says what is to be done
  "telemetry",
  "noticeClass",
  "errorClass",
  "pagerClass",
  "scratchTable",
  "logTable",
  "stampColumn",
  "actorColumn",
  "counterColumn",
] as const;

/** What a label can say about the values under it. */
export const LABEL_MEANINGS = [
  "identifier",
  "email",
  "name",
  "personalName", // Surname
  "namePart", // a whole label that is short for one: Last
  "entity", // it heads a name or a number: Order, Patient
  "position", // it may head row numbers
  "date",
  "latest", // Last visit, Assignee
  "measure", // Status, Amount
  "tally", // a whole label that heads a count: Items
  "detail", // Phone, Ward
  "category",
  "note",
] as const;

/** What a cell can hold. */
export const CELL_MEANINGS = [
  "status",
  "action",
  "placeholder", // it stands for a missing value
  "event", // what is left of "Created 5 min ago"
  "currency",
  "sum", // it labels a row of totals
  "street",
  "lastDigits", // "ending in"
] as const;

/** What the words of a time can say. */
export const TIME_MEANINGS = [
  "amount", // a number in words: "an" hour
  "roughly", // a hedge before an amount
  "shortUnit", // up to hours
  "longUnit",
  "unitAgo", // a form of a unit that itself says "ago"
  "agoBefore", // it stands before a length of time that has passed: "vor"
  "agoAfter",
  "aheadBefore",
  "aheadAfter",
  "instant", // just now
  "yesterday",
  "day", // any other named day: today, tomorrow
  "nearby", // "last" week, "this" week
  "coming", // "next" week
  "article",
  "weekday",
  "cue", // a day or a length of time after it is a value: due, took
  "remaining",
  "changing", // a label of a time that changes: last updated
  "changingAfter",
  "birth",
  "link", // it joins a label, a date and a time: on, at
  "atClock", // it announces a time of day
  "yearMark", // it follows a year
  "falseFriend", // it begins like a word of time or counting, in a script without spaces
  "january",
  "february",
  "march",
  "april",
  "may",
  "june",
  "july",
  "august",
  "september",
  "october",
  "november",
  "december",
] as const;

/** What the words around a number can say. */
export const COUNT_MEANINGS = [
  "naming", // the number after it is a name: ward, form
  "counted",
  "qualifier", // 5 "new" messages
  "total",
  "badged", // Inbox (2)
  "pageOf",
  "to",
  "of",
  "progress",
  "waiting",
  "countedPrefix", // a framework numbers its ids after it
  "hashedPrefix", // a framework puts a hash after it
] as const;

export const MEANINGS = /* @__PURE__ */ [
  CAPTION_MEANINGS,
  MESSAGE_MEANINGS,
  PRIVACY_MEANINGS,
  CODE_MEANINGS,
  LABEL_MEANINGS,
  CELL_MEANINGS,
  TIME_MEANINGS,
  COUNT_MEANINGS,
].flat();

export type Meaning = (typeof MEANINGS)[number];
