import { readJsonFile } from "@flow/ir/internal/files";
import { messageOf } from "@flow/ir/internal/text";
import { setLexicon, type Words } from "@flow/locale";
import { z } from "zod";
import { UsageError } from "./terminal";

/** Adds the user's words to the lexicon, for every verb. */
export async function addWords(path: string): Promise<void> {
  const words = z.custom<Words>().parse(await readJsonFile(path, "lexicon"));
  try {
    setLexicon({ words });
  } catch (cause) {
    throw new UsageError(`Cannot use the lexicon ${path}: ${messageOf(cause)}`);
  }
}
