import { demoPath as clinicDemo } from "@flow/example-clinic";
import { demonstrated } from "@flow/example-clinic/demo.mjs";
import { changesBetween, demoPath, readRecords, startApp } from "@flow/example-real-apps";
import { openLab, recordClinic, stageClinic } from "@flow/example-trials";
import { countFlag } from "../report";
import { againstScript } from "./against-script";
import { inLongLists } from "./long-lists";

/** A count of 0 leaves a part out. */
export default async function speed(): Promise<void> {
  const runs = countFlag("runs", 15);
  const [djangoRuns, listRuns] = [countFlag("django-runs", runs), countFlag("list-runs", 3)];
  if (runs > 0) await onClinic(runs);
  if (djangoRuns > 0) await onDjango(djangoRuns);
  if (listRuns === 0) return;
  const lab = await openLab();
  await inLongLists(lab, await recordClinic(lab), listRuns).finally(lab.close);
}

function onClinic(runs: number): Promise<void> {
  async function stage() {
    const clinic = await stageClinic({}, demonstrated);
    async function end() {
      const state = clinic.judge();
      await clinic.close();
      return state === "intended";
    }
    return { url: clinic.url, oracle: `sqlite:${clinic.dbPath}`, values: demonstrated, end };
  }
  return againstScript(
    { title: "The clinic", script: [clinicDemo, "addEncounter"], demonstrated, stage },
    runs,
  );
}

/** One instance serves all runs, since a new one takes its first requests slowly. */
async function onDjango(runs: number): Promise<void> {
  const app = await startApp("django");
  let count = 0;
  async function stage() {
    const values = { username: "jsmith", email: `john.${++count}@example.org` };
    const before = readRecords(app);
    const end = async () =>
      changesBetween(before, readRecords(app))
        .map(({ to }) => to)
        .join() === values.email;
    return { url: app.url, oracle: app.oracle, values, end };
  }
  const shown = { username: "jsmith2", email: "john.smith@example.org" };
  await againstScript(
    { title: "Django admin", script: [demoPath("django"), "default"], demonstrated: shown, stage },
    runs,
  ).finally(app.close);
}
