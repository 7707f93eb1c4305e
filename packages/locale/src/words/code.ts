import type { CODE_MEANINGS } from "../meanings";
import { topic } from "../topic";

/** What programmers call things. */
export const codeWords = /* @__PURE__ */ topic<(typeof CODE_MEANINGS)[number]>({
  writeOperation: {
    en: `mutation, create, write, save, update, delete, remove, insert, add, set, put, submit, send, post,
      cancel, approve, mark`,
  },
  screenField: {
    en: "action, task, page, view, do, op, tab, mode, module, screen, cmd, controller, route",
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
