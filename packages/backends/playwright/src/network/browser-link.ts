import type { Browser, Page } from "playwright-core";
import { NetLog } from "./net-log";
import type { Paused, TargetInfo } from "./protocol";
import { ignore, type Session } from "./session";
import { wires } from "./wire";

/** What a run wants to know of the whole browser. */
export interface BrowserListener {
  /** A document or a beacon waits to leave, from any tab. False drops it. */
  request?(paused: Paused): boolean | Promise<boolean>;
  target?(target: TargetInfo): void;
  message?(sessionId: string, message: string): void;
  detached?(sessionId: string): void;
  closed?(): void;
}

/**
 * Only the browser itself sees every hop of a redirect, a pop-up's first request and its last beacon,
 * so all runs share one session with it.
 */
export interface BrowserLink {
  session: Session;
  targets: Map<string, TargetInfo>;
  listeners: Set<BrowserListener>;
  netLog: NetLog;
}

const links = new WeakMap<Browser, Promise<BrowserLink>>();

export const linkOf = (page: Page) => linkTo(page.context().browser());

export async function linkTo(browser: Browser | null): Promise<BrowserLink> {
  if (!browser) throw new Error("This page has no browser through which to watch its requests.");
  const link = links.get(browser) ?? connect(browser);
  links.set(browser, link);
  return link;
}

async function connect(browser: Browser): Promise<BrowserLink> {
  const session = await (wires.get(browser)?.attach() ?? browser.newBrowserCDPSession());
  const targets = new Map<string, TargetInfo>();
  const listeners = new Set<BrowserListener>();
  const tell = <Result>(call: (listener: BrowserListener) => Result) => [...listeners].map(call);
  const found = ({ targetInfo }: { targetInfo: TargetInfo }) => {
    targets.set(targetInfo.targetId, targetInfo);
    tell((it) => it.target?.(targetInfo));
  };
  session.on("Target.targetCreated", found).on("Target.targetInfoChanged", found);
  session.on("Target.targetDestroyed", ({ targetId }) => targets.delete(targetId));
  session.on("Target.receivedMessageFromTarget", ({ sessionId, message }) =>
    tell((it) => it.message?.(sessionId, message)),
  );
  session.on("Target.detachedFromTarget", ({ sessionId }) => tell((it) => it.detached?.(sessionId)));
  browser.on("disconnected", () => tell((it) => it.closed?.()));
  session.on("Fetch.requestPaused", async (paused) => {
    const { requestId } = paused;
    // An aborted navigation leaves the page as it was; any other error would replace it.
    const answer = (await Promise.all(tell((it) => it.request?.(paused)))).includes(false)
      ? session.send("Fetch.failRequest", { requestId, errorReason: "Aborted" })
      : session.send("Fetch.continueRequest", { requestId });
    await answer.catch(ignore);
  });
  await Promise.all([
    session.send("Target.setDiscoverTargets", { discover: true }),
    session.send("Fetch.enable", { patterns: [{ resourceType: "Document" }, { resourceType: "Ping" }] }),
  ]);
  return { session, targets, listeners, netLog: new NetLog(session) };
}

interface Attachment {
  session: Session;
  target: TargetInfo;
}

const attachments = new WeakMap<Page, Promise<Attachment>>();

function attachmentOf(page: Page): Promise<Attachment> {
  const attachment = attachments.get(page) ?? attach(page);
  attachments.set(page, attachment);
  return attachment;
}

async function attach(page: Page): Promise<Attachment> {
  const playwrights = await page.context().newCDPSession(page);
  const { targetInfo: target } = await playwrights.send("Target.getTargetInfo");
  const browser = page.context().browser();
  const wire = browser && wires.get(browser);
  return { target, session: wire ? await wire.attach(target.targetId) : playwrights };
}

/** A DevTools session that lasts as long as the page. */
export const sessionOf = async (page: Page) => (await attachmentOf(page)).session;

export const targetIdOf = async (page: Page) => (await attachmentOf(page)).target.targetId;

export async function targetOf(page: Page): Promise<TargetInfo> {
  return (await (await sessionOf(page)).send("Target.getTargetInfo")).targetInfo;
}
