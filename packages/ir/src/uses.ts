function holesIn(part: unknown, kind: "param" | "key"): Set<string> {
  const names = new Set<string>();
  const visit = (value: unknown, inList: boolean): void => {
    if (typeof value !== "object" || value === null) return;
    const { [kind]: name, groups, ...rest }: Record<string, unknown> = { ...value };
    // A hole stands alone in a list. Elsewhere "param" may be a column or a field of a body.
    if (inList && typeof name === "string" && Object.keys(rest).length === 0) names.add(name);
    else for (const child of Object.values(value)) visit(child, Array.isArray(value));
  };
  visit(part, false);
  return names;
}

/** The names of the parameters whose holes stand in this part of a workflow, at any depth. */
export const paramsIn = (part: unknown) => holesIn(part, "param");

/** The ids of the keys whose holes stand in this part of a workflow, at any depth. */
export const keysIn = (part: unknown) => holesIn(part, "key");
