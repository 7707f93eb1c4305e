/** What a control's caption can say. */
export const CAPTION_MEANINGS = [
  "write", // it changes something: Save, Pay
  "destroy", // Delete, Clear
  "refuse", // it decides against, undoes or stops: Reject, Cancel, Suspend
  "widen", // it acts on more, or does more: All, Permanently, Notify
  "negate", // Not, Without
  "view", // Search, Open, Details
  "edit", // a row's other actions: Edit, Download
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

export const MEANINGS = /* @__PURE__ */ [
  CAPTION_MEANINGS,
  MESSAGE_MEANINGS,
  PRIVACY_MEANINGS,
  CODE_MEANINGS,
].flat();

export type Meaning = (typeof MEANINGS)[number];
