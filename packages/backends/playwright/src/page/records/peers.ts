import { isHeader, ROW } from "../columns";
import { memo } from "../dom";
import { pathFrom } from "../fields";
import { captionOf, nameOf } from "../names";
import { controlRole, isField } from "../roles";
import { ITEM } from "./markup";

/** How many siblings are looked at to tell a list from a layout. */
const MAX_PEERS = 12;
/** The share of their structure that two records of one list have in common. */
const RESEMBLANCE = 0.6;

/** The siblings that may be other records of the same list, nearest first. */
export function peersOf(record: Element, limit = MAX_PEERS): Element[] {
  const peers: Element[] = [];
  let [before, after] = [record.previousElementSibling, record.nextElementSibling];
  for (let reach = 0; (before || after) && reach < limit; reach++) {
    for (const peer of [before, after]) if (peer && isAlike(peer, record)) peers.push(peer);
    [before, after] = [before?.previousElementSibling ?? null, after?.nextElementSibling ?? null];
  }
  return peers;
}

const nearPeersOf = memo((record: Element) => peersOf(record));

// Every control of a list asks these of the same few elements.
const classesOf = memo((element: Element) => [...element.classList]);
const isListed = memo((element: Element) => element.matches(`${ROW},${ITEM}`));
const isHeading = memo(isHeader);

function isAlike(peer: Element, record: Element): boolean {
  if (peer.localName !== record.localName) return false;
  const classes = classesOf(record);
  const isClassedAlike =
    classes.length === 0
      ? classesOf(peer).length <= 1
      : classes.some((name) => classesOf(peer).includes(name));
  return (isClassedAlike || isListed(record)) && !isHeading(peer);
}

/** For each peer that is built like the element, what stands where the control stands. */
export function counterpartsOf(element: Element, control: Element): Element[][] {
  const path = pathFrom(element, control).split(">").filter(Boolean);
  return nearPeersOf(element).flatMap((peer) => {
    const found =
      path.length > 0 ? [...peer.querySelectorAll(`:scope>${path.map(CSS.escape).join(">")}`)] : [peer];
    const alike = found.filter((other) => controlRole(other) === controlRole(control));
    return alike.length > 0 && resembles(peer, element) ? [alike] : [];
  });
}

/** The text beside a field differs from row to row, and is no part of its caption. */
export const ownCaption = (control: Element) => (isField(control) ? nameOf(control) : captionOf(control));

/** The records of one list are built alike, but for an optional badge or line. The sections of a page are not. */
function resembles(peer: Element, element: Element): boolean {
  const [a, b] = [outlineOf(peer), outlineOf(element)];
  const shared = [...a].filter((part) => b.has(part)).length;
  return shared >= Math.max(a.size, b.size) * RESEMBLANCE || Math.max(a.size, b.size) - shared <= 2;
}

const outlineOf = memo(
  (element: Element) =>
    new Set([...element.querySelectorAll("*:not(svg *)")].map((it) => pathFrom(element, it))),
);
