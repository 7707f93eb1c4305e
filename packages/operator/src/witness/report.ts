import { Appearance } from "@flow/ir";
import { z } from "zod";
import { MAX_OPTIONS } from "../limits";

const line = z.string().max(500);

/** What the script in the application's page sends. That page can send anything in its name. */
export const Report = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("input"), description: line, clicked: Appearance.optional() }),
  z.object({
    kind: z.literal("select"),
    label: line,
    options: z
      .array(z.object({ label: line, disabled: z.boolean(), selected: z.boolean() }))
      .max(MAX_OPTIONS),
  }),
]);
export type Report = z.infer<typeof Report>;

declare global {
  interface Window {
    /** Without a report, it only proves that the earlier ones have arrived. */
    __flowWitnessReport?: (report?: Report) => Promise<void>;
    __flowWitness?: { select?: HTMLSelectElement };
    /** Present where Flow's browser surface is on the page. */
    __flowAppearanceAt?: (hit: Element) => Appearance | undefined;
  }
}
