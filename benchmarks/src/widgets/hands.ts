import type { Locator, Page } from "playwright-core";

/** How a demonstration is made. A `share` is a place along a control's width. */
export interface Hand {
  page: Page;
  click(control: Locator, options?: { share?: number; clickCount?: number }): Promise<void>;
  /** Types wherever the focus is. */
  type(text: string): Promise<void>;
  drag(from: Locator, to: Locator, share?: number): Promise<void>;
}

async function pointOn(control: Locator, share = 0.5) {
  await control.scrollIntoViewIfNeeded();
  const { x = 0, y = 0, width = 0, height = 0 } = (await control.boundingBox()) ?? {};
  return { x: x + width * share, y: y + height / 2 };
}

/** A script jumps to each control. A person travels there, pauses, holds the button a while, and corrects a typo. */
export function handOn(page: Page, pace: "script" | "person"): Hand {
  const { mouse, keyboard } = page;
  const isPerson = pace === "person";
  const pause = (ms: number) => page.waitForTimeout(isPerson ? ms : ms / 3);
  const moveTo = async (control: Locator, share?: number, steps = isPerson ? 8 : 1) => {
    const { x, y } = await pointOn(control, share);
    await mouse.move(x, y, { steps });
    return { x, y };
  };
  return {
    page,
    async click(control, { share, clickCount = 1 } = {}) {
      await pause(600);
      const { x, y } = await moveTo(control, share);
      if (isPerson) await pause(200);
      await mouse.click(x, y, { clickCount, delay: isPerson ? 80 : 0 });
    },
    async type(text) {
      await pause(300);
      if (isPerson) for (const key of ["1", "Backspace"]) await keyboard.press(key, { delay: 60 });
      await keyboard.type(text, { delay: isPerson ? 70 : 10 });
    },
    async drag(from, to, share) {
      await pause(600);
      await moveTo(from);
      await mouse.down();
      await moveTo(to, share, 8);
      await mouse.up();
    },
  };
}
