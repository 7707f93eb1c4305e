import { RECORDING_FORMAT, SECRET_MARK } from "@flow/ir/internal";

const SITE = "https://shop.example";

const recordedControl = (role, name, { sight, ...more } = {}) => ({
  node: `${role} ${name}`,
  sight: { role, name, ...sight },
  siblings: [],
  lookalikes: [],
  ...more,
});

/** A page as the recorder saw it. Each line is `role: text`. */
export const view = (path, controls, ...lines) => ({
  url: SITE + path,
  controls,
  blocks: lines.map((line) => line.split(/: (.*)/)).map(([role, text]) => ({ role, text, place: role })),
});

export const request = (method, path, more) => ({
  method,
  url: SITE + path,
  answer: 200,
  after: 0,
  carries: [],
  ...more,
});

export const click = (name, requests = [], more = {}) => ({
  action: "click",
  target: recordedControl("button", name, more),
  requests,
});

export const fill = (name, text) => ({
  action: "fill",
  target: recordedControl("textbox", name),
  text,
  previous: "",
});

export const password = (name, secretId, secret = "password") => ({
  ...fill(name, SECRET_MARK),
  secret,
  secretId,
});

/** A click on "Open" in the first of these rows, each an object of its columns. */
export function openRow(...rows) {
  const [fields, ...neighbours] = rows.map((row) =>
    Object.entries(row).map(([label, text]) => ({ label, text, slot: label })),
  );
  return {
    action: "click",
    target: recordedControl("link", "Open", { record: { shape: "tr>td>a", fields, neighbours } }),
  };
}

/** A recording from views and steps in the order in which they were seen. It starts and ends with a view. */
export function recordingOf(...items) {
  let [before] = items;
  const common = { window: 0, requests: [], dialogs: [] };
  const steps = [{ action: "navigate", url: before.url, ...common }];
  for (const item of items) {
    if ("action" in item) steps.push({ ...common, before, ...item });
    else before = item;
  }
  const end = { window: 0, settled: before, later: before };
  return { format: RECORDING_FORMAT, recordedAt: "2026-07-08T10:00:00Z", by: "script", steps, end };
}

/** Opens a customer, types a note and saves it. */
export const addNote = ({ name = "Ann Lee", number = "C-1041", note = "Call back" } = {}) =>
  recordingOf(
    view("/customers", ["Open"], "heading: Customers"),
    openRow(
      { Name: name, Number: number, Status: "Active" },
      { Name: "Joan Park", Number: "X-77", Status: "Closed" },
    ),
    view(`/customers/${number}`, ["Note", "Save"], `heading: ${name} (${number})`),
    fill("Note", note),
    click("Save", [request("POST", `/customers/${number}/notes`, { carries: [2] })]),
    view(
      `/customers/${number}`,
      ["Note", "Save"],
      `heading: ${name} (${number})`,
      `message: Note saved for ${name} at 10:42`,
    ),
  );
