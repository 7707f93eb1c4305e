let bySign: Map<string, string[]> | undefined;

function signs(): Map<string, string[]> {
  const found = new Map<string, string[]>();
  for (const currency of Intl.supportedValuesOf("currency")) {
    const shown = (["symbol", "narrowSymbol"] as const).map(
      (currencyDisplay) =>
        new Intl.NumberFormat("en", { style: "currency", currency, currencyDisplay })
          .formatToParts(1)
          .find(({ type }) => type === "currency")?.value ?? currency,
    );
    // "US$" and "NZ$" start with the country, as their codes do.
    const national = shown.includes("$") ? [`${currency.slice(0, 2)}$`] : [];
    for (const sign of new Set([currency, ...shown, ...national]))
      found.set(sign, [...(found.get(sign) ?? []), currency]);
  }
  return found;
}

/** The ISO codes that a unit can stand for: many for "$", and none for "¢", "kg" or a single letter. */
export function currenciesOf(unit: string): string[] {
  const sign = unit.normalize("NFKC").replace(/\.$/, "");
  if (/^\p{L}?$/u.test(sign)) return [];
  bySign ??= signs();
  return [...(bySign.get(sign) ?? [])];
}
