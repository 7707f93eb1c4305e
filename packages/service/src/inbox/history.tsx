import { Button, Facts, Field, Notice } from "@flow/ui/parts";
import { useState } from "preact/hooks";
import type { RunPage, RunView } from "../http/views";
import { STATUSES } from "../vocabulary";
import { RunActions } from "./actions";
import { type Client, usePolled } from "./client";
import { factsOf, STATUS_WORDS, StatusBadge, titleOf, valuesOf, When } from "./words";

const PAGE = 25;
const DEEDS = {
  approve: "Approved",
  decline: "Declined",
  cancel: "Stopped",
  resolve: "Resolved",
  resume: "Resumed",
  takeover: "Taken over",
  close: "Closed",
};

/** A day in the person's own time zone. */
function spanOf(day: string) {
  const since = new Date(`${day}T00:00`);
  const until = new Date(since.getFullYear(), since.getMonth(), since.getDate() + 1);
  return { since: since.toJSON() ?? "", until: until.toJSON() ?? "" };
}

export function History({ client }: { client: Client }) {
  const [filter, setFilter] = useState({ status: "", workflow: "", day: "" });
  /** Where each page after the first began. */
  const [pages, setPages] = useState<number[]>([]);
  const [done, setDone] = useState("");
  const { day, ...rest } = filter;
  const asked = Object.entries({ ...rest, ...spanOf(day), after: `${pages.at(-1) ?? ""}`, limit: `${PAGE}` });
  const { answer } = usePolled<RunPage>(
    `/v1/runs?${new URLSearchParams(asked.filter(([, value]) => value))}`,
    client,
  );
  const next = answer?.next;
  const choosing = (name: keyof typeof filter) => ({
    value: filter[name],
    onChange({ currentTarget }: { currentTarget: { value: string } }) {
      setFilter({ ...filter, [name]: currentTarget.value });
      setPages([]);
    },
  });

  return (
    <section class="stack" aria-labelledby="history">
      <div class="line">
        <h2 id="history">History</h2>
        <span class="quiet end" role="status">
          {done}
        </span>
      </div>
      <div class="filters">
        <Field label="Status">
          <select {...choosing("status")}>
            <option value="">Any</option>
            {STATUSES.map((status) => (
              <option key={status} value={status}>
                {STATUS_WORDS[status][0]}
              </option>
            ))}
          </select>
        </Field>
        <Field label="Workflow">
          <select {...choosing("workflow")}>
            <option value="">Any</option>
            {client.workflows.map(({ name }) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </Field>
        <Field label="Day">
          <input type="date" max="9999-01-01" {...choosing("day")} />
        </Field>
      </div>
      {answer?.runs.length === 0 && <p class="card quiet">No run is here.</p>}
      <ul class="card rows" hidden={!answer?.runs.length}>
        {answer?.runs.map((run) => (
          <Row key={run.id} run={run} client={client} onDone={setDone} />
        ))}
      </ul>
      <div class="actions" hidden={pages.length === 0 && !next}>
        <Button disabled={pages.length === 0} onClick={() => setPages(pages.slice(0, -1))}>
          Newer
        </Button>
        <Button disabled={!next} onClick={() => next && setPages([...pages, next])}>
          Older
        </Button>
      </div>
    </section>
  );
}

function Row({ run, client, onDone }: { run: RunView; client: Client; onDone(message: string): void }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <li>
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary class="line">
          <StatusBadge run={run} />
          <strong>{titleOf(run)}</strong>
          <span class="quiet end">
            {run.caller} · <When at={run.createdAt} />
          </span>
        </summary>
        {isOpen && (
          <div class="stack">
            <Notice tone="quiet">{run.result?.message}</Notice>
            <Facts
              of={[...valuesOf(run), ...factsOf(run.result?.outputs ?? {}), { label: "Run", value: run.id }]}
            />
            {run.history.map(({ at, by, action, note }) => (
              <p key={at + action} class="quiet">
                {DEEDS[action]} by {by}, <When at={at} />. {note}
              </p>
            ))}
            <RunActions {...{ run, client, onDone }} />
          </div>
        )}
      </details>
    </li>
  );
}
