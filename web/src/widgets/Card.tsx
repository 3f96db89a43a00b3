import { type LucideIcon, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { words } from "../state/settings.ts";
import { Button } from "./Button.tsx";

interface Props {
  /** The name for screen readers, and the default title. */
  label: string;
  /** Extra CSS classes. */
  kind: string;
  icon?: LucideIcon;
  title?: ComponentChildren;
  /** Shown beside the title. */
  aside?: ComponentChildren;
  children?: ComponentChildren;
  actions?: ComponentChildren;
  onClose?: () => void;
}

/** A message beside the board. */
export function Card({ label, kind, icon: Icon, title = label, ...parts }: Props) {
  return (
    <section class={`card ${kind}`} aria-label={label}>
      <div class="heading">
        {Icon && <Icon size={20} aria-hidden="true" />}
        <h2>{title}</h2>
        {parts.aside}
        {parts.onClose && (
          <Button variant="icon" icon={X} label={words.value.close} onClick={parts.onClose} />
        )}
      </div>
      <div class="scrolls" tabIndex={0}>
        {parts.children}
      </div>
      {parts.actions && <div class="actions">{parts.actions}</div>}
    </section>
  );
}
