import type { Oracle, StoreView } from "@flow/ir";

/** The oracle cannot be opened or read, or lacks what a contract needs. The message holds no credentials. */
export class OracleError extends Error {
  override name = "OracleError";
}

export function messageOf(error: unknown): string {
  if (error instanceof AggregateError && error.errors.length > 0) return messageOf(error.errors[0]);
  if (!(error instanceof Error)) return String(error);
  return error.cause instanceof Error ? `${error.message}: ${messageOf(error.cause)}` : error.message;
}

/** `oracle.look`, which fails only with an OracleError and stops waiting when the signal fires. */
export function lookAt<T>(
  oracle: Oracle,
  use: (view: StoreView) => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  return ask(oracle, () => oracle.look(use, signal), signal);
}

/** The store's version, if it has one. When that cannot be read, the look that follows says why. */
export function versionOf(oracle: Oracle, signal?: AbortSignal): Promise<string | undefined> {
  return ask(oracle, async () => oracle.version?.(), signal).catch(() => undefined);
}

async function ask<T>(oracle: Oracle, question: () => Promise<T>, signal?: AbortSignal): Promise<T> {
  let stop = () => {};
  try {
    signal?.throwIfAborted();
    return await new Promise<T>((resolve, reject) => {
      stop = () => reject(signal?.reason);
      signal?.addEventListener("abort", stop);
      question().then(resolve, reject);
    });
  } catch (error) {
    if (error instanceof OracleError) throw error;
    throw new OracleError(`Cannot read ${oracle.name}: ${messageOf(error)}`);
  } finally {
    signal?.removeEventListener("abort", stop);
  }
}
