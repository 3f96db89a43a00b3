import { Eraser } from "lucide-preact";
import { COLOURS } from "../game/position.ts";
import { range } from "../game/cell.ts";
import { words } from "../state/settings.ts";

interface Props {
  size: number;
  mode?: "entry" | "marks" | "colour";
  /** The key that is held for the cells to come. */
  held?: number;
  /** The pencil marks of the chosen cell. */
  marked?: readonly number[];
  isOff?: boolean;
  /** 0 erases. */
  onKey: (key: number) => void;
}

/** More would be too narrow for a finger on a phone. */
const MOST_COLUMNS = 9;

export function Keypad({ size, mode = "entry", held, marked, isOff, onKey }: Props) {
  const count = mode === "colour" ? COLOURS : size;
  const columns = Math.min(Math.ceil((count + 1) / 2), MOST_COLUMNS);
  const key = (value: number, label?: string) => ({
    type: "button" as const,
    disabled: isOff,
    "aria-label": label,
    "aria-pressed": held === undefined ? undefined : held === value,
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
          <button {...key(index + 1, words.value.board.colours[index])} data-colour={index + 1} />
        ) : (
          <button {...key(index + 1)} class={marked?.includes(index + 1) ? "marked" : undefined}>
            {index + 1}
          </button>
        ),
      )}
      <button {...key(0, words.value.tools.erase)}>
        <Eraser size={22} aria-hidden="true" />
      </button>
    </div>
  );
}
