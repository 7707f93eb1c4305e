import { TYPES } from "./server";

const banner = ({ name, mrn, birth_date }) => [
  { role: "heading", place: "main>section>h1", text: name },
  { place: "section>dl>div>dd", label: "MRN", text: mrn },
  { place: "section>dl>div>dd", label: "Birth date", text: birth_date },
];
const field = (role, tag, name, id, more) => ({ role, tag, name, id, field: id.replace("-", "_"), ...more });
const textbox = (name, more) =>
  field("textbox", "input", name, name.toLowerCase(), { type: "text", value: "", ...more });

/** The clinic's screens, as far as its recorded workflow sees them. Gives the function that opens an address. */
export function clinicScreens(origin, server, settings) {
  const session = { signedIn: false };

  function open(url, page) {
    const path = new URL(url).pathname;
    const patient = server.store.patients.find(({ id }) => id === Number(path.split("/")[2]));
    const show = (at, screen) => {
      for (const it of screen.controls) it.covered = it.name === settings.covered;
      page.show(Object.assign(screen, { url: origin + at }));
    };
    const go = (to, method = "GET", via = to) => {
      const respond = page.send({ method, url: origin + via, channel: "document", loads: "page" });
      respond?.(200);
      if (respond) open(origin + to, page);
    };
    const link = (name, href, more) => ({
      role: "link",
      tag: "a",
      name,
      href: origin + href,
      run: () => go(href),
      ...more,
    });

    if (!session.signedIn) {
      const signIn = () => {
        session.signedIn = page.values().password === "demo-pass-123";
        go("/referrals", "POST", "/login");
      };
      const submit = { role: "button", tag: "button", name: "Sign in", type: "submit", run: signIn };
      const controls = [textbox("Username"), textbox("Password", { type: "password" }), submit];
      return show("/login", { blocks: [{ role: "heading", text: "Sign in" }], controls });
    }
    if (!patient) {
      const controls = server.store.patients.map((it) => {
        const row = { MRN: it.mrn, Name: it.name, "Birth date": it.birth_date, Reason: "Blood pressure" };
        return link("Open", `/patients/${it.id}`, { container: "Referrals", slot: "Chart", row });
      });
      return show("/referrals", {
        blocks: [{ role: "heading", text: "Referrals" }],
        controls,
        shape: "tr>td>a",
      });
    }
    if (path.endsWith("/new")) return show(path, form(patient, page, link));
    const listed = server.store.encounters
      .filter((it) => it.patient_id === patient.id)
      .map(({ type, fee_cents, note }) => {
        const cells = [TYPES.find(({ code }) => code === type).label, (fee_cents / 100).toFixed(2), note];
        return { listed: true, text: cells.join("\t") };
      });
    const add = link("New encounter", `${path}/encounters/new`, {
      id: "new-encounter",
      container: "Encounters",
    });
    return show(path, { blocks: [...banner(patient), ...listed], controls: [add] });
  }

  function form(patient, page, link) {
    const screen = { blocks: banner(patient) };
    const tell = (status) => {
      const said =
        status === 201 ? { role: "message", text: settings.says ?? "Saved" } : { role: "error", text: "No." };
      screen.blocks = [...banner(patient), said];
      if (page.screen === screen) page.show(screen);
    };
    function save() {
      const values = page.values();
      const respond = page.send({ url: `${origin}/patients/${patient.id}/encounters`, values });
      if (!respond) return;
      server.save(patient, values, (status) => {
        respond(status);
        tell(status);
      });
    }
    screen.controls = [
      field("select", "select", "Type", "type", { value: "", options: TYPES }),
      textbox("Fee"),
      field("textbox", "textarea", "Note", "note", { value: "" }),
      ...(settings.required ? [textbox(settings.required, { required: true })] : []),
      field("checkbox", "input", "Send summary to referrer", "send-summary", {
        type: "checkbox",
        checked: false,
      }),
      { role: "button", tag: "button", name: "Save encounter", id: "save", type: "submit", run: save },
      link("Cancel", `/patients/${patient.id}`),
    ];
    return screen;
  }

  return { open, session };
}
