import { useId } from "preact/hooks";

interface Props<T> {
  label: string;
  hidesLabel?: boolean;
  options: readonly (readonly [value: T, label: string])[];
  value: T;
  onChange: (value: T) => void;
}

/** Radio buttons that look like a row of keys. */
export function Choice<T>({ label, hidesLabel, options, value, onChange }: Props<T>) {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend class={hidesLabel ? "unseen" : undefined}>{label}</legend>
      <div>
        {options.map(([option, text]) => (
          <label key={option}>
            <input
              type="radio"
              name={name}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            <span>{text}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** Turns an object that maps values to labels into the `options` of a `Choice`. */
export function optionsOf<Key extends string>(labels: Record<Key, string>): [Key, string][] {
  return Object.entries(labels) as [Key, string][];
}
