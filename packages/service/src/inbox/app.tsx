import { Button, Field, Notice, request, useWork } from "@flow/ui/parts";
import { useState } from "preact/hooks";
import type { Overview } from "../http/views";
import { type Client, usePolled } from "./client";
import { History } from "./history";
import { Waiting } from "./waiting";
import { When } from "./words";

/** The token stays with this tab, and in no address or cookie. */
const STORED = "flow-token";

export function App() {
  const [token, setToken] = useState(sessionStorage.getItem(STORED) ?? "");
  function use(given: string): void {
    sessionStorage.setItem(STORED, given);
    setToken(given);
  }
  return token ? <Inbox token={token} onSignOut={() => use("")} /> : <SignIn onToken={use} />;
}

function SignIn({ onToken }: { onToken(token: string): void }) {
  const { problem, run } = useWork();
  async function check(token: string): Promise<void> {
    if (!/^[\x21-\x7e]+$/.test(token)) throw new Error("That is no token.");
    await request("/v1/workflows", undefined, token);
    onToken(token);
  }
  return (
    <main class="sign-in">
      <form
        class="card stack"
        onSubmit={(event) => {
          event.preventDefault();
          const token = String(new FormData(event.currentTarget).get("token")).trim();
          void run(() => check(token));
        }}
      >
        <h1>Flow inbox</h1>
        <Field label="Your token">
          <input name="token" type="password" autocomplete="current-password" required />
        </Field>
        <Notice>{problem?.replace(/ Send it as .*/, "")}</Notice>
        <Button type="submit" kind="primary">
          Sign in
        </Button>
      </form>
    </main>
  );
}

function Inbox({ token, onSignOut }: { token: string; onSignOut(): void }) {
  const [changes, setChanges] = useState(0);
  const { answer: overview, problem } = usePolled<Overview>("/v1/workflows", { token, changes: 0 });
  const client: Client | undefined = overview && {
    ...{ ...overview, token, changes },
    may: (role) => overview.you.roles.includes(role),
    post: <Answer,>(path: string, body = {}) =>
      request<Answer>(path, body, token).finally(() => setChanges((count) => count + 1)),
  };
  return (
    <>
      <header class="bar">
        <h1>Flow inbox</h1>
        <div class="actions">
          <span class="quiet">{overview?.you.name}</span>
          <Button small onClick={onSignOut}>
            Sign out
          </Button>
        </div>
      </header>
      <main class="inbox">
        <Notice>{problem}</Notice>
        {overview?.workflows.map(
          ({ name, pausedUntil }) =>
            pausedUntil && (
              <Notice key={name} tone="warn">
                {name} keeps failing to sign in. Its runs wait until <When at={pausedUntil} />, or until one
                is resumed.
              </Notice>
            ),
        )}
        {client && <Waiting client={client} />}
        {client && <History client={client} />}
        {overview && overview.schedules.length > 0 && <Schedules of={overview.schedules} />}
      </main>
    </>
  );
}

function Schedules({ of }: { of: Overview["schedules"] }) {
  return (
    <section class="stack" aria-labelledby="schedules">
      <h2 id="schedules">Schedules</h2>
      <ul class="card rows">
        {of.map(({ name, workflow, cron, timeZone, next }) => (
          <li key={name} class="line">
            <strong>{name}</strong>
            <span class="quiet">{`${workflow} · ${cron} · ${timeZone}`}</span>
            <span class="quiet end">Next: {next ? <When at={next} /> : "never"}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
