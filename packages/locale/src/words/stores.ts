import type { STORE_MEANINGS } from "../meanings";
import { topic } from "../topic";

/** What programmers call tables, folders and columns. */
export const storeWords = /* @__PURE__ */ topic<(typeof STORE_MEANINGS)[number]>({
  cacheTable: { en: "cache, caches" },
  sessionTable: { en: "sess, session, sessions", de: "sitzung, sitzungen", es: "sesion, sesiones" },
  scratchTable: { en: "tmp, temp, nonce, nonces, heartbeat, heartbeats" },
  lockTable: { en: "lock, locks" },
  plumbingTable: { en: "queue, queues, token, tokens" },
  screenTable: { en: "ui, pref, prefs, preference, preferences, recent" },
  logTable: {
    en: "log, logs, audit, audits, audit log, history, trail, change log, journal, revision, revisions, versions, activity",
    de: "protokoll, verlauf, historie",
    fr: "historique",
    es: "historial, auditoria",
  },
  stampColumn: {
    en: "write, update, updated, modified, changed, edited, mtime",
    de: "geändert, geaendert",
    fr: "modifié",
    es: "modificado, actualizado",
  },
  timeColumn: { en: "*date*, *time*, at, on, changed, modified", de: "am" },
  presenceColumn: {
    en: `last seen, last login, last activity, last access, last accessed, last active, last used, last visit,
      last viewed, seen at, accessed, expire, expires, expiry, heartbeat`,
  },
  actorColumn: { en: "by, uid, author, actor, editor, creator, modifier, user, username" },
  counterColumn: { en: "version, revision, rev, count, counter, views, hits, visits, etag, next" },
  rankColumn: { en: "seq, sequence, position" },
  serialColumn: {
    en: "number, no, num, nr, code, ref, reference, confirmation, serial, slug, uuid, guid, order",
    de: "*nummer",
    fr: "numéro",
  },
  regionColumn: { en: "postal, zip, country, currency" },
  amountColumn: {
    en: "total, subtotal, amount, sum, tax, vat, price, cost, balance, net, gross, due, stock, age",
    de: "*betrag, *summe, *preis, saldo",
    fr: "montant, prix, solde",
    es: "importe, precio",
  },
  searchColumn: {
    en: "words, search, index, slug, normalized, normalised, norm, sort, tsv, canonical, soundex",
  },
  livenessColumn: { en: "del, deleted, active, archived, removed, voided, current" },
  kindColumn: {
    en: "type, kind, key, status, state, role, primary, default, category, attribute, field, use, lang, locale",
  },
  anyRowColumn: {
    en: "object, obj, entity, record, res, resource, target, item, ref, subject, parent, owner, row, foreign, model",
  },
  secretColumn: { en: "pass, salt, hash, digest" },
  secretForm: { en: "value, enc, encrypted, reset" },
  sessionColumn: { en: "id, sid, key, data, vars, payload, value, sess" },
});
