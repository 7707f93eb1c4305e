import { edit } from "@flow/compiler";
import type { Workflow } from "@flow/ir";

/** The same write through the clinic's API, once the patient has been picked on the screen. */
export function throughApi(workflow: Workflow): Workflow {
  const [origin = ""] = workflow.origins;
  const given = (param: string) => [{ param }];
  return edit(workflow)
    .request(["s6", "s11"], {
      method: "POST",
      url: `${origin}/api/encounters`,
      headers: { authorization: { secret: "API_TOKEN", prefix: "Bearer " } },
      json: {
        mrn: given("mrn"),
        type: given("type"),
        fee: { number: given("fee") },
        note: given("note"),
        send_summary: true,
      },
    })
    .set({ secrets: { ...workflow.secrets, API_TOKEN: { origins: [origin] } } })
    .done();
}
