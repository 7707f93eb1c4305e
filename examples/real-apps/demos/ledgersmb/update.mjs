import { openVendor } from "./pages.mjs";

/** @param {import("playwright-core").Page} page */
export default async function demo(page) {
  await openVendor(page, "V-130");
  await page.getByRole("textbox", { name: "License Number" }).fill("L-7788");
  const saved = page.waitForResponse((it) => it.request().method() === "POST");
  await page.getByRole("button", { name: "Save", exact: true }).click();
  await saved;
}
