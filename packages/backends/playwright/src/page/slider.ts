import { elementOf } from "./refs";
import { SLIDER, trackOf } from "./roles";

/** Where a script's slider stands, and how many pixels its thumb moves for each unit of its value. */
export function sliderState(ref: string) {
  const slider = elementOf(ref);
  if (!slider?.matches(SLIDER) || slider instanceof HTMLInputElement) return undefined;
  const { width, height } = trackOf(slider).getBoundingClientRect();
  const span = Number(slider.ariaValueMax ?? 100) - Number(slider.ariaValueMin ?? 0) || 1;
  const forward = slider.matches(":dir(rtl)") ? -1 : 1;
  const unit = height > width ? { x: 0, y: -height / span } : { x: (forward * width) / span, y: 0 };
  return { value: Number(slider.ariaValueNow), unit };
}
