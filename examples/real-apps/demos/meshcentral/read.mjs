import { openUser } from "./pages.mjs";

/** @param {import("playwright-core").Page} page */
export default async function demo(page) {
  await openUser(page, "staff98");
  await page.getByText("Joan Park").selectText();
}
