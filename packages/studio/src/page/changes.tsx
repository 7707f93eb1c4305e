import type { Change } from "@flow/compiler";
import { Badge } from "@flow/ui/parts";

export function Changes({ of, most = of.length }: { of: readonly Change[]; most?: number }) {
  return (
    <ul class="changes">
      {of.slice(0, most).map(({ step, text, review }, at) => (
        <li key={at}>
          <span class="id">{step}</span>
          <span>
            {text} {review && <Badge tone="warn">Look closely</Badge>}
          </span>
        </li>
      ))}
      {of.length > most && (
        <li>
          <span />
          <span>And {of.length - most} more, which "Review and save" shows.</span>
        </li>
      )}
    </ul>
  );
}
