import { lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Shot } from "../folder/formats";
import { flagsOf, isTrouble } from "./flags";
import { html } from "./html";
import type { Content } from "./parts";
import type { Turn } from "./turns";

/** As base64 this makes a report of 16 MiB, which still opens at once and passes most mail servers. */
const EMBEDDED_BYTES = 12 * 2 ** 20;

const CAPTIONS = { before: "Before", after: "After", stop: "Where the run stopped" };

/** The screenshots that the report has room for, as URLs. Stops and trouble come first, then writes. */
export function embedPictures(turns: readonly Turn[], dir: string): Map<Shot, string> {
  const rank = (turn: Turn, shot: Shot) =>
    shot.moment === "stop" ? 0 : flagsOf(turn).some(isTrouble) ? 1 : turn.start?.write ? 2 : 3;
  const ranked = turns.flatMap((turn) => turn.shots.map((shot) => ({ shot, rank: rank(turn, shot) })));
  const embedded = new Map<Shot, string>();
  let room = EMBEDDED_BYTES;
  for (const { shot } of ranked.sort((a, b) => a.rank - b.rank)) {
    const path = join(dir, shot.file);
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (!stats?.isFile() || stats.size > room) continue;
    room -= stats.size;
    embedded.set(
      shot,
      `data:image/${path.endsWith(".png") ? "png" : "jpeg"};base64,${readFileSync(path, "base64")}`,
    );
  }
  return embedded;
}

export function picture(shot: Shot, url: string | undefined): Content {
  const caption = CAPTIONS[shot.moment];
  if (!url) return html`<p>${caption}: <a href="${shot.file}">${shot.file}</a>, beside this report.</p>`;
  const [x, y, width, height] = shot.target?.map((share) => `${(share * 100).toFixed(2)}%`) ?? [];
  const frame = (kind: string) =>
    html`<rect class="${kind}" x="${x}" y="${y}" width="${width}" height="${height}" rx="3"/>`;
  const mark = shot.target && html`<svg aria-hidden="true">${frame("halo")}${frame("target")}</svg>`;
  return html`<figure><div class="picture"><img alt="Screenshot: ${caption}" src="${url}">${mark}</div>
<figcaption><span>${caption}${mark && ", with the target marked"}</span><label><input type="checkbox"> Enlarge</label></figcaption></figure>`;
}
