import { WORKFLOW_FORMAT } from "../src/internal";

const harmless = { risk: "harmless", checks: [] };

/** A fresh, valid workflow: it opens a customer's row, types a note and saves it. */
export const sampleWorkflow = () => ({
  format: WORKFLOW_FORMAT,
  name: "add-note",
  revision: 1,
  provenance: { recordedAt: "2026-07-08T10:00:00Z", by: "script" },
  params: { customer: { type: "text" }, note: { type: "text" } },
  secrets: {},
  origins: ["https://shop.example"],
  steps: [
    { id: "s1", action: "navigate", url: "https://shop.example/customers", ...harmless },
    {
      id: "s2",
      action: "click",
      target: {
        evidence: { role: "link", name: "Open" },
        record: {
          shape: "tr>td>a",
          keys: [{ id: "s2.id", kind: "identifier", slot: "td", nth: 0, equals: [{ param: "customer" }] }],
        },
      },
      ...harmless,
    },
    {
      id: "s3",
      action: "fill",
      target: { evidence: { role: "textbox", name: "Note" } },
      value: [{ param: "note" }],
      ...harmless,
    },
    {
      id: "s4",
      action: "click",
      target: { evidence: { role: "button", name: "Save" } },
      risk: "write",
      holds: ["s3"],
      checks: [{ kind: "text", role: "message", text: ["Saved for ", { key: "s2.id" }] }],
    },
  ],
  checkpoint: { checks: [] },
});
