import type { LucideIcon } from "lucide-preact";

interface Props {
  label: string;
  icon: LucideIcon;
  variant?: "plain" | "primary";
  accept?: string;
  capture?: "environment";
  onFile: (file: File) => unknown;
}

/** A button that opens a file picker. It resets its input, so the same file can be chosen again. */
export function FileButton({ label, icon: Icon, variant = "plain", onFile, ...input }: Props) {
  return (
    <label class={`button ${variant}`}>
      <Icon size={20} aria-hidden="true" />
      <span>{label}</span>
      <input
        type="file"
        class="unseen"
        {...input}
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          currentTarget.value = "";
          if (file) onFile(file);
        }}
      />
    </label>
  );
}
