import { readKey, signBundle, writeKeyPair } from "@flow/evidence";
import { print } from "../terminal";

export function keygenCommand(path: string): number {
  print(`Keep ${path} to yourself. Give ${writeKeyPair(path)} to whoever verifies.`);
  return 0;
}

export async function signCommand(bundle: string, { key }: { key: string }): Promise<number> {
  await signBundle(bundle, readKey(key, "private"));
  print(`Signed ${bundle}.`);
  return 0;
}
