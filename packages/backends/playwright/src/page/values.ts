import type { ControlState } from "@flow/ir";
import type { FormProblem } from "@flow/ir/internal";
import { closest, isVisible, langOf, queryAll, tidy } from "./dom";
import { captionOf } from "./names";
import {
  controlRole,
  FIELDS,
  familyOf,
  isEditor,
  isOffered,
  isToggleButton,
  labelsOf,
  SLIDER,
} from "./roles";
import { textOf } from "./runs";

/** Stays secret after "show password" has turned it into a text field. */
const secrets = new WeakSet<Element>();

export function isSecret(element: Element): boolean {
  if (!(element instanceof HTMLInputElement)) return false;
  const isDotted = () => getComputedStyle(element).getPropertyValue("-webkit-text-security") !== "none";
  if (element.matches("[type=password],[autocomplete$=-password]") || (element.isConnected && isDotted()))
    secrets.add(element);
  return secrets.has(element);
}

export function isTextField(element: Element): element is HTMLInputElement | HTMLTextAreaElement {
  return (
    element instanceof HTMLTextAreaElement ||
    (element instanceof HTMLInputElement && familyOf(controlRole(element) ?? "") === "entered")
  );
}

/** Fields with a picker of the browser's own take a value, not keys. */
export function takesValue(element: Element): element is HTMLInputElement {
  return element instanceof HTMLInputElement && /date|time|month|week|color|range/.test(element.type);
}

export function stateOf(element: Element): ControlState {
  if (isTextField(element)) {
    // A field of these types gives its value in one form, whatever it shows.
    const lang = element.matches("[type=number],[type=range]") ? "en" : langOf(element);
    return { value: element.value, ...(lang && { lang }) };
  }
  if (element.matches(SLIDER)) return { value: element.ariaValueNow ?? "", lang: "en" };
  // biome-ignore lint/performance/useDomNodeTextContent: only innerText keeps the line breaks between blocks.
  if (isEditor(element)) return { value: element.innerText.replace(/\n$/, "") };
  if (element instanceof HTMLSelectElement) {
    return {
      value: [...element.selectedOptions].map((option) => tidy(option.label)).join("\n"),
      code: element.value,
    };
  }
  if (element instanceof HTMLInputElement && element.type === "file") {
    return { value: [...(element.files ?? [])].map((file) => file.name).join("\n") };
  }
  if (isToggleButton(element)) return { checked: element.ariaPressed === "true" };
  if (familyOf(controlRole(element) ?? "") !== "toggled") return {};
  return element instanceof HTMLInputElement
    ? { checked: element.checked, code: element.value }
    : { checked: element.getAttribute("aria-checked") === "true" };
}

export function optionsOf(options: Iterable<HTMLOptionElement>): { label: string; code: string }[] {
  return [...options].filter((it) => !it.disabled).map((it) => ({ label: tidy(it.label), code: it.value }));
}

/** What a field shows to a person, unless that is a secret. */
export function shownValue(element: Element): string | undefined {
  const shows =
    element instanceof HTMLSelectElement ||
    element.matches(SLIDER) ||
    (isTextField(element) && !isSecret(element));
  return shows ? tidy(stateOf(element).value) : undefined;
}

/** What would stop the control's form from being accepted. */
export function formProblems(control: Element): FormProblem[] {
  const owner = "form" in control && control.form instanceof HTMLFormElement ? control.form : undefined;
  const form = owner ?? closest(control, (it) => it.matches("form,dialog,[role=form],[role=dialog]"));
  if (!form || control.hasAttribute("formnovalidate")) return [];
  return queryAll(FIELDS, form).flatMap((field): FormProblem[] => {
    if (!isOffered(field) || field.matches(":disabled,[readonly]")) return [];
    const native =
      field instanceof HTMLInputElement || isTextField(field) || field instanceof HTMLSelectElement
        ? field
        : undefined;
    const name = captionOf(field) || field.getAttribute("name") || "an unnamed field";
    const starred = labelsOf(field).some((label) => isVisible(label) && textOf(label).includes("*"));
    const blank = !isSecret(field) && native?.value === "" && (starred || field.ariaRequired === "true");
    if (native?.validity.valueMissing || blank) return [{ field: name, problem: "empty" }];
    const rejected = native?.validity.valid === false && !owner?.noValidate;
    if (!rejected && field.ariaInvalid !== "true") return [];
    return [{ field: name, problem: "invalid", message: native?.validationMessage || undefined }];
  });
}
