import { RunError } from "@flow/runner";
import { reveal } from "@flow/runner/network";
import { isToken } from "@flow/ui";
import type { ServiceOptions } from "./options";
import { ROLES, type Role } from "./vocabulary";

/** Whoever holds a token. */
export interface Actor {
  name: string;
  roles: readonly Role[];
}

/** Where others can reach the port, a shorter token could be guessed. */
const MIN_EXPOSED_LENGTH = 16;

export const has = ({ roles }: Actor, ...wanted: readonly Role[]) =>
  wanted.some((role) => roles.includes(role));

/** A caller sees only the runs that it started. */
export const seesAll = (actor: Actor) => has(actor, "approver", "operator", "viewer");

/** Gives the function that says whose a token is. */
export function actorsOf({ token, tokens = {} }: ServiceOptions, isExposed: boolean) {
  const all = [
    ...(token ? [{ name: "FLOW_SERVE_TOKEN", roles: ROLES, token }] : []),
    ...Object.entries(tokens).map(([name, it]) => ({ name, roles: it.roles, token: reveal(it.token) })),
  ];
  if (all.length === 0)
    throw new RunError(
      "The service needs a token. Set FLOW_SERVE_TOKEN, or name tokens in the configuration.",
    );
  for (const { name, token } of all) {
    if (!/^[\x21-\x7e]+$/.test(token))
      throw new RunError(`The token of ${name} must be printable ASCII characters, with no space.`);
    if (isExposed && token.length < MIN_EXPOSED_LENGTH)
      throw new RunError(
        `Beyond loopback, the token of ${name} needs at least ${MIN_EXPOSED_LENGTH} characters.`,
      );
    const twin = all.find((it) => it.token === token && it.name !== name);
    if (twin)
      throw new RunError(`${name} and ${twin.name} have the same token, so nobody could say who acted.`);
  }
  return (given: string): Actor | undefined => {
    const found = all.find((it) => isToken(given, it.token));
    return found && { name: found.name, roles: found.roles };
  };
}
