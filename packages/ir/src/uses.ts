/** The names of the parameters whose holes stand in this part of a workflow, at any depth. */
export function paramsIn(part: unknown): Set<string> {
  const names = new Set<string>();
  const visit = (value: unknown, inList: boolean): void => {
    if (typeof value !== "object" || value === null) return;
    const children = Object.values(value);
    // A hole stands alone in a list. Elsewhere "param" may be a column or a field of a body.
    if (
      inList &&
      Object.keys(value).every((it) => it === "param" || it === "groups") &&
      "param" in value &&
      typeof value.param === "string"
    )
      names.add(value.param);
    else for (const child of children) visit(child, Array.isArray(value));
  };
  visit(part, false);
  return names;
}
