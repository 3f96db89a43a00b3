import type { LucideIcon } from "lucide-preact";

interface Props {
  label: string;
  icon?: LucideIcon;
  /** `icon` shows no text, and `item` is a row of a menu. */
  variant?: "plain" | "primary" | "danger" | "icon" | "item";
  isPressed?: boolean;
  isDisabled?: boolean;
  onClick: () => unknown;
}

/** A disabled one keeps the focus, so that the keyboard does not lose its place. */
export function Button({ label, icon: Icon, variant = "plain", ...state }: Props) {
  const iconLabel = variant === "icon" ? label : undefined;
  return (
    <button
      type="button"
      class={`button ${variant}`}
      aria-label={iconLabel}
      title={iconLabel}
      aria-pressed={state.isPressed}
      aria-disabled={state.isDisabled}
      onClick={() => state.isDisabled || state.onClick()}
    >
      {Icon && <Icon size={20} aria-hidden="true" />}
      {!iconLabel && <span>{label}</span>}
    </button>
  );
}
