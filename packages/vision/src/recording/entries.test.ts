import { expect, test } from "vitest";
import { shot, useBrowser, vision } from "../../test/pages";
import { whereTyped } from "./entries";

await useBrowser();

const form = async (user, password, type = "password", css = "") =>
  vision.scene(
    await shot(
      `<p>User <input style="${css}" value="${user}"><p>Key <input type=${type} value="${password}">`,
    ),
  );

test("typed text is a secret where it shows as dots or not at all, whatever another field holds", async () => {
  const before = await form("demo", "", "password", "background:#ffc");
  const [dotted, unechoed] = [await form("demo", "demo-pass"), await form("demo", "")];
  expect(await whereTyped(before, dotted, "demo-pass")).toMatchObject({
    hidden: true,
    field: expect.anything(),
  });
  expect(await whereTyped(before, unechoed, "demo-pass")).toEqual({ hidden: true });
  expect(await whereTyped(before, await form("demo", "demo-pass", "text"), "demo-pass")).toMatchObject({
    hidden: false,
  });
});
