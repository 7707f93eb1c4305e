import { afterAll, describe, expect, test } from "vitest";
import { learnerIn } from "../test/learn";
import { openLab } from "./lab";

const lab = await openLab();
afterAll(lab.close);
const learn = learnerIn(lab);

const form = (more = "") =>
  `<h1>Fees</h1>${more}<form method=post><label>Amount <input name=amount></label><button>Save</button></form>`;
const replay = await learn(
  () => form(),
  (it) => it.fill("input", "120").then(() => it.click("button")),
  { params: { amount: "120" } },
);

describe.concurrent("with no oracle", () => {
  test.for([
    [422, "its form", "halted", form("<p>Zu hoch</p>")],
    [400, "a page that names a field", "halted", "<p>Amount is too high</p>"],
    [401, "a bare page", "halted", "<p>Who are you?</p>"],
    [419, "a bare page", "halted", "<p>Page expired</p>"],
    [422, "a bare page", "needs-review", "<p>Something went wrong</p>"],
    [422, "its success", "needs-review", "<h1>Done</h1><p role=status>It has been saved."],
    [422, "a new row", "needs-review", form("<table><tr><th>Day<th>Fee<tr><td>Monday<td>120</table>")],
    [404, "a bare page", "needs-review", "<p>Not found</p>"],
    [406, "a bare page", "needs-review", "<p>Unknown format</p>"],
  ])("a write that is answered %i with %s is %s", async ([status, , ending, html]) => {
    const run = await replay({ answer: { status, html } });
    expect([run.status, run.posts.length], run.message).toEqual([ending, 1]);
    expect(run.message.includes("Nothing was written")).toBe(ending === "halted");
  });
});
