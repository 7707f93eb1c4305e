import { desktop } from "./apps/desktop";
import { django } from "./apps/django";
import { dokuwiki } from "./apps/dokuwiki";
import { ledgersmb } from "./apps/ledgersmb";
import { meshcentral } from "./apps/meshcentral";
import { roundcube } from "./apps/roundcube";
import { tryton } from "./apps/tryton";
import { vendure } from "./apps/vendure";
import type { Recipe } from "./recipe";

export const appNames = [
  "django",
  "roundcube",
  "tryton",
  "dokuwiki",
  "desktop",
  "vendure",
  "ledgersmb",
  "meshcentral",
] as const;
export type AppName = (typeof appNames)[number];

const RECIPES: Record<AppName, Recipe> = {
  django,
  roundcube,
  tryton,
  dokuwiki,
  desktop,
  vendure,
  ledgersmb,
  meshcentral,
};

export function recipeOf(name: AppName): Recipe {
  if (appNames.includes(name)) return RECIPES[name];
  throw new Error(`Unknown application ${JSON.stringify(name)}. Choose from: ${appNames.join(", ")}.`);
}
