import type { Page } from "playwright-core";

export const credentials = { user: "demo", password: "demo-pass-123" };

export interface SubAccountValues {
  surname: string;
  /** The name as the result list shows it. */
  member: string;
  /** Who that is, for the ground truth; the sub-account task never types it. */
  memberNumber: string;
  type: string;
  nickname: string;
  deposit: string;
}

export const subAccountValues = {
  demonstrated: {
    surname: "Whitfield",
    member: "Margaret Whitfield",
    memberNumber: "100512",
    type: "Holiday Club",
    nickname: "Winter gifts",
    deposit: "125.00",
  },
  other: {
    surname: "Okafor",
    member: "Daniel Okafor",
    memberNumber: "100734",
    type: "Money Market",
    nickname: "Roof repair",
    deposit: "2400.50",
  },
} satisfies Record<string, SubAccountValues>;

/** Opening a member and opening the form are POSTs, and only the author can say that they change nothing. */
export const subAccountRisks = { s8: "harmless", s9: "harmless" } as const;

export const lookupValues = {
  demonstrated: { memberNumber: "100512" },
  other: { memberNumber: "100734" },
  unknown: { memberNumber: "999999" },
  restricted: { memberNumber: "100900" },
  slow: { memberNumber: "100950" },
};

const menu = (page: Page) => page.frameLocator('frame[name="menu"]');
const content = (page: Page) => page.frameLocator('frame[name="content"]');
const valueBeside = (page: Page, caption: string) =>
  content(page).getByRole("cell", { name: caption, exact: true }).locator("+ td").innerText();

export async function signIn(page: Page): Promise<void> {
  await page.locator('input[name="user"]').fill(credentials.user);
  await page.locator('input[name="password"]').fill(credentials.password);
  await page.getByRole("button", { name: "Sign On" }).click();
}

/** Returns the savings balance as shown. */
export async function lookUpBalance(page: Page, values = lookupValues.demonstrated): Promise<string> {
  await signIn(page);
  await menu(page).getByRole("link", { name: "Balance Inquiry", exact: true }).click();
  await content(page).locator('input[name="number"]').fill(values.memberNumber);
  await content(page).getByRole("button", { name: "Look Up" }).click();
  return valueBeside(page, "Savings Balance:");
}

/** Returns the confirmation number. */
export async function openSubAccount(
  page: Page,
  values: SubAccountValues = subAccountValues.demonstrated,
): Promise<string> {
  const frame = content(page);
  await signIn(page);
  await menu(page).getByRole("link", { name: "Member Search", exact: true }).click();
  await frame.locator('input[name="surname"]').fill(values.surname);
  await frame.getByRole("button", { name: "Search", exact: true }).click();
  // The layout tables' rows hold the name too, so go up from its own cell.
  const row = frame.getByRole("cell", { name: values.member, exact: true }).locator("..");
  await row.getByRole("button", { name: "Select" }).click();
  await frame.getByRole("button", { name: "Open Sub-Account" }).click();
  await frame.locator('select[name="type"]').selectOption({ label: values.type });
  await frame.locator('input[name="nickname"]').fill(values.nickname);
  await frame.locator('input[name="deposit"]').fill(values.deposit);
  await frame.getByRole("button", { name: "Submit", exact: true }).click();
  return valueBeside(page, "Confirmation No.:");
}
