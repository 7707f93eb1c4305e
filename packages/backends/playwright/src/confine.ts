import type { Confinement } from "@flow/ir/internal";
import type { Page } from "playwright-core";
import { type BrowserListener, linkOf, targetIdOf } from "./network/browser-link";
import type { Traffic } from "./traffic";

/** Keeps a page, its frames and its pop-ups to the allowed documents, for the length of a run. Other tabs are left alone. */
export async function confine(
  page: Page,
  traffic: Traffic,
  confinement: Confinement,
): Promise<() => Promise<void>> {
  const [{ session, listeners }, root] = await Promise.all([linkOf(page), targetIdOf(page)]);

  /** A window's target and those of the windows that opened it. A frame has none. */
  async function openersOf(targetId: string | undefined): Promise<string[]> {
    const found =
      targetId && (await session.send("Target.getTargetInfo", { targetId }).catch(() => undefined));
    return found && found.targetInfo.type === "page"
      ? [targetId, ...(await openersOf(found.targetInfo.openerId))]
      : [];
  }

  const originCheck: BrowserListener = {
    async request({ request: { url }, frameId, resourceType }) {
      if (resourceType !== "Document" || confinement.allows(url)) return true;
      const openers = await openersOf(frameId);
      const ours = openers.length > 0 ? openers.includes(root) : traffic.isLoading(url);
      if (ours) confinement.onRefused(url, openers.length > 0 ? "page" : "frame");
      return !ours;
    },
  };
  listeners.add(originCheck);
  return async () => {
    listeners.delete(originCheck);
    traffic.rest();
  };
}
