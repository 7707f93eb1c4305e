import { setLexicon } from "@flow/locale";
import { describe, expect, onTestFinished, test } from "vitest";
import { classify, findSpans, isChangingLabel, MAX_TEXT_LENGTH } from "./index";

const now = new Date("2026-07-10T12:00:00Z");
const list = (text) => text.trim().split(/\s*(?:\n|¦)\s*/);
const kinds = (text, options) => classify(text, { now, ...options }).spans.map((span) => span.kind);
const parts = (text) => classify(text, { now }).spans.map(({ start, end }) => text.slice(start, end));

const VOLATILE = {
  clock: `10:42 ¦ 3:07 PM ¦ :01 ¦ Last updated 18.38 ¦ 23:59:59 ¦ 9am ¦ 11 p.m. ¦ 3:07PM ¦ Lastupdated18.38
    Updated:10:42 ¦ １０：４２ ¦ 18.38 Uhr ¦ Stand: 18.38 ¦ 18h38 ¦ 18 h 38 ¦ 10時42分 ¦ 午後3:07 ¦ 3:07 p. m.
    Mis à jour à 9h ¦ Saved at 9.05 ¦ 14:05 UTC ¦ Mon 10:42 ¦ Zuletzt aktualisiert um 18.38 ¦ ١٠:٤٢`,
  date: `2026-07-08 ¦ Jul 8, 2026 ¦ 08 Jul 2026 ¦ July 2026 ¦ Jul 8 ¦ 8 July ¦ May 5th ¦ the 8th of July ¦ 07/08/2026
    7/8/26 ¦ 08.07.2026 ¦ 08.07.26 ¦ 08.07. ¦ 12/25 ¦ 2026/7/8 ¦ 08-Jul-26 ¦ 08JUL2026 ¦ Jul8,2026 ¦ Jul '26 ¦ Q3 2026 ¦ 8.7. ¦ 2026-07
    07/2026 ¦ Wednesday, July 8, 2026 ¦ 8. Juli 2026 ¦ 3. März ¦ 1er août 2026 ¦ 8 juil. 2026 ¦ 8 de julio de 2026
    8 de julho ¦ julho de 2026 ¦ 2026年7月8日 ¦ 7月8日 ¦ 2026年7月 ¦ 令和8年7月8日 ¦ ２０２６－０７－０８ ¦ Sept. 3 ¦ 8 ago 2026
    Report for June 2026 ¦ Due Aug 1 ¦ DueAug1 ¦ Last updated 2019-01-01 ¦ Dec 31, 2025 ¦ 20260708T104200Z ¦ 8dejuliode2026
    8 lipca 2026 ¦ 8 lipca ¦ 2026. július 8. ¦ 8 tháng 7 năm 2026 ¦ 8 กรกฎาคม 2569 ¦ ۱۷ تیر ۱۴۰۵ ¦ 26. 7. 8.`,
  relative: `3 min ago ¦ just now ¦ Yesterday ¦ Today ¦ an hour ago ¦ a few seconds ago ¦ 2h ago ¦ in 5 minutes ¦ last week
    3minago ¦ justnow ¦ anhourago ¦ Updated5minago ¦ Updatedjustnow ¦ Updatedyesterday ¦ 2 days, 3 hours ago ¦ Due tomorrow
    about 1 month ago ¦ less than a minute ago ¦ moments ago ¦ vor 3 Minuten ¦ vor3Minuten ¦ gerade eben ¦ Gestern
    vor einer Stunde ¦ il y a 3 minutes ¦ ilya3minutes ¦ à l’instant ¦ Hier ¦ Aujourd’hui ¦ hace 3 minutos ¦ hace un momento
    Ayer ¦ há 3 minutos ¦ 3 minutos atrás ¦ agora mesmo ¦ Ontem ¦ 3分前 ¦ ３分前 ¦ たった今 ¦ 昨日 ¦ 2 か月前 ¦ Jane · Yesterday
    Actualizado hace 5 min ¦ Aktualisiertvor5Minuten ¦ 更新3分前 ¦ Last seen: today ¦ Updated Monday ¦ next month ¦ Due next month
    3 minuty temu ¦ minutę temu ¦ 5 dakika önce ¦ 3분 전 ¦ منذ ٣ دقائق ¦ 3 perce ¦ för 3 minuter sedan ¦ через час ¦ Wczoraj ¦ 刚刚`,
  count: `56 total entries ¦ 1 to 1 of 1 ¦ Page 2 of 9 ¦ 5 new messages ¦ Inbox (2) ¦ Inbox(2) ¦ 56totalentries ¦ Page2of9
    1to1of1 ¦ 5newmessages ¦ Showing 1 to 10 of 57 entries ¦ Showing1to10of57entries ¦ 1–25 of 1,204 ¦ 1 result ¦ 12 widgets
    0 of 20 selected ¦ 3 selected ¦ Total: 56 ¦ Results: 12 ¦ 99+ ¦ Notifications (99+) ¦ (3) Inbox ¦ You have 4 unread
    +3 more ¦ 1.2k views ¦ Cart [3] ¦ Orders (1204) ¦ Seite 2 von 9 ¦ 56 Einträge ¦ 5 neue Nachrichten ¦ 1 bis 10 von 57
    Page 2 sur 9 ¦ 5 nouveaux messages ¦ 56 résultats ¦ Página 2 de 9 ¦ 5 mensajes nuevos ¦ 1 a 10 de 57 ¦ 5 novas mensagens
    全56件 ¦ 5件の新着メッセージ ¦ 2/9ページ ¦ 57件中1〜10件 ¦ 受信トレイ（２） ¦ Posteingang (2) ¦ 12 Patients ¦ Found 3 gadgets
    12 Widgets ¦ 12 Lieferungen ¦ Comments 12 ¦ Inbox (2 new) ¦ 5mensajesnuevos ¦ PAGE2OF9 ¦ 3ページ目
    Strona 2 z 9 ¦ 56 sonuç ¦ 1–10 из 57`,
  uuid: "550e8400-e29b-41d4-a716-446655440000 ¦ Request 550E8400-E29B-41D4-A716-446655440000",
  token: `eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.c2ln ¦ 9f86d081884c7d659a2feaa0c55ad015 ¦ x7Kq9ZpL2mVb8RtY4wNc
    token=ab12cd34 ¦ commit a1b2c3d ¦ session 8f3a2b1c ¦ a1b2c3d4e5f6 ¦ 01ARZ3NDEKTSV4RRFFQ69G5FAV
    V1StGXR8_Z5jdHi6B-myT ¦ :r5: ¦ «r1a» ¦ _r_5_ ¦ radix-:r1: ¦ css-1x2y3z ¦ ember412 ¦ sc-bdVaJa ¦ jsx-2947163892 ¦ mat-input-0
    Button_root__a1B2c ¦ headlessui-menu-button-3 ¦ svelte-1abc2d ¦ react-select-2-input`,
  duration: `250 ms ¦ took 3.2s ¦ 2h 15m ¦ 5 minutes ¦ 3 days left ¦ Loaded in 0.42 seconds ¦ 12ms ¦ Uptime: 14 days ¦ 30s
    Dauer: 5 Minuten ¦ 3 jours restants ¦ 残り5分 ¦ 3daysleft ¦ Uptime14days ¦ Took3.2s ¦ Elapsed 75:12`,
  progress: `45% ¦ 45% complete ¦ Uploading 45% ¦ Uploading… 45 % ¦ 3.2 MB of 10 MB ¦ 45/120 ¦ Loading… ¦ Fortschritt: 45 %
    読み込み中 ¦ 45%完了 ¦ Cargando... ¦ CPU 93%`,
  scrap: "| ¦ --- ¦ ... ¦ •• ¦ _|_ ¦ ~ ¦ 、。",
};

const STABLE = `v2.0 ¦ Version 2.10 release notes ¦ v1.2.10 ¦ Python 3.12.10 ¦ 10.10.12.25 ¦ 192.168.1.10:22 ¦ $18.38 ¦ 18.38
  1980-01-01 ¦ Jan 1, 1980 ¦ 01/01/1980 ¦ 1. Januar 1980 ¦ 1 de enero de 1980 ¦ 1980年1月1日 ¦ 昭和55年1月1日 ¦ March 1975
  Jan1,1980 ¦ 01JAN1980 ¦ 1/1/80 ¦ 01-Jan-80 ¦ 1er janvier 1980 ¦ 1980-01-01 10:42 ¦ DOB 2026-07-01 ¦ Date of birth: Jul 1, 2026
  April Jones ¦ May Chen ¦ June Carter ¦ August Wilson ¦ Wednesday Addams ¦ Theresa May 1956-10-01 ¦ Julio Iglesias ¦ Omar 5
  Jan Novak ¦ Chris Hoy ¦ Hoy, Chris ¦ Hans Morgen ¦ Domingo Santos ¦ May ¦ Friday ¦ April May 03/04/1975 ¦ 12 May Street
  Today's Appointments ¦ USA Today ¦ Book now ¦ Yesterday’s news ¦ Tomorrowland ¦ Chicago ¦ Santiago ¦ Diago ¦ Citas de hoy
  今日の予約 ¦ Heutige Termine ¦ Rendez-vous d'aujourd'hui ¦ Hier klicken ¦ Guten Morgen ¦ Last 7 days ¦ Last name ¦ Last updated
  Ward 3 ¦ Ward 3 patients ¦ Form 1040 ¦ Form 1040 instructions ¦ Form W-2 ¦ Order 12345 ¦ Order (12345) ¦ Order (123) ¦ Order #45
  Room 101 ¦ Room 3/4 ¦ Station 3 ¦ Zimmer 3 am Eingang ¦ Salle 12 ¦ Formulario 303 ¦ 第3病棟 ¦ 3号室 ¦ 6人部屋 ¦ Type 2 diabetes
  Top 10 products ¦ Microsoft 365 apps ¦ 2024 results ¦ 12 New Street ¦ 221B Baker Street ¦ 401(k) ¦ Section 5(2) ¦ 24/7 support
  (555) 123-4567 ¦ 555-12-3456 ¦ +49 30 1234567 ¦ MG4408 ¦ MRN 100512 ¦ INV-2026-07-08 ¦ INV-2026-0042 ¦ PO-12/2026 ¦ P1 ¦ jsmith2
  DE89370400440532013000 ¦ 1HGCM82633A004352 ¦ 1Z999AA10123456784 ¦ 4111111111111111 ¦ JaneSampleMRN100512 ¦ Version2.10releasenotes
  Lidocaine 2% ¦ 100% cotton ¦ Amoxicillin 500 mg ¦ 24 hour clinic ¦ 30-day trial ¦ Net 30 days ¦ 3M ¦ the 1990s ¦ iPhone 6s ¦ Ward 3H
  Around the World in 80 Days ¦ Built in 3D ¦ Scale 1:50 ¦ 16:9 ¦ 120/80 ¦ 00:11:22:33:44:55 ¦ COVID-19 results ¦ Set 2 ¦ 1 set
  P1 May Chen ¦ 12 April Jones ¦ Invoice 2026-07 ¦ 1099 forms ¦ 401k plans ¦ S3 files ¦ Q3 1998 ¦ Level 2 users
  Next month ¦ Next Week ¦ Nächster Monat ¦ Mois prochain ¦ Следующий месяц ¦ css-loader ¦ css-modules ¦ card__title ¦ nav__item2
  user__profile ¦ menu__listItem ¦ remember2 ¦ JSS12 ¦ Jan5@example.org ¦ getElementsByTagNameNS ¦ XMLHttpRequestUpload ¦ 5 Pro Tips
  customerBillingAddressLine2 ¦ Ages over 65 years ¦ Jack Ma ¦ Omen Dag ¦ Ola Sen ¦ 8 lipca 1980 ¦ 8 июля 1980 г. ¦ 8 กรกฎาคม 2523 ¦ 1980년 1월 1일 화요일 오전 9:11
  Save ¦ Patients ¦ Inbox ¦ Total ¦ Loading dock ¦ 患者一覧 ¦ 山田太郎 ¦ Пациенты ¦ المرضى ¦ 환자 목록 ¦ Ασθενείς ¦ मरीज़ ¦ Jane | P1 ¦ C++
  名前 ¦ 十分 ¦ 今井 ¦ 明日香 ¦ 山田 今日子 ¦ 2 Step Verification ¦ Windows 11 ¦ ISO 9001 ¦ ICD-10 ¦ Ward3 ¦ Form1040 ¦ Today'sAppointments`;

describe.each(Object.entries(VOLATILE))("%s", (kind, texts) => {
  test.each(list(texts))("%s is volatile", (text) => expect(kinds(text)).toContain(kind));
});

test.each([...list(STABLE), "", "  "])("%j is stable", (text) => {
  expect(classify(text, { now })).toEqual({ volatile: false, spans: [] });
});

test("spans cover only what changes, in offsets of the original text", () => {
  expect(parts("Jane Sample, born 1980-01-01, updated 10:42")).toEqual(["10:42"]);
  expect(parts("Inbox (2)")).toEqual(["(2)"]);
  expect(parts("😀 Zoe\u0308   ﬁle\u200b １０：４２ · 3 min ago")).toEqual(["１０：４２", "3 min ago"]);
  expect(parts("2026-07-08T10:42:00Z")).toEqual(["2026-07-08", "10:42:00Z"]);
});

test("a date is volatile only while it is near now", () => {
  expect(kinds("1980-01-01", { now: new Date("1980-01-05") })).toEqual(["date"]);
  expect(kinds("2026-07-08", { now: new Date("2040-01-01") })).toEqual([]);
});

test("a locale narrows the languages and settles the order of day and month", () => {
  expect(kinds("Hier", { locale: "de" })).toEqual([]);
  expect(kinds("3 min ago", { locale: "de" })).toEqual(["relative"]);
  expect(kinds("01/12/2025", { locale: "en-GB" })).toEqual(["date"]);
  expect(kinds("01/12/2025", { locale: "en-US" })).toEqual([]);
});

test("a control's caption names no day, but may still hold a count", () => {
  expect(
    ["Today", "Last week", "来月", "next month"].flatMap((text) => kinds(text, { caption: true })),
  ).toEqual([]);
  expect(kinds("Inbox (2)", { caption: true })).toEqual(["count"]);
});

test("a user's words count, and without any words shapes still do", () => {
  const restore = setLexicon({
    words: { agoAfter: { cy: ["yn ôl"] }, shortUnit: { cy: ["munud"] } },
    builtIn: false,
  });
  onTestFinished(restore);
  expect(
    ["3 munud yn ôl", "3 minutes ago", "2026-07-08 10:42"].map((text) => kinds(text).includes("relative")),
  ).toEqual([true, false, false]);
  expect(kinds("2026-07-08 10:42")).toEqual(["date", "clock"]);
});

test("findSpans also reports fixed dates and the label of a changing value", () => {
  expect(findSpans("1980-01-01 seen 9:05", { now })).toEqual([
    { start: 0, end: 10, kind: "date", volatile: false },
    { start: 16, end: 20, kind: "clock", volatile: true, label: { start: 11, end: 16 } },
  ]);
});

test("labels of changing times are told from other labels", () => {
  const changing = list(
    "Last seen ¦ updated_at ¦ lastLogin ¦ Date modified ¦ Letzte Änderung ¦ Mis à jour le ¦ 最終更新日",
  );
  expect(changing.filter((label) => !isChangingLabel(label))).toEqual([]);
  expect(
    list("Last name ¦ Created ¦ Updated by ¦ First seen ¦ Due ¦ 生年月日").filter((label) =>
      isChangingLabel(label),
    ),
  ).toEqual([]);
});

test("bad input is refused with its cause", () => {
  expect(() => classify(null)).toThrow("text must be a string");
  expect(() => classify("x", { now: new Date("nope") })).toThrow("now must be a valid Date");
  expect(() => classify("x", { locale: "not a tag" })).toThrow("BCP 47");
  expect(() => classify("x".repeat(MAX_TEXT_LENGTH + 1))).toThrow("the limit is");
});
