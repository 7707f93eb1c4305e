import { hash } from "node:crypto";

const MAX_LENGTH = 64;

/** Model providers take only these characters in the name of a tool or of its argument. */
const asciiName = (name: string) =>
  name.replace(/[^\w-]/gu, (it) => (it === "." ? "_" : `u${it.codePointAt(0)?.toString(16)}`));

export const toolName = (name: string) => asciiName(name).slice(0, MAX_LENGTH);

/** Each parameter by the name of its argument. One that had to change ends in a digest, so that no two come out alike. */
export function argumentNames(params: readonly string[]): Map<string, string> {
  return new Map(
    params.map((name) => {
      if (/^[\w-]{1,64}$/.test(name)) return [name, name];
      const readable = name.normalize("NFKD").replace(/[^\w-]/g, "");
      return [`${readable.slice(0, MAX_LENGTH - 9) || "param"}_${hash("sha256", name).slice(0, 8)}`, name];
    }),
  );
}
