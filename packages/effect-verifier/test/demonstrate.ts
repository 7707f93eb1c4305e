import { Contract, Noise } from "@flow/ir";
import { Located, ObservedChange } from "@flow/ir/internal";
import { judgeEffect, mineContracts, takeBaseline, watchChanges } from "../src/index";

const stored = (value) => JSON.parse(JSON.stringify(value));

/** A clock on which the wait for others' work takes no time. `tick` is what happens during each pause. */
export function hurried(tick?) {
  let now = 0;
  return {
    now: () => now,
    async sleep(ms) {
      now += ms * 4;
      await tick?.();
    },
  };
}

export const param = (label, text, name, more = {}) => ({
  label,
  text,
  template: [{ param: name }],
  ...more,
});
export const fixed = (label, text, more = {}) => ({ label, text, template: text, ...more });

/**
 * Records steps against a store and mines them, with everything passing through JSON as it does on disk.
 * A step is `{ id, act?, posts?, signIn?, entered?, picks?: { keyId: [text, kind, label?] } }`.
 */
export async function demonstrate(oracle, script, overrides?) {
  const watcher = await watchChanges(oracle);
  const [steps, subjects, params] = [[], [], {}];
  for (const { id, act, posts = false, signIn = false, entered = [], picks, ...more } of script) {
    await act?.();
    steps.push({
      id,
      change: ObservedChange.parse(stored(await watcher.changes())),
      signIn,
      sentMutatingRequest: posts,
      entered,
      ...more,
    });
    for (const { text, template } of entered) if (template[0]?.param) params[template[0].param] = text;
    const keys = Object.entries(picks ?? {}).map(([key, [text, kind, label]]) => ({
      id: key,
      text,
      kind,
      label,
    }));
    if (picks) subjects.push({ step: id, parameterised: true, keys });
  }
  const texts = subjects.flatMap(({ keys }) => keys.map(({ text }) => text));
  const options = steps.flatMap(({ entered }) => entered.filter(({ code }) => code).map(({ text }) => text));
  const located = Located.parse(stored(await watcher.locate([...texts, ...options])));
  const mined = mineContracts({ steps, subjects, params, located, now: new Date(), overrides });
  const contracts = Object.fromEntries(
    Object.entries(mined.contracts).map(([id, one]) => [id, Contract.parse(stored(one))]),
  );
  const noise = Noise.parse(stored(mined.noise));
  return {
    contracts,
    noise,
    notes: mined.notes,
    recording: JSON.stringify({ steps, located }),
    async run(act, { params = {}, keys = {}, step = "save", using = oracle, scope, waitMs, clock } = {}) {
      const baseline = await takeBaseline(using, contracts[step], {
        bindings: { params, keys },
        noise,
        scope,
      });
      await act();
      return judgeEffect(baseline, { waitMs, clock: waitMs ? undefined : (clock ?? hurried()) });
    },
  };
}
