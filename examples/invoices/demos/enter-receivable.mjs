export default async function enterReceivable(page) {
  await page.getByLabel("Invoice").fill("INV-900001");
  await page.getByLabel("Customer").fill("Willow Bakery");
  await page.getByLabel("Amount").fill("310.25");
  await page.getByLabel("Due date").fill("19/02/2026");
  await page.getByLabel("Reference").fill("PO-4471");
  await page.getByRole("button", { name: "Save" }).click();
  await page.getByRole("status").waitFor();
}
