import { chmod } from "node:fs/promises";
import type { Activity, ActOptions } from "@flow/ir";
import type { Dialog, Download, Frame, Page, Request, Response } from "playwright-core";
import { Reads } from "./reads";
import { RequestLog } from "./request-log";
import { followWindows } from "./windows";

/** What a page and its pop-ups do outside their documents: requests, dialogs, downloads and crashes. */
export class Traffic {
  readonly pages: Page[];
  readonly requests = new RequestLog(() => this.#notify());
  readonly reads = new Reads();
  #downloads: { name: string; path?: string; done: boolean }[] = [];
  #navigations = new Map<Request, Frame>();
  #answer: ActOptions["answer"];
  /** The dialogs that were left to a person, while one has the page. */
  #left?: Dialog[];
  #waiting = new Set<() => void>();
  #attending = false;
  #changed = false;
  #crashed = false;
  #stops: (() => void)[] = [];

  constructor(
    first: Page,
    private readonly downloadPath?: (name: string) => string,
  ) {
    const windows = followWindows(first, (page) => this.#adopt(page));
    this.pages = windows.pages;
    this.#stops.push(windows.stop);
  }

  /** An action is about to begin. */
  begin(answer: ActOptions["answer"]): void {
    this.requests.begin();
    this.#downloads = [];
    this.#answer = answer;
    this.#attend(true);
  }

  /** A run has ended. Until the next action, dialogs are for whoever owns the page. */
  rest(): void {
    this.#answer = undefined;
    this.#attend(false);
  }

  #attend(attending: boolean): void {
    if (attending === this.#attending) return;
    this.#attending = attending;
    for (const page of this.pages)
      attending ? page.on("dialog", this.#onDialog) : page.off("dialog", this.#onDialog);
  }

  #onDialog = (dialog: Dialog) => (this.#left ? this.#left.push(dialog) : this.#respond(dialog));

  standBy(): () => void {
    const left: Dialog[] = [];
    this.#left = left;
    this.#attend(true);
    return () => {
      this.#left = undefined;
      // Most have been answered.
      for (const dialog of left) dialog.dismiss().catch(() => {});
    };
  }

  takeActivity(): Omit<Activity, "loading"> {
    return { ...this.requests.take(), downloads: [...this.#downloads] };
  }

  /** The frame is waiting for its next document, and the browser holds back questions to the present one. */
  isNavigating(frame: Frame): boolean {
    return [...this.#navigations.values()].some((it) => it === frame || it === frame.page().mainFrame());
  }

  isLoading(url: string): boolean {
    return [...this.#navigations.keys()].some((request) => request.url().replace(/#.*/, "") === url);
  }

  get hasCrashed(): boolean {
    return this.#crashed;
  }

  assertAlive(): void {
    if (this.#crashed) throw new Error("The page crashed.");
    if (this.pages[0]?.isClosed()) throw new Error("The browser closed or crashed.");
  }

  /** Calls `wake` at the next event, or at once if there was one since the last call. Returns how to stop waiting. */
  onChange(wake: () => void): () => void {
    if (this.#changed) wake();
    this.#waiting.add(wake);
    return () => {
      this.#changed = false;
      this.#waiting.delete(wake);
    };
  }

  /** Leaves only the first window, so that the next run's pop-ups are numbered as the demonstration's were. */
  async reset(): Promise<void> {
    this.assertAlive();
    this.begin(undefined);
    await Promise.all(this.pages.splice(1).map((page) => page.close()));
    // Going to an address that differs only after its # would keep the last run's document.
    if (this.pages[0]?.url().includes("#")) await this.pages[0].goto("about:blank");
    this.requests.reset();
  }

  stop(): void {
    this.rest();
    for (const stop of this.#stops) stop();
  }

  #notify = (): void => {
    this.#changed = true;
    for (const wake of this.#waiting) wake();
  };

  #adopt(page: Page): void {
    const onRequest = (request: Request) => {
      this.reads.note(request);
      if (!request.isNavigationRequest() || !/^https?:/.test(request.url())) return;
      this.#navigations.set(request, request.frame());
      this.#notify();
    };
    const onEnd = (request: Request) => {
      if (this.#navigations.delete(request)) this.#notify();
    };
    const onResponse = (response: Response) => onEnd(response.request());
    const onDownload = (download: Download) => this.#keep(download);
    const onCrash = () => {
      this.#crashed = true;
      this.#notify();
    };
    page.on("request", onRequest).on("response", onResponse).on("requestfailed", onEnd);
    if (this.#attending) page.on("dialog", this.#onDialog);
    page.on("download", onDownload).on("crash", onCrash);
    page
      .on("framenavigated", this.#notify)
      .on("domcontentloaded", this.#notify)
      .on("load", this.#notify)
      .on("close", this.#notify);
    this.#stops.push(() => {
      page.off("request", onRequest).off("response", onResponse).off("requestfailed", onEnd);
      page.off("download", onDownload).off("crash", onCrash);
      page
        .off("framenavigated", this.#notify)
        .off("domcontentloaded", this.#notify)
        .off("load", this.#notify)
        .off("close", this.#notify);
    });
    this.#notify();
  }

  async #respond(dialog: Dialog): Promise<void> {
    const type = (["alert", "confirm", "prompt"] as const).find((it) => it === dialog.type());
    // The remaining kind asks whether to leave the page, which the step has just said.
    const answer = type ? this.#answer?.({ type, message: dialog.message() }) : { accept: true };
    await (answer?.accept ? dialog.accept(answer.text) : dialog.dismiss()).catch(() => {
      // The page closed, or the caller's own listener answered first.
    });
    this.#notify();
  }

  async #keep(download: Download): Promise<void> {
    const kept: Activity["downloads"][number] = { name: download.suggestedFilename(), done: false };
    this.#downloads.push(kept);
    try {
      const path = this.downloadPath?.(kept.name);
      kept.path =
        path === undefined
          ? await download.path()
          : await download
              .saveAs(path)
              .then(() => chmod(path, 0o600))
              .then(() => path);
      kept.done = true;
    } catch {
      // It stays unfinished, and the step's check on it fails.
    }
    this.#notify();
  }
}
