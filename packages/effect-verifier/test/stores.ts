import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import Database from "libsql";
import { onTestFinished } from "vitest";
import { sqliteOracle } from "../src/sqlite";

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "flow-effects-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function sqliteStore(schema, { journal = "wal" } = {}) {
  const path = join(scratchFolder(), "store #1?.db");
  const db = new Database(path);
  db.exec(`PRAGMA journal_mode = ${journal}; PRAGMA synchronous = off; PRAGMA foreign_keys = off; ${schema}`);
  const oracle = await sqliteOracle(path);
  onTestFinished(async () => {
    await oracle.close();
    db.close();
  });
  return { db, oracle, path };
}

/** `answer` gets the URL and the request, and returns `{ status?, headers?, body }`. */
export async function serve(answer) {
  const requests = [];
  const server = createServer(async (request, response) => {
    requests.push(request);
    request.body = await text(request);
    const { status = 200, headers, body } = answer(new URL(request.url, url), request);
    response.writeHead(status, headers).end(typeof body === "string" ? body : JSON.stringify(body));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const url = `http://127.0.0.1:${server.address().port}`;
  const stop = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  onTestFinished(stop);
  return { url, requests, stop };
}

export function readAll(oracle, name, filter?) {
  return oracle.look(async (view) => {
    const rows = [];
    for await (const batch of view.read(
      view.tables.find((table) => table.name === name),
      filter,
    ))
      rows.push(...batch);
    return rows;
  });
}
