import { aim } from "./aim";
import { find } from "./find";
import { readBlocks } from "./view";

const ROW = '<tr><td>Jane Sample<td><b>1</b><td><a href="#1">Open</a>';
const SAMPLE = `<div class="page" style="font-family: system-ui, sans-serif"><h1>Title</h1>
<form><label>Name <input></label><select><option>One</select><button>Save</button></form>
<table><thead><tr><th>Name<th>Id<th></thead>${ROW}${ROW}</table></div>`;

/**
 * A process loads its fonts and compiles this script at their first use, which would else be in the first steps.
 * Only the empty document of a new page is used for that.
 */
export function warmUp(): void {
  if (location.href !== "about:blank" || document.body.hasChildNodes()) return;
  document.body.innerHTML = SAMPLE;
  for (const role of ["link", "textbox"]) find({ window: 0, role });
  readBlocks();
  for (const link of document.links) aim(link);
  document.body.replaceChildren();
}
