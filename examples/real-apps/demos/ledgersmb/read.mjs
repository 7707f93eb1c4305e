import { openVendor } from "./pages.mjs";

/** @param {import("playwright-core").Page} page */
export default async function demo(page) {
  await openVendor(page, "V-128");
}
