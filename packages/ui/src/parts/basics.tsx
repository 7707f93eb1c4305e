import { type ComponentChildren, type ComponentProps, render, type VNode } from "preact";

/** What a colour says: nothing, under way, well, needs someone, or wrong. */
export type Tone = "quiet" | "accent" | "good" | "warn" | "bad";

type Holding<Props = unknown> = Props & { children?: ComponentChildren };

/** Draws the page that `pageRoute` serves. */
export function mount(page: VNode): void {
  render(page, document.getElementById("root") ?? document.body);
}

/** The second click of a double click does nothing, since another button may have taken this one's place by then. */
export function Button({
  kind,
  small,
  onClick,
  ...rest
}: Omit<ComponentProps<"button">, "onClick"> & {
  kind?: "primary" | "danger";
  small?: boolean;
  onClick?(): void;
}) {
  return (
    <button
      type="button"
      class={[kind, small && "small"].filter(Boolean).join(" ")}
      onClick={(event) => (event.detail > 1 ? event.preventDefault() : onClick?.())}
      {...rest}
    />
  );
}

/** One input, select or text area under its label. */
export function Field({ label, children }: Holding<{ label: string }>) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is its child
    <label class="field">
      <span>{label}</span>
      {children}
    </label>
  );
}

/** A state in a word or two. */
export function Badge({ tone = "quiet", children }: Holding<{ tone?: Tone }>) {
  return (
    <span class="badge" data-tone={tone}>
      {children}
    </span>
  );
}

/** A message that a screen reader announces. Without content it draws nothing. */
export function Notice({ tone = "bad", children }: Holding<{ tone?: Tone }>) {
  return children ? (
    <div class="notice" data-tone={tone} role={tone === "bad" ? "alert" : "status"}>
      {children}
    </div>
  ) : null;
}

/** Values under their names. */
export function Facts({ of }: { of: readonly { label: string; value: ComponentChildren }[] }) {
  return of.length === 0 ? null : (
    <dl class="facts">
      {of.map(({ label, value }, at) => (
        <div key={at}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
