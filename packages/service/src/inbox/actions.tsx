import { Button, Dialog, Facts, Field, Notice, useWork } from "@flow/ui/parts";
import { useState } from "preact/hooks";
import type { RunView } from "../http/views";
import { MAX_NOTE_LENGTH } from "../limits";
import { hasEnded } from "../vocabulary";
import { type Client, openLink } from "./client";
import { factsOf, titleOf } from "./words";

interface Props {
  run: RunView;
  client: Client;
  onDone(message: string): void;
}

/** What this token may do to a run as it stands. */
export function RunActions({ run, client, onDone }: Props) {
  const { busy, problem, run: work } = useWork();
  const [asking, setAsking] = useState<"resolve" | "close">();
  const { id, status, waitsFor, result, closed } = run;
  const post = (verb: string, body?: object) => client.post(`/v1/runs/${id}/${verb}`, body);
  const act = (verb: string, done: string, body?: object) => () =>
    busy || work(() => post(verb, body).then(() => onDone(`${done} ${titleOf(run)}.`)));
  const open = (verb: string) => () => work(() => openLink(client, `/v1/runs/${id}/${verb}`));

  const operates = client.may("operator");
  const controls = operates || (client.may("caller") && run.caller === client.you.name);
  const approval = waitsFor?.kind === "approval" && client.may("approver") && { approval: waitsFor.approval };
  const [isHalted, isInDoubt] = [status === "halted" && !closed, status === "needs-review" && !closed];
  const noteOf = (fields: FormData) => String(fields.get("note")).trim() || undefined;
  const note = (
    <Field label="What you saw, for the record">
      <textarea name="note" rows={2} maxLength={MAX_NOTE_LENGTH} />
    </Field>
  );

  return (
    <>
      <Notice>{problem}</Notice>
      <div class="actions">
        {approval && (
          <>
            <Button kind="primary" onClick={act("approve", "Approved", approval)}>
              Approve
            </Button>
            <Button kind="danger" onClick={act("decline", "Declined", approval)}>
              Decline
            </Button>
          </>
        )}
        {waitsFor?.kind === "takeover" && operates && (
          <Button kind="primary" onClick={open("takeover")}>
            Take over
          </Button>
        )}
        {isInDoubt && operates && (
          <Button kind="primary" onClick={() => setAsking("resolve")}>
            Say what you found
          </Button>
        )}
        {isHalted && controls && <Button onClick={act("resume", "Resumed")}>Resume</Button>}
        {isInDoubt && controls && <Button onClick={act("resume", "Checking")}>Check again</Button>}
        {isHalted && operates && client.takeover && (
          <Button onClick={act("resume", "Waiting for the halt of", { takeover: true })}>
            Resume and take over
          </Button>
        )}
        {!hasEnded(status) && controls && !approval && (
          <Button kind="danger" onClick={act("cancel", "Stopped")}>
            Stop the run
          </Button>
        )}
        {result && <Button onClick={open("report-link")}>Report</Button>}
        {result && run.needsPerson && operates && <Button onClick={() => setAsking("close")}>Close</Button>}
        {run.needsPerson && !(waitsFor?.kind === "approval" ? approval : operates) && (
          <span class="quiet">
            This needs the role {waitsFor?.kind === "approval" ? "approver" : "operator"}.
          </span>
        )}
      </div>
      {asking === "resolve" && (
        <Dialog
          title="Did the write land?"
          confirm="Record it and resume"
          onClose={() => setAsking(undefined)}
          onSubmit={async (fields) => {
            await post("resolve", { landed: fields.get("landed") === "yes", note: noteOf(fields) });
            await post("resume");
            onDone(`Resumed ${titleOf(run)}.`);
          }}
        >
          <p>Look the record up in the application first.</p>
          <label>
            <input type="radio" name="landed" value="yes" required /> It landed. The run goes on after it.
          </label>
          <label>
            <input type="radio" name="landed" value="no" /> It did not land. The run sends it again.
          </label>
          {note}
          <Facts of={factsOf(run.params)} />
        </Dialog>
      )}
      {asking === "close" && (
        <Dialog
          title={`Close ${titleOf(run)}?`}
          confirm="Close the run"
          onClose={() => setAsking(undefined)}
          onSubmit={(fields) =>
            post("close", { note: noteOf(fields) }).then(() => onDone(`Closed ${titleOf(run)}.`))
          }
        >
          <p>It leaves the inbox, and can never be resumed. What it has written stays.</p>
          {note}
        </Dialog>
      )}
    </>
  );
}
