import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import {
  describeContract,
  judgeEffect,
  learnContract,
  parseScope,
  takeBaseline,
} from "@flow/effect-verifier";
import { Contract, Noise, type Oracle } from "@flow/ir";
import { contractHoles } from "@flow/ir/internal";
import { DEFAULT_TIMEOUT_MS } from "@flow/replayer/internal";
import { withOracle } from "@flow/runner/internal";
import { z } from "zod";
import type { Pairs } from "../arguments";
import { EXIT, print, printJson, tell, UsageError } from "../terminal";

const Learned = z.strictObject({ format: z.literal(1), contract: Contract, noise: Noise.optional() });

interface Options {
  oracle?: string[];
  param?: Pairs;
  timeout?: number;
  json?: boolean;
}

const waitOf = ({ timeout }: Options) => (timeout === undefined ? DEFAULT_TIMEOUT_MS : timeout * 1000);

function withStore<Result>(options: Options, use: (oracle: Oracle) => Promise<Result>): Promise<Result> {
  return withOracle(options, (oracle) =>
    oracle ? use(oracle) : Promise.reject(new UsageError("Name the system of record with --oracle.")),
  );
}

/** Runs a command without a shell, and gives its exit code or its signal. What it prints goes to stderr. */
async function run([program = "", ...args]: readonly string[]): Promise<number | string> {
  const child = spawn(program, args, { stdio: ["inherit", 2, "inherit"] });
  const [code, signal] = await once(child, "exit").catch((error: Error) =>
    Promise.reject(new UsageError(`Cannot run ${program}: ${error.message}`)),
  );
  return code ?? signal;
}

export async function learnCommand(command: string[], options: Options & { out?: string }): Promise<number> {
  const { out, json, param: params } = options;
  if (out !== undefined && existsSync(out))
    throw new UsageError(`${out} already exists, and Flow overwrites nothing. Name a new file.`);
  const act = async () => {
    const ending = await run(command);
    if (ending !== 0)
      throw new UsageError(`The command ended with ${ending}. A contract is learned only from a good run.`);
  };
  const { notes, ...learned } = await withStore(options, (oracle) =>
    learnContract(oracle, act, { params, waitMs: waitOf(options) }),
  );
  const file = { format: 1, ...learned };
  if (out !== undefined) {
    await mkdir(dirname(out), { recursive: true });
    await writeFile(out, `${JSON.stringify(file, null, 2)}\n`, { flag: "wx" });
  }
  const isPrinted = json || out === undefined;
  if (isPrinted) printJson(file);
  const review = notes.length > 0 ? ["", "To review:", ...notes.map((note) => `  ${note}`)] : [];
  (isPrinted ? tell : print)(
    [...describeContract(learned.contract), ...review, ...(out ? ["", `Wrote ${out}.`] : [])].join("\n"),
  );
  return 0;
}

/** What `learn` wrote, or a contract alone. */
async function readContract(path: string): Promise<{ contract: Contract; noise?: Noise }> {
  const json: unknown = await readFile(path, "utf8")
    .then(JSON.parse)
    .catch((error: Error) =>
      Promise.reject(new UsageError(`Cannot read the contract ${path}: ${error.message}`)),
    );
  const isBare = typeof json === "object" && json !== null && "changes" in json;
  const parsed = Learned.safeParse(isBare ? { format: 1, contract: json } : json);
  if (!parsed.success) throw new UsageError(`${path} is no contract.\n${z.prettifyError(parsed.error)}`);
  return parsed.data;
}

export async function checkCommand(
  path: string,
  command: string[],
  options: Options & { scope?: string },
): Promise<number> {
  const { contract, noise } = await readContract(path);
  const { param: params = {}, json } = options;
  const names = contractHoles(contract).flatMap((hole) =>
    typeof hole === "string" ? [] : ["param" in hole ? hole.param : hole.key],
  );
  const lacking = names.filter((name) => !Object.hasOwn(params, name));
  if (lacking.length > 0)
    throw new UsageError(`The contract needs ${lacking.map((name) => `--param ${name}=…`).join(" ")}`);
  const scope = options.scope === undefined ? undefined : parseScope(options.scope);
  return withStore(options, async (oracle) => {
    const baseline = await takeBaseline(oracle, contract, {
      bindings: { params, keys: params },
      noise,
      scope,
    });
    // What the command says of itself is no evidence.
    const ending = await run(command);
    const effect = await judgeEffect(baseline, { waitMs: waitOf(options) });
    if (json) printJson({ ...effect, commandEnded: ending });
    (json ? tell : print)(
      [
        `${effect.verdict}: ${effect.reason}`,
        ...(ending === 0 ? [] : [`The command ended with ${ending}.`]),
        ...(effect.notCovered.length > 0 ? [`Not covered: ${effect.notCovered.join("; ")}.`] : []),
      ].join("\n  "),
    );
    if (effect.verdict === "confirmed") return EXIT.verified;
    return effect.verdict === "refuted" && effect.unchanged && !effect.scoped
      ? EXIT.halted
      : EXIT["needs-review"];
  });
}
