// Every list here can only add caution: no word is evidence that a step is harmless.

/** Any of these words, standing alone. An underscore stands for an optional space. */
const words = (...lists: string[]) =>
  new RegExp(
    `(?<!\\p{L})(${lists.join(" ").replaceAll(" ", "|").replaceAll("_", " ?")})(?!\\p{sc=Latin})`,
    "iu",
  );

const CHANGES = [
  "save delete remove send pay transfer approve reject confirm update archive publish post void refund",
  "discharge deactivate activate authori[sz]e place_order sign(?!_(in|on|out))",
  "speichern löschen enregistrer supprimer envoyer guardar eliminar borrar salvar excluir apagar",
  "保存 削除 登録",
];

export const WRITE_LABEL = words(...CHANGES, "submit senden absenden enviar valider 送信");

/** Captions that say more than that a form is sent, and fields that no sign-in has. */
export const NO_SIGN_IN = words(...CHANGES, "create register amount payee recipient beneficiary iban");

export const WRITE_OPERATION = words(
  "mutation create write save update delete remove insert add set put submit send post cancel approve mark",
);

/** What a page says once it has changed something. */
export const RECEIPT = words(
  "saved success(ful(ly)?)? created deleted added updated submitted confirmed confirmation receipt has_been",
);

/** "model.party.searchRead" as "model party search Read". */
export const spaced = (name: string) => name.replace(/([a-z])([A-Z])/g, "$1 $2").replace(/[^\p{L}]+/gu, " ");
