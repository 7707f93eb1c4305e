import { credentials, subAccountValues } from "@flow/example-bank";
import { demonstrated } from "@flow/example-clinic/demo.mjs";
import type { Page } from "playwright-core";

// The two demonstrations, by selectors that hold no word of any language.

async function signIn(page: Page): Promise<void> {
  await page.locator("input").first().fill(credentials.user);
  await page.fill("[type=password]", credentials.password);
  await page.locator("button, [type=submit]").click();
}

export async function wordlessEncounter(page: Page): Promise<void> {
  await signIn(page);
  await page
    .getByRole("cell", { name: demonstrated.mrn, exact: true })
    .locator("..")
    .getByRole("link")
    .click();
  await page.click("#new-encounter");
  await page.locator("#type").selectOption("FUP");
  await page.locator("#fee").fill(demonstrated.fee);
  await page.locator("#note").fill(demonstrated.note);
  await page.locator("#send-summary").check();
  await page.locator("#save").click();
  await page.locator("#save:enabled").waitFor();
}

export async function wordlessSubAccount(page: Page): Promise<void> {
  const { surname, member, type, nickname, deposit } = subAccountValues.demonstrated;
  const frame = page.frameLocator("[name=content]");
  const submit = (path: string) => frame.locator(`[action="${path}"] [type=submit]`).first().click();
  await signIn(page);
  await page.frameLocator("[name=menu]").locator('[href="/search"]').click();
  await frame.locator("[name=surname]").fill(surname);
  await submit("/search");
  await frame.getByRole("cell", { name: member, exact: true }).locator("..").getByRole("button").click();
  await submit("/account/new");
  await frame.locator("[name=type]").selectOption(type);
  await frame.locator("[name=nickname]").fill(nickname);
  await frame.locator("[name=deposit]").fill(deposit);
  await submit("/account/open");
  await frame.getByText(nickname).waitFor();
}
