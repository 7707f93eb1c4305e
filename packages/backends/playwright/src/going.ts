import type { Page, Response } from "playwright-core";

const MOVES = { back: "goBack", forward: "goForward", reload: "reload" } as const;

/** Opens an address, or moves through the page's history. */
export async function go(
  page: Page,
  where: { url: string } | { move: keyof typeof MOVES },
  options?: Parameters<Page["reload"]>[0],
): Promise<void> {
  // Where Chromium shows an error page for an answer, Playwright throws and keeps the answer to itself.
  let answer: Response | null = null;
  const hear = (response: Response) => {
    if (response.request().isNavigationRequest() && response.frame() === page.mainFrame()) answer = response;
  };
  page.on("response", hear);
  try {
    answer = await ("url" in where ? page.goto(where.url, options) : page[MOVES[where.move]](options));
  } finally {
    page.off("response", hear);
    await requireAdmitted(answer);
  }
}

/** What stands in front of an application refuses with a page of its own, which must not pass for the application's. */
async function requireAdmitted(response: Response | null): Promise<void> {
  const status = response?.status();
  if (status === 407)
    throw new Error("The proxy wants a user and a password, and took none that it was given.");
  if (status === 401 && /^basic\b/i.test(response?.headers()["www-authenticate"] ?? ""))
    throw new Error("The server wants basic authentication, and took no password that it was given.");
  // This is how Playwright says that a connection which Node made has failed.
  const text = status === 503 ? await response?.text().catch(() => "") : undefined;
  const cause = /^Playwright client-certificate error: (.*)/.exec(text ?? "")?.[1];
  if (cause) throw new Error(`TLS failed: ${cause}`);
}
