import type { Page } from "playwright-core";

const MOVES = { back: "goBack", forward: "goForward", reload: "reload" } as const;

/** Opens an address, or moves through the page's history. */
export async function go(
  page: Page,
  where: { url: string } | { move: keyof typeof MOVES },
  options: Parameters<Page["reload"]>[0],
): Promise<void> {
  await ("url" in where ? page.goto(where.url, options) : page[MOVES[where.move]](options));
}
