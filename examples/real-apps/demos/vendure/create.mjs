import { openCustomers } from "./pages.mjs";

/** @param {import("playwright-core").Page} page */
export default async function demo(page) {
  await openCustomers(page);
  await page.getByRole("link", { name: "Create new customer" }).click();
  await page.getByLabel("First name").fill("Nora");
  await page.getByLabel("Last name").fill("Quist");
  await page.getByLabel("Email address").fill("nq@example.org");
  await page.getByRole("button", { name: "Create", exact: true }).click();
  await page.getByRole("heading", { name: "Nora Quist" }).waitFor();
}
