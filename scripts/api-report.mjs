import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { listPackages, ROOT } from "./packages.mjs";
import { fail } from "./setup.mjs";
import { typeWriter } from "./type-text.mjs";

const REPORT = join(ROOT, "docs/api-report.md");

const entries = listPackages().flatMap((it) => it.entries);
const { config } = ts.readConfigFile(join(ROOT, "tsconfig.json"), ts.sys.readFile);
const { options } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT);
const program = ts.createProgram(
  entries.map((it) => it.source),
  options,
);
const checker = program.getTypeChecker();
const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed });

/** @param {string} source */
function exportsOf(source) {
  const file = program.getSourceFile(source);
  const module = (file && checker.getSymbolAtLocation(file)) ?? fail(`${source} is not a module.`);
  return checker
    .getExportsOfModule(module)
    .map((it) => ({
      name: it.name,
      symbol: it.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(it) : it,
      typeOnly: it.declarations?.some(ts.isTypeOnlyImportOrExportDeclaration),
    }))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** @param {ts.Node} node */
const isInferred = (node) =>
  ts.isTypeAliasDeclaration(node)
    ? /\b(typeof|z\.infer)\b/.test(node.type.getText())
    : ts.isInterfaceDeclaration(node) && /\bextends z\.infer\b/.test(node.getText());

const types = typeWriter(
  checker,
  new Map(
    entries
      .flatMap(({ source }) => exportsOf(source))
      .filter(({ symbol }) => symbol.declarations?.some(isInferred))
      .map(({ name, symbol }) => /** @type {const} */ ([checker.getDeclaredTypeOfSymbol(symbol), name]))
      .filter(([type]) => type.flags & ts.TypeFlags.StructuredType),
  ),
);

/** @param {string[]} lines */
const braced = (lines) => `{\n${lines.map((line) => `    ${line};\n`).join("")}}`;

/**
 * @param {string} name
 * @param {ts.Symbol} symbol
 * @param {ts.ClassDeclaration} node
 */
function classText(name, symbol, node) {
  const constructors = checker.getTypeOfSymbol(symbol).getConstructSignatures();
  const members = checker
    .getDeclaredTypeOfSymbol(symbol)
    .getProperties()
    .filter(({ name, valueDeclaration: at }) => {
      const hidden = at && ts.getCombinedModifierFlags(at) & ts.ModifierFlags.NonPublicAccessibilityModifier;
      return at?.getSourceFile() === node.getSourceFile() && !hidden && !name.startsWith("#");
    });
  const heritage = node.heritageClauses?.map((it) => ` ${it.getText()}`).join("") ?? "";
  const lines = [
    ...constructors.slice(0, 1).map((it) => `new ${types.signature(it)}`),
    ...members.map((it) => types.member(it)),
  ];
  return `class ${name}${heritage} ${braced(lines)}`;
}

/**
 * A type that is inferred from a value says nothing as it is written, so it is spelled out.
 * @param {ts.Type} type
 */
function inferredText(type) {
  if (type.isUnion()) return ["", ...types.alternatives(type)].join("\n    | ");
  return ` ${types.isAnonymous(type) || type.isClassOrInterface() ? braced(types.members(type)) : types.spell(type)}`;
}

/**
 * @param {string} name
 * @param {ts.Symbol} symbol
 * @param {ts.Declaration} node
 */
function declarationText(name, symbol, node) {
  if (ts.isClassDeclaration(node)) return classText(name, symbol, node);
  if (isInferred(node)) return `type ${name} =${inferredText(checker.getDeclaredTypeOfSymbol(symbol))};`;
  if (ts.isTypeAliasDeclaration(node) || ts.isInterfaceDeclaration(node))
    return printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()).replace(/^export /, "");

  const type = checker.getTypeOfSymbol(symbol);
  const calls = type.getCallSignatures();
  if (calls.length > 0) return calls.map((it) => `function ${name}${types.signature(it)};`).join("\n");
  const output = type.getProperty("_zod") && type.getProperty("_output");
  if (!output) return `const ${name}: ${types.write(type)};`;
  const hasOwnType = symbol.flags & (ts.SymbolFlags.TypeAlias | ts.SymbolFlags.Interface);
  return `const ${name}: ZodType<${hasOwnType ? name : types.write(checker.getTypeOfSymbol(output))}>;`;
}

/** @param {(typeof entries)[number]} entry */
function section({ specifier, source }) {
  const texts = exportsOf(source).flatMap(({ name, symbol, typeOnly }) => {
    const nodes = symbol.declarations ?? fail(`${specifier} exports ${name}, which is not declared.`);
    const shown = nodes.filter((node) => !(typeOnly && ts.isVariableDeclaration(node)));
    return [...new Set(shown.map((node) => declarationText(name, symbol, node)))];
  });
  return `## ${specifier}\n\n\`\`\`ts\n${texts.join("\n")}\n\`\`\`\n`;
}

const internal = entries.filter((it) => it.specifier.includes("/internal"));
const offered = entries.filter((it) => !internal.includes(it));
/** @param {typeof entries} some */
const count = (some) => some.flatMap(({ source }) => exportsOf(source)).length;

const introduction = `# API report

The ${count(offered)} public exports of all packages. \`npm run api\` writes this page from the source, and CI fails when the two differ.
Another ${count(internal)} are under \`/internal\`, for Flow's own packages: any release may change those.
`;
const report = [introduction, ...offered.map(section)].join("\n");
if (!process.argv.includes("--check")) writeFileSync(REPORT, report);
else if (!existsSync(REPORT) || readFileSync(REPORT, "utf8").replaceAll("\r\n", "\n") !== report)
  fail(
    "The exports differ from docs/api-report.md. If that is meant, run `npm run api` and commit the page.",
  );
