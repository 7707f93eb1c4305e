import { readFile, rm } from "node:fs/promises";
import { messageOf } from "@flow/ir/internal/text";
import type { z } from "zod";
import { RunError } from "../errors";
import { appendSynced } from "../state";

/** A file of JSON lines that only its owner can read. */
export class Ledger<Line> {
  #writing: Promise<unknown> = Promise.resolve();

  constructor(
    readonly path: string,
    private readonly schema: z.ZodType<Line>,
  ) {}

  async read(): Promise<Line[]> {
    const text = await readFile(this.path, "utf8").catch((error) => {
      if (error.code === "ENOENT") return "";
      throw new RunError(`Cannot read ${this.path}: ${messageOf(error)}`);
    });
    return text.split("\n").flatMap((line) => {
      try {
        return [this.schema.parse(JSON.parse(line))];
      } catch (error) {
        // A line that a crash tore was never relied on.
        if (error instanceof SyntaxError) return [];
        throw new RunError(`${this.path} holds a line that this Flow cannot read.`);
      }
    });
  }

  /** Once this resolves, the lines survive a power cut. Each starts with its line end, which closes a torn one. */
  append(lines: readonly Line[]): Promise<void> {
    const text = lines.map((line) => `\n${JSON.stringify(line)}`).join("");
    const written = this.#writing.then(() => appendSynced(this.path, text));
    this.#writing = written.catch(() => {});
    return written;
  }

  remove(): Promise<void> {
    const removed = this.#writing.then(() => rm(this.path, { force: true }));
    this.#writing = removed.catch(() => {});
    return removed;
  }
}
