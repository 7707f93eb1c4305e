import { openContacts } from "./pages.mjs";

/** @param {import("playwright-core").Page} page */
export default async function demo(page) {
  await openContacts(page, "Add Contact");
  await page.getByRole("textbox", { name: "Control Code" }).fill("V-900");
  await page.getByRole("textbox", { name: "Name", exact: true }).fill("Quist Paper");
  await page.getByRole("listbox", { name: "Country" }).click();
  await page.getByRole("option", { name: "Austria" }).click();
  await page.getByRole("button", { name: "Save" }).click();
  await page.getByRole("tab", { name: "Addresses" }).waitFor();
}
