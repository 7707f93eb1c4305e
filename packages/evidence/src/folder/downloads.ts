import { existsSync, mkdirSync } from "node:fs";
import { parse, resolve, win32 } from "node:path";
import type { Redactor } from "../redact/redactor";
import type { Disk } from "./disk";

/** At four bytes a character, a name stays within the 255 that file systems allow. */
const MAX_STEM = 50;
const MAX_EXTENSION = 10;

/** Gives a free path for each download. The server chooses the name, so little of it is trusted. */
export function downloadPaths(disk: Disk, redactor: Redactor): (suggested: string) => string {
  const folder = resolve(disk.dir, "downloads");
  const given = new Set<string>();
  const tidy = (text: string, length: number) =>
    [...text.replace(/[\p{C}<>:"|?*]/gu, "_")].slice(0, length).join("");
  return (suggested) => {
    disk.attempt("downloads", () => mkdirSync(folder, { recursive: true, mode: 0o700 }));
    const { name, ext } = parse(win32.basename(suggested));
    const stem = tidy(redactor.text(name).replace(/^\.+/, ""), MAX_STEM) || "download";
    const extension = tidy(redactor.text(suggested).endsWith(ext) ? ext : "", MAX_EXTENSION);
    for (let copy = 1; ; copy++) {
      const path = resolve(folder, `${stem}${copy > 1 ? `-${copy}` : ""}${extension}`);
      if (given.has(path) || existsSync(path)) continue;
      given.add(path);
      return path;
    }
  };
}
