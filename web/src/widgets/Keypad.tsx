import { Eraser } from "lucide-preact";
import { COLOUR_COUNT } from "../game/position.ts";
import { range } from "../game/cell.ts";
import { words } from "../state/settings.ts";

interface Props {
  size: number;
  mode?: "entry" | "marks" | "colour";
  /** The key that is shown as pressed. */
  activeKey?: number;
  /** The pencil marks of the selected cell. */
  markedDigits?: readonly number[];
  isDisabled?: boolean;
  /** 0 erases. */
  onKey: (key: number) => void;
}

/** With more columns, the keys would be too narrow for a finger on a phone. */
const MAX_COLUMNS = 9;

export function Keypad({
  size,
  mode = "entry",
  activeKey,
  markedDigits,
  isDisabled,
  onKey,
}: Props) {
  const count = mode === "colour" ? COLOUR_COUNT : size;
  const columns = Math.min(Math.ceil((count + 1) / 2), MAX_COLUMNS);
  const keyProps = (value: number, label?: string) => ({
    type: "button" as const,
    disabled: isDisabled,
    "aria-label": label,
    "aria-pressed": activeKey === undefined ? undefined : activeKey === value,
    onClick: () => onKey(value),
  });
  return (
    <div
      class={`keypad ${mode}`}
      role="group"
      aria-label={words.value.tools.keypad}
      style={{ "--columns": columns, "--spare": columns - (count % columns) }}
    >
      {range(count).map((index) =>
        mode === "colour" ? (
          <button
            {...keyProps(index + 1, words.value.board.colours[index])}
            data-colour={index + 1}
          />
        ) : (
          <button
            {...keyProps(index + 1)}
            class={markedDigits?.includes(index + 1) ? "marked" : undefined}
          >
            {index + 1}
          </button>
        ),
      )}
      <button {...keyProps(0, words.value.tools.erase)}>
        <Eraser size={22} aria-hidden="true" />
      </button>
    </div>
  );
}
