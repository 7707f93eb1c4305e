/** Selects the table, as a person does with the mouse. */
export default async function selectInvoices(page) {
  await page.getByRole("table").selectText();
}
