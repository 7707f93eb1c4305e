import { closureOf, listPackages } from "../packages.mjs";

/** What an install from git can import: the command's own libraries, and its optional ones. */
export function gitLibraries() {
  const { own } = closureOf("@flow/cli");
  const peers = own.flatMap(({ manifest }) => Object.keys(manifest.peerDependencies ?? {}));
  const names = [...own.map(({ manifest }) => manifest.name), ...peers];
  return listPackages()
    .filter(({ manifest, entries }) => entries.length > 0 && names.includes(manifest.name))
    .map(({ manifest: { name, version }, entries }) => {
      const folder = name.replace("@flow/", "");
      const files = entries.map(({ specifier, source }) => {
        const path = specifier.slice(name.length);
        return { source, path: `.${path}`, file: path.slice(1) || "index" };
      });
      const exports = Object.fromEntries(files.map(({ path, file }) => [path, `./${file}.js`]));
      return { folder, files, manifest: { name, version, type: "module", exports } };
    });
}

/** What the root must depend on. npm links each library into the user's own node_modules. */
export function gitDependencies() {
  const links = gitLibraries().map(({ manifest, folder }) => [manifest.name, `file:dist/${folder}`]);
  return { ...closureOf("@flow/cli").others, ...Object.fromEntries(links) };
}
