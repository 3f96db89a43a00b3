import type { LucideIcon } from "lucide-preact";

interface Props {
  label: string;
  icon?: LucideIcon;
  /** `icon` shows no text, and `item` is a row of a menu. */
  look?: "plain" | "primary" | "danger" | "icon" | "item";
  isPressed?: boolean;
  isDisabled?: boolean;
  onClick: () => unknown;
}

/** A disabled one keeps the focus, so that the keyboard does not lose its place. */
export function Button({ label, icon: Icon, look = "plain", ...state }: Props) {
  const name = look === "icon" ? label : undefined;
  return (
    <button
      type="button"
      class={`button ${look}`}
      aria-label={name}
      title={name}
      aria-pressed={state.isPressed}
      aria-disabled={state.isDisabled}
      onClick={() => state.isDisabled || state.onClick()}
    >
      {Icon && <Icon size={20} aria-hidden="true" />}
      {!name && <span>{label}</span>}
    </button>
  );
}
