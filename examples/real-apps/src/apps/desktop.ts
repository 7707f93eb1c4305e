import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import getPort from "get-port";
import Database from "libsql";
import { seedFile } from "../paths";
import { run } from "../processes";
import type { Recipe } from "../recipe";

/** VNC reads eight characters of a password. */
const PASSWORD = "demopass";

const PATIENTS = `CREATE TABLE patient (id INTEGER PRIMARY KEY, name, dob, note);
  INSERT INTO patient (name, dob, note)
  VALUES ('John Smith', '1970-01-02', ''), ('John Smith', '1970-02-01', ''), ('Jon Smyth', '1970-01-02', '')`;

/** DB Browser for SQLite, a Qt program, on a VNC desktop that noVNC draws into a canvas. */
export const desktop: Recipe = {
  packages: [
    "tigervnc-standalone-server",
    "tigervnc-tools",
    "novnc",
    "websockify",
    "sqlitebrowser",
    "openbox",
    "x11-utils",
  ],
  startPath: `/vnc.html?autoconnect=1&password=${PASSWORD}`,
  store: { kind: "sqlite", path: "clinic.db" },
  async seed(dir) {
    const db = new Database(join(dir, "clinic.db"));
    db.exec(PATIENTS);
    db.close();
    const settings = join(dir, ".config/sqlitebrowser");
    await mkdir(settings, { recursive: true });
    await writeFile(join(settings, "sqlitebrowser.conf"), "[checkversion]\nenabled=false\n");
    await run("sh", ["-c", `echo ${PASSWORD} | tigervncpasswd -f > vnc-password`], { cwd: dir });
  },
  async servers(dir, port) {
    const vnc = await getPort({ host: "127.0.0.1", exclude: [port] });
    const env = { HOME: dir, XDG_RUNTIME_DIR: dir, XDG_CONFIG_HOME: join(dir, ".config") };
    return [{ port, env, command: ["sh", seedFile("desktop-session.sh"), String(vnc), String(port)] }];
  },
};
