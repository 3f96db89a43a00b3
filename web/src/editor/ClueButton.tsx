import type { Fix, Mark } from "../engine/protocol.ts";
import { withClues } from "../game/puzzle.ts";
import { draft, updateDraft } from "../state/draft.ts";
import { Button } from "../widgets/Button.tsx";

/** A button that changes some cells of the draft. */
export function ClueButton({ label, clues }: { label: string; clues: (Mark | Fix)[] }) {
  const change = () => updateDraft({ puzzle: withClues(draft.peek().puzzle, clues) });
  return <Button label={label} onClick={change} />;
}
