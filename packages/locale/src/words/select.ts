import { topic } from "../topic";

/** What heads a column of tick boxes. It stands apart, since every page that is replayed needs it. */
export const selectWords = /* @__PURE__ */ topic<"select">({
  select: {
    en: "select, choose",
    de: "auswahl, auswählen",
    fr: "sélection*",
    es: "selecci*",
    pt: "seleç*, selecionar",
    it: "selezion*",
    nl: "selecte*",
    pl: "wybierz, zaznacz",
    tr: "seç",
    ru: "выбрать, выбор",
    ar: "تحديد, اختيار",
    ko: "선택",
    ja: "選択",
    zh: "选择",
  },
});
