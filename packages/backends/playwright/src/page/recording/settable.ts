const MAX_NAMES = 200;
/** What each hidden field held before anything was entered beside it. */
const untouched = new WeakMap<Element, string>();

function noteHidden(): void {
  for (const field of document.querySelectorAll<HTMLInputElement>("input[type=hidden]"))
    if (!untouched.has(field)) untouched.set(field, field.value);
}

export function followSettable(): void {
  addEventListener("input", noteHidden, true);
}

/** The names of the fields in a control's form that a person sets: those on show, and hidden ones that follow an entry. */
export function settableBeside(control: Element): string[] | undefined {
  const form = "form" in control && control.form instanceof HTMLFormElement ? control.form : undefined;
  const names = [...(form?.querySelectorAll<HTMLInputElement>("input,select,textarea") ?? [])]
    .filter((it) =>
      it.type === "hidden" ? (untouched.get(it) ?? it.value) !== it.value : it.type !== "submit",
    )
    .flatMap(({ name }) => name || []);
  return names.length > 0 ? [...new Set(names)].slice(0, MAX_NAMES) : undefined;
}
