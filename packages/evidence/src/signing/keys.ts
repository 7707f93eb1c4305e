import {
  createPrivateKey,
  createPublicKey,
  generateKeyPairSync,
  type KeyObject,
  sign,
  verify,
} from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { FileError } from "@flow/ir/files";
import { messageOf } from "@flow/ir/internal/text";

/** What is signed says what it is, so that no signature passes for one of the other kind. */
type Signed = "run" | "bundle";

const messageFor = (kind: Signed, digest: string) => Buffer.from(`flow ${kind} ${digest}`);

export const signatureOf = (kind: Signed, digest: string, key: KeyObject) =>
  sign(null, messageFor(kind, digest), key).toString("base64");

export const isSignedBy = (kind: Signed, digest: string, signature: string | undefined, key: KeyObject) =>
  signature !== undefined && verify(null, messageFor(kind, digest), key, Buffer.from(signature, "base64"));

/** Reads an Ed25519 key in PEM. A private key's file gives its public key too. */
export function readKey(path: string, kind: "private" | "public"): KeyObject {
  if (!existsSync(path)) throw new FileError(`There is no key at ${path}.`);
  try {
    const key = (kind === "private" ? createPrivateKey : createPublicKey)(readFileSync(path));
    if (key.asymmetricKeyType === "ed25519") return key;
  } catch {
    // OpenSSL's own message names no cause that a user could act on.
  }
  throw new FileError(
    `${path} is no ${kind} Ed25519 key in PEM, without a passphrase. flow keygen makes one.`,
  );
}

/** Writes a new private key, and its public key beside it, whose path it gives. */
export function writeKeyPair(path: string): string {
  const publicPath = `${path.replace(/\.(pem|key)$/, "")}.pub`;
  if (existsSync(path)) throw new FileError(`${path} already exists, and Flow overwrites nothing.`);
  const { privateKey, publicKey } = generateKeyPairSync("ed25519");
  try {
    writeFileSync(publicPath, publicKey.export({ type: "spki", format: "pem" }), { flag: "wx", flush: true });
    writeFileSync(path, privateKey.export({ type: "pkcs8", format: "pem" }), {
      flag: "wx",
      mode: 0o600,
      flush: true,
    });
  } catch (error) {
    throw new FileError(`Cannot write the keys: ${messageOf(error)}`);
  }
  return publicPath;
}
