import type { Uses } from "../context";
import { type Halt, halt, messageOf } from "../halt";
import { isMailbox } from "../inputs";

export async function codeOf(
  { secrets, clock, options: { codes } }: Uses<"secrets" | "clock" | "options">,
  { totp, digits = 6 }: { totp: string; digits?: number },
): Promise<string | Halt> {
  const secret = secrets.get(totp) ?? "";
  try {
    if (isMailbox(secret)) {
      if (!codes) throw new Error("This run has no way to read a mailbox.");
      return await codes.fromMail(secret, digits);
    }
    const { TOTP } = await import("otpauth");
    return new TOTP({ secret, digits }).generate({
      timestamp: (await codes?.momentFor(secret)) ?? clock.now(),
    });
  } catch (error) {
    return halt("wrong-input", "a one-time code", messageOf(error), `Check the secret ${totp}.`);
  }
}
