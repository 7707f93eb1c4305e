import { expect, test } from "vitest";
import { timesEmbedded } from "./text";

test.for([
  ["<p>Ren&eacute; M&uuml;ller&nbsp;&amp; Sons</p>", "René Müller & Sons", 1],
  ["O&rsquo;Brien paid 5 &euro;", "O'Brien paid 5 €", 1],
  ["Well done &#x1F44D; &#128077;", "done 👍 👍", 1],
  ["Ren&egrave;", "René", 0],
  ["a &amp;lt; b", "a < b", 0],
  ["?x=1&copy=2", "1©=2", 0],
])("%s embeds %s %i times", ([stored, value, times]) => {
  expect(timesEmbedded(stored, value)).toBe(times);
});
