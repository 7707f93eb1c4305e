import type { CODE_MEANINGS } from "../meanings";
import { topic } from "../topic";

/** What programmers call things. */
export const codeWords = /* @__PURE__ */ topic<(typeof CODE_MEANINGS)[number]>({
  readOperation: {
    en: `query, search, find, get, list, read, fetch, load, view, show, lookup, count, describe, suggest,
      autocomplete, completion, validate, preview`,
  },
  writeOperation: {
    en: `mutation, create, write, save, update, delete, remove, insert, add, set, put, submit, send, post,
      cancel, approve, mark`,
  },
  operationField: {
    en: "action, act, do, op, operation, cmd, command, method, fn, func, function, mode, event, task",
  },
  telemetry: {
    en: `track, tracking, analytics, telemetry, beacon, collect, metrics, heartbeat, ping, keep alive,
      poll, rum, csp`,
  },
  noticeClass: {
    en: "success*, message*, msg, notice*, toast*, flash, alert*, snackbar, confirmation",
  },
  errorClass: {
    en: "err, error*, danger, invalid, failure",
  },
  pagerClass: {
    en: "pagin*, pager, paging, page nav, pages",
  },
});
