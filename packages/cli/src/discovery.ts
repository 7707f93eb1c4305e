import { importOptional } from "@flow/runner/internal";

/** It brings the AI SDK with it, so only those who use it install it. */
export const loadDiscovery = (purpose: string) =>
  importOptional("@flow/discovery", purpose, () => import("@flow/discovery"));
