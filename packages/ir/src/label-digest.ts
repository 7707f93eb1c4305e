/** Stands for an option's label, which may be someone's name. It is FNV-1a, and hides nothing from a guess. */
export function labelDigest(label: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < label.length; at++) hash = Math.imul(hash ^ label.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(16);
}
