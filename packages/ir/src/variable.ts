import { readFileSync, statSync } from "node:fs";
import { FileError } from "./json-file";

const MAX_SECRET_BYTES = 1 << 20;

/** An environment variable, or the text of the file that <name>_FILE names, as container platforms mount secrets. */
export function readVariable(name: string): string | undefined {
  const [value, path] = [process.env[name], process.env[`${name}_FILE`]];
  if (!path) return value || undefined;
  if (value) throw new FileError(`Both ${name} and ${name}_FILE are set. Set only one.`);
  try {
    if (statSync(path).size > MAX_SECRET_BYTES)
      throw Object.assign(new Error(), { code: "larger than 1 MiB" });
    const bytes = readFileSync(path);
    // Windows PowerShell writes UTF-16, and an editor ends the line.
    const text = new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? "utf-16le" : "utf-8").decode(bytes);
    return text.replace(/(\r?\n)+$/, "") || undefined;
  } catch (error) {
    // The path may be the secret itself, in the wrong variable.
    const cause = error instanceof Error && "code" in error ? error.code : "unreadable";
    throw new FileError(`Cannot read the file that ${name}_FILE names: ${cause}.`);
  }
}
