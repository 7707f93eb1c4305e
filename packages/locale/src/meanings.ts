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
  "party", // From, To
  "payment", // a field that only a payment has: Payee
] as const;

/** What a message can say. */
export const MESSAGE_MEANINGS = ["failure", "invalid", "success", "loading"] as const;

/** What a field's label or a column's name can say about keeping its value private. */
export const PRIVACY_MEANINGS = ["credential", "oneTimeCode", "personal", "maybePersonal"] as const;

/** What a name in a program can say: a route, an operation or a class. */
export const CODE_MEANINGS = [
  "writeOperation",
  "screenField", // a query's entry that says which screen this is
  "noticeClass",
  "errorClass",
  "pagerClass",
] as const;

/** What the name of a table, a folder or a column can say. */
export const STORE_MEANINGS = [
  "cacheTable",
  "sessionTable",
  "scratchTable", // it holds nothing that lasts
  "lockTable",
  "plumbingTable", // it serves a write more often than it is its purpose
  "screenTable", // it keeps the state of a screen
  "logTable",
  "stampColumn", // who last wrote a row, or when
  "timeColumn",
  "presenceColumn", // it changes when someone merely looks
  "actorColumn",
  "counterColumn",
  "rankColumn",
  "serialColumn",
  "regionColumn", // its codes are no serial numbers
  "amountColumn",
  "searchColumn",
  "livenessColumn",
  "kindColumn",
  "anyRowColumn", // it may point into any table: object_id
  "secretColumn", // beside the credentials that a form asks for
  "secretForm", // it follows a secret's name: password_encrypted
  "sessionColumn", // it is secret in a table of sessions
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
  "latestInline", // such a label that needs no colon before its value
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
  "unit", // it follows a quantity
  "joining", // it is all that stands between dates, times or counts
  "sum", // it labels a row of totals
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
  "within", // a word for ahead that also states a term: "binnen" 30 dagen
  "instant", // just now
  "yesterday",
  "day", // any other named day: today, tomorrow
  "now", // a named day that no time of day follows
  "neverName", // a named day that is nobody's name
  "alsoName", // a day, a month or a label that is a name too
  "alsoWord", // a short month that is an everyday word too
  "nearby", // "last" week, "this" week
  "coming", // "next" week
  "article",
  "weekday",
  "cue", // a day or a length of time after it is a value: due, took
  "remaining",
  "changing", // a label of a time that changes: last updated
  "changingAfter",
  "surelyChanging", // it opens a changing label even when joined to a word
  "notChanging", // a label after it is none: to "be" updated, "first" seen
  "undoing", // it is joined to a label, and reverses it
  "birth",
  "link", // it joins a label, a date and a time: on, at
  "and", // it joins two lengths of time
  "onDate", // it leads from a time to its date
  "ordinal", // it follows the number of a day
  "beforeDay", // it stands between a weekday and a day
  "beforeMonth", // 8 "of" July
  "beforeYear", // julio "de" 2026
  "atClock", // it announces a time of day
  "oClock", // it follows a time of day
  "halfOfDay", // it stands before a time of day
  "ratio", // what follows it is no clock
  "every", // a length of time after it is a rate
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
  "version", // the number after it is no date
  "street", // it ends the name of a street
  "streetBefore", // it begins one, and the number comes last
  "positioned", // it names a place in a list too: "item" 3 of 9
  "counted",
  "listed", // it counts the rows of any list: 57 "results"
  "notCounted", // it looks like a plural, and counts nothing
  "qualifier", // 5 "new" messages
  "total",
  "badged", // Inbox (2)
  "pageOf",
  "to",
  "of",
  "progress",
  "waiting",
  "tokenLabel", // a code after it is a token
  "mintedLabel", // its value is made anew for each request
  "countedPrefix", // a framework numbers its ids after it
  "hashedPrefix", // a framework puts a hash after it
] as const;

export const MEANINGS = /* @__PURE__ */ [
  CAPTION_MEANINGS,
  ["select"] as const,
  MESSAGE_MEANINGS,
  PRIVACY_MEANINGS,
  CODE_MEANINGS,
  STORE_MEANINGS,
  LABEL_MEANINGS,
  CELL_MEANINGS,
  TIME_MEANINGS,
  COUNT_MEANINGS,
].flat();

export type Meaning = (typeof MEANINGS)[number];
