import type { Page, Request } from "playwright-core";

/** As many as the longest table has pages. */
const MAX_KEPT = 10_000;

/** The GETs that a page has sent, with the headers that its scripts gave them. */
export class Reads {
  #headers = new Map<string, Record<string, string>>();

  note(request: Request): void {
    if (request.method() !== "GET" || !/^(document|fetch|xhr)$/.test(request.resourceType())) return;
    if (this.#headers.size >= MAX_KEPT) this.#headers.clear();
    this.#headers.set(request.url().replace(/#.*/, ""), request.headers());
  }

  /** Only what the page itself has asked for is asked for again, and no redirect is followed. */
  async askAgain(page: Page, url: string, timeout: number): Promise<string | undefined> {
    const sent = this.#headers.get(url.replace(/#.*/, ""));
    if (!sent) return undefined;
    const headers = Object.fromEntries(
      Object.entries(sent).filter(([name]) => !/^(if-|:|cookie$)/i.test(name)),
    );
    try {
      const response = await page.request.get(url, {
        ...{ timeout, maxRedirects: 0 },
        headers: { ...headers, "cache-control": "no-cache" },
      });
      return await (response.ok() ? response.text() : Promise.resolve(undefined)).finally(() =>
        response.dispose(),
      );
    } catch {
      return undefined;
    }
  }
}
