import { hash } from "node:crypto";
import { join } from "node:path";
import type { Param, Workflow } from "@flow/ir";
import { mayBeLeftOut } from "@flow/ir/internal";
import { paramChecker } from "@flow/replayer/internal";
import { z } from "zod";
import { type FieldProblem, invalid } from "./refusal";

/** A caller sends a file's content. A path would let it upload any file of the service's machine. */
const Upload = z.strictObject({
  name: z
    .string()
    // biome-ignore lint/suspicious/noControlCharactersInRegex: no file's name may hold one
    .regex(/^(?!\.\.?$)[^/\\:\x00-\x1f]+$/)
    .refine((name) => Buffer.byteLength(name) <= 200),
  base64: z.base64(),
});

/** JSON's numbers keep fifteen digits. A longer one has been rounded by the time it is seen. */
const Exact = z.number().refine((it) => String(it).replace(/\D/g, "").replace(/^0+/, "").length <= 15);

const VALUES = {
  text: z.string(),
  number: z.union([Exact, z.string()]),
  email: z.string().meta({ format: "email" }),
  date: z.string().meta({ format: "date" }),
  file: Upload,
} satisfies Record<Param["type"], z.ZodType>;

const EXPECTED: Record<Param["type"], string> = {
  text: "a string",
  number: "a number of up to 15 digits, or a string that holds one",
  email: "a string",
  date: "a string such as 2026-07-08",
  file: '{ "name", "base64" }, with a name that holds no folder',
};

/** A call's values, checked. */
export interface Call {
  /** Equal for two calls that ask for the same. */
  fingerprint: string;
  /** The parameters and files of a run whose files stand in this folder. */
  placed(dir: string): { params: Record<string, string | string[]>; files: Map<string, Buffer> };
}

export interface ParamReader {
  paramSchema: z.ZodType;
  /** It refuses wrong values, each by its name. */
  read(params: Readonly<Record<string, unknown>>): Call;
}

export function paramReader(workflow: Workflow): ParamReader {
  const check = paramChecker(workflow);
  const shape = Object.entries(workflow.params).map(([name, param]) => {
    const one = param.list ? z.array(VALUES[param.type]) : VALUES[param.type];
    const described = param.description ? one.meta({ description: param.description }) : one;
    return [name, mayBeLeftOut(param) ? described.nullish() : described] as const;
  });

  function read(all: Readonly<Record<string, unknown>>): Call {
    const given = Object.entries(all).filter(([, value]) => value !== null);
    const misshapen = shape.flatMap(([field, schema]): FieldProblem[] => {
      const param = workflow.params[field];
      if (!param || (all[field] ?? undefined) === undefined || schema.safeParse(all[field]).success)
        return [];
      return [
        {
          field,
          detail: `The parameter ${field} must be ${param.list ? "a list, each " : ""}${EXPECTED[param.type]}.`,
        },
      ];
    });

    function placed(dir: string) {
      const files = new Map<string, Buffer>();
      const textOf = (value: unknown): string => {
        const upload = Upload.safeParse(value).data;
        if (!upload) return typeof value === "object" ? "" : String(value);
        const path = join(dir, String(files.size), upload.name);
        files.set(path, Buffer.from(upload.base64, "base64"));
        return path;
      };
      const sorted = given.toSorted(([a], [b]) => (a < b ? -1 : 1));
      const values = sorted.map(
        ([name, it]) => [name, Array.isArray(it) ? it.map(textOf) : textOf(it)] as const,
      );
      const names = Object.keys(workflow.params);
      return {
        params: Object.fromEntries(values.toSorted(([a], [b]) => names.indexOf(a) - names.indexOf(b))),
        files,
      };
    }

    const { params, files } = placed("");
    const others = check(params).filter(({ name }) => !misshapen.some(({ field }) => field === name));
    const problems = [...misshapen, ...others.map(({ name, message }) => ({ field: name, detail: message }))];
    if (problems.length > 0) throw invalid(problems);
    const contents = [...files.values()].map((bytes) => hash("sha256", bytes));
    return { fingerprint: hash("sha256", JSON.stringify([Object.entries(params).sort(), contents])), placed };
  }

  return { paramSchema: z.strictObject(Object.fromEntries(shape)), read };
}
