import type { Verb } from "./shared";

/** The verbs for running unattended. */
export function declareServing(verb: Verb): void {
  verb(
    "keygen <file>",
    "Make a pair of Ed25519 keys, for signing runs and bundles.",
    "flow keygen flow.key",
  ).action(async (path) => {
    process.exitCode = (await import("../commands/sign")).keygenCommand(path);
  });

  verb("sign <bundle>", "Sign a bundle as it is now.", "flow sign bundles/encounter --key flow.key")
    .requiredOption("--key <file>", "the private key")
    .action(async (bundle, options) => {
      process.exitCode = await (await import("../commands/sign")).signCommand(bundle, options);
    });
}
