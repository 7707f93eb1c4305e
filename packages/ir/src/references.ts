import { toLocale } from "@flow/locale";
import { type Instruction, isStep, type Loop, type Outcome, type Rule, stepsOf, type When } from "./control";
import type { Computed } from "./formula";
import { fallbackProblem, type Param } from "./param";
import { ALL_OF, type Check, type Step, secretsOf, targetOf } from "./step";
import type { Target } from "./target";
import { keysIn, paramsIn } from "./uses";

/** The parts of a workflow that give names or refer to them. */
interface Workflow {
  params: Record<string, Param>;
  outputs?: Record<string, { type: string }>;
  computed?: Record<string, Computed>;
  secrets: Record<string, unknown>;
  steps: Instruction[];
  subflows?: Record<string, Instruction[]>;
  checkpoint: { checks: Check[] };
  outcomes?: Outcome[];
  rules?: Rule[];
}

type Path = (string | number)[];

/** Loops, branches and calls within each other. */
const MAX_NESTING = 8;

/** What a schema cannot say: every name refers to something, and nothing is set that no run would read. */
export function referenceProblems(workflow: Workflow): { path: Path; message: string }[] {
  return new References(workflow).problems;
}

class References {
  readonly problems: { path: Path; message: string }[] = [];
  #params = new Set<string>();
  #keys = new Set<string>();
  #earlier = new Map<string, Instruction>();
  #called = new Set<string>();
  #read = new Set<string>();
  /** For each computed value, the parameters and keys that it comes from in the end. */
  #sources = new Map<string, { params: Set<string>; keys: Set<string> }>();

  constructor(private readonly workflow: Workflow) {
    const { params, steps, checkpoint, subflows = {}, outputs = {}, outcomes = [], rules = [] } = workflow;
    for (const [name, param] of Object.entries(params)) {
      if (!param.list) this.#params.add(name);
      const problem = fallbackProblem(param);
      if (problem) this.#report(["params", name], problem);
    }
    for (const [name, it] of Object.entries(workflow.computed ?? {})) this.#computed(name, it);
    this.#list(steps, ["steps"], []);
    this.#holes(checkpoint, ["checkpoint"]);

    for (const name of Object.keys(subflows))
      if (!this.#called.has(name)) this.#report(["subflows", name], "nothing calls it");
    for (const name of Object.keys(outputs))
      if (!this.#read.has(name)) this.#report(["outputs", name], "no step reads it");
    outcomes.forEach(({ code, when }, at) => {
      if (code === "invalid_input") this.#report(["outcomes", at, "code"], "Flow gives that code itself");
      this.#standing(when, ["outcomes", at, "when"]);
    });
    rules.forEach(({ id, when, recover }, at) => {
      if (rules.findIndex((it) => it.id === id) < at)
        this.#report(["rules", at, "id"], `the id "${id}" is used twice`);
      this.#standing(when, ["rules", at, "when"]);
      const path = ["rules", at, "recover"];
      if (recover === "sign-in" && !stepsOf(workflow).some((step) => step.signIn))
        this.#report(path, 'no step is marked "signIn"');
      if (typeof recover === "string") return;
      if (recover.some((step) => step.risk === "write" || step.action === "read"))
        this.#report(path, "a recovery neither writes nor reads an output");
      this.#list(recover, path, []);
    });
  }

  #report(path: Path, message: string): void {
    this.problems.push({ path, message });
  }

  #computed(name: string, { formula, date }: Computed): void {
    const { params, computed = {} } = this.workflow;
    const path = ["computed", name];
    if (Object.hasOwn(params, name)) this.#report(path, `"${name}" already names a parameter`);
    if (date?.locale !== undefined && !toLocale(date.locale)) this.#report(path, "its locale is not known");
    const sources = { params: new Set<string>(), keys: keysIn(formula) };
    for (const used of paramsIn(formula)) {
      const earlier = this.#sources.get(used);
      if (!earlier && Object.hasOwn(computed, used))
        this.#report(path, `"${used}" must be computed before it`);
      if (params[used]?.optional) this.#report(path, `"${used}" is optional. Give it a default instead`);
      for (const it of earlier?.params ?? [used]) sources.params.add(it);
      for (const it of earlier?.keys ?? []) sources.keys.add(it);
    }
    this.#sources.set(name, sources);
  }

  /** `around` holds the ids of the loops and branches, and the names of the subflows, that the list is in. */
  #list(list: readonly Instruction[], path: Path, around: readonly string[]): void {
    if (around.length > MAX_NESTING) {
      this.#report(path, `it is nested deeper than the limit of ${MAX_NESTING}`);
      return;
    }
    list.forEach((it, index) => {
      const at = [...path, index];
      if (this.#earlier.has(it.id)) this.#report([...at, "id"], `the id "${it.id}" is used twice`);
      if (isStep(it)) this.#step(it, at);
      this.#earlier.set(it.id, it);
      if (it.action === "each") this.#loop(it, at, [...around, it.id]);
      if (it.action === "call") this.#call(it.subflow, at, around);
      if (it.action !== "branch") return;
      it.cases.forEach(({ when, steps }, nth) => {
        this.#when(when, [...at, "cases", nth, "when"]);
        this.#list(steps, [...at, "cases", nth, "steps"], [...around, it.id]);
      });
      this.#list(it.otherwise ?? [], [...at, "otherwise"], [...around, it.id]);
    });
  }

  #call(name: string, path: Path, around: readonly string[]): void {
    const { subflows = {} } = this.workflow;
    const steps = Object.hasOwn(subflows, name) ? subflows[name] : undefined;
    if (!steps) this.#report([...path, "subflow"], `no subflow is named "${name}"`);
    if (around.includes(`${name}()`)) this.#report([...path, "subflow"], `"${name}" calls itself`);
    if (!steps || this.#called.has(name)) return;
    this.#called.add(name);
    this.#list(steps, ["subflows", name], [...around, `${name}()`]);
  }

  #loop({ of, as, steps }: Loop, path: Path, around: readonly string[]): void {
    if ("list" in of && !this.workflow.params[of.list]?.list)
      this.#report([...path, "of", "list"], `no list parameter is named "${of.list}"`);
    if ("records" in of && !of.records.record?.keys.some((key) => key.id === of.take))
      this.#report([...path, "of", "take"], `the records have no key "${of.take}"`);
    if (this.#params.has(as) || Object.hasOwn(this.workflow.params, as) || this.#sources.has(as))
      this.#report([...path, "as"], `"${as}" already names a parameter`);
    this.#holes(of, [...path, "of"]);
    this.#params.add(as);
    this.#list(steps, [...path, "steps"], around);
    this.#params.delete(as);
  }

  #step(step: Step, path: Path): void {
    const report = (message: string, ...field: Path) => this.#report([...path, ...field], message);
    const { params, secrets, outputs = {} } = this.workflow;
    if (step.contract && step.risk !== "write") report("only a write has a contract", "contract");
    if (step.signIn && step.risk === "write") report("signing in is not a write", "signIn");
    if (step.optional && !targetOf(step) && step.action !== "read")
      report("only a step with a target, or a read, can be optional", "optional");
    if (step.enters && !params[step.enters]?.optional)
      report(`no optional parameter is named "${step.enters}"`, "enters");
    const { checks, replies, page, contract, subject, requests, dialogs, ...doing } = step;
    const entered = [...paramsIn({ ...doing, target: undefined })].find((name) => params[name]?.optional);
    if (entered && entered !== step.enters) report(`it enters "${entered}", which is optional`, "enters");
    if (step.asserts?.some((it) => it.outcome === "invalid_input"))
      report("Flow gives that code itself", "asserts");
    if (step.samePageAs && !this.#earlier.has(step.samePageAs))
      report(`"${step.samePageAs}" is no earlier step`, "samePageAs");
    step.holds?.forEach((id, at) => {
      if (id.startsWith(ALL_OF)) {
        const earlier = this.#earlier.get(id.slice(ALL_OF.length));
        if (!earlier || !("holds" in earlier))
          report(`"${id}" names no earlier step that holds entries`, "holds", at);
      } else if (!/^(fill|select|check)$/.test(this.#earlier.get(id)?.action ?? ""))
        report(`"${id}" is no earlier entry`, "holds", at);
    });
    for (const name of secretsOf(step)) {
      if (!Object.hasOwn(secrets, name))
        report(`no secret is named "${name}"`, step.action === "fill" ? "value" : "headers");
    }

    this.#target(targetOf(step), [...path, "target"]);
    if (step.action === "drag") this.#target(step.to, [...path, "to"]);
    if (step.action === "select") this.#keys.add(`${step.id}.code`).add(`${step.id}.label`);
    if (step.action === "upload") {
      const other = step.files.find(
        ({ param }) => params[param]?.type !== "file" && !this.#loopsOverFiles(param),
      );
      if (other) report(`"${other.param}" is not a parameter of the type "file"`, "files");
    }
    if (step.action === "request" && step.risk !== "write") report("a request is always a write", "risk");
    if (step.action === "request" && step.json && step.form)
      report('a request has "json" or "form", not both', "form");
    if (step.action === "read" && step.risk === "write") report("reading is not a write", "risk");
    if (step.action === "read" && !Object.hasOwn(outputs, step.output))
      report(`no output is named "${step.output}"`, "output");
    this.#holes(step, path);
    if (step.action !== "read") return;
    this.#read.add(step.output);
    if (!step.from.table) this.#keys.add(step.id);
    if ((outputs[step.output]?.type === "table") !== (step.from.table !== undefined))
      report('an output of the type "table" is read from a table, and no other is', "from");
  }

  #loopsOverFiles(name: string): boolean {
    const loop = [...this.#earlier.values()].findLast((it) => it.action === "each" && it.as === name);
    return (
      loop?.action === "each" && "list" in loop.of && this.workflow.params[loop.of.list]?.type === "file"
    );
  }

  #target(target: Target | undefined, path: Path): void {
    const keys = target?.record?.keys ?? [];
    if (keys.length > 0 && keys.every((key) => key.equals === undefined)) {
      this.#report([...path, "record", "keys"], 'no key has "equals", so nothing selects the record');
    }
    for (const key of keys) this.#keys.add(key.id);
  }

  /** The conditions of an outcome or a rule, which are looked for all through a run. */
  #standing(when: When, path: Path): void {
    if (when.some((it) => it.kind === "formula"))
      this.#report(path, 'a formula belongs in a branch, or in a step\'s "asserts"');
    this.#when(when, path);
  }

  #when(when: When, path: Path): void {
    when.forEach((it, at) => {
      if (it.kind === "param" && !this.#params.has(it.name))
        this.#report([...path, at, "name"], `no param is named "${it.name}"`);
    });
    this.#holes(when, path);
  }

  #holes(value: unknown, path: Path): void {
    if (typeof value !== "object" || value === null) return;
    const entries = Object.entries(value);
    const [field, name] = entries[0] ?? [];
    const known = field === "param" ? this.#params : field === "key" ? this.#keys : undefined;
    const isHole = entries.every(([it]) => it === field || it === "groups");
    // A hole stands alone in a list. Elsewhere these words may be a column or a query entry.
    if (known && isHole && typeof path.at(-1) === "number" && typeof name === "string") {
      const sources = field === "param" ? this.#sources.get(name) : undefined;
      const lacking =
        sources &&
        ([...sources.params].find((it) => !this.#params.has(it)) ??
          [...sources.keys].find((it) => !this.#keys.has(it)));
      if (lacking) this.#report(path, `"${name}" is computed from "${lacking}", which has no value here`);
      if (!sources && !known.has(name))
        this.#report([...path, field ?? ""], `no ${field} is named "${name}"`);
      return;
    }
    for (const [at, child] of entries) this.#holes(child, [...path, Array.isArray(value) ? Number(at) : at]);
  }
}
