import { compile } from "@flow/compiler";
import { describe } from "vitest";
import { clinicTest as test } from "../test/fixtures";
import { throughApi } from "../test/through-api";
import { effectTrial } from "./effects";
import { startDesk } from "./order-desk";

// Left to itself, Chromium sends a request again when its connection ends with no answer.
describe.concurrent("a write whose connection drops after the commit is stored once", () => {
  test.for([
    [
      "a form",
      "<form method=post action=/ship><input type=hidden name=no value=1042><button>Ship</button></form>",
    ],
    ["a script", `<button onclick="fetch('/ship',{method:'POST',body:'no=1042'})">Send</button>`],
  ])("from %s", async ([, html], { lab, expect }) => {
    const [first, second] = await Promise.all(
      ["It is on its way.", "drop"].map((answer) => startDesk(() => html, { answer })),
    );
    const recording = await lab.record(first.url, (page) => page.click("button")).finally(first.close);
    const result = await lab.replay(compile(recording).workflow, { url: second.url }).finally(second.close);
    expect([result.status, second.shipped], result.message).toEqual(["needs-review", ["1042"]]);
  });

  test.for([
    ["a click", "sql", "verified"],
    ["the HTTP step", "screen", "needs-review"],
  ])("from %s on the clinic, by %s", async ([through, arm, status], { lab, workflow, expect }) => {
    const run = through === "a click" ? workflow : throughApi(workflow);
    const trial = await effectTrial(lab, run, "drop-after-commit", arm);
    expect(trial, trial.result.message).toMatchObject({ state: "intended", saves: 1, result: { status } });
  });
});
