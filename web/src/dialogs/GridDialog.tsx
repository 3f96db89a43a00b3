// The rules and the size of the puzzle in the editor.

import { allCells } from "../game/cell.ts";
import { blankPuzzle, clueAt, sizeOf, withClues } from "../game/puzzle.ts";
import { catalogue, ruleSet } from "../state/catalogue.ts";
import { updateDraft, draft, openInEditor } from "../state/draft.ts";
import { words } from "../state/settings.ts";
import { showDialog } from "../state/view.ts";
import { Button } from "../widgets/Button.tsx";
import { Choice } from "../widgets/Choice.tsx";
import { Dialog } from "../widgets/Dialog.tsx";

/** Changes the draft's rules and size, and keeps the clues and black cells that still fit. */
function changeRulesAndSize(rules: string, wantedSize: number): void {
  const { puzzle, doubtful } = draft.peek();
  const { sizes, hasBlack } = ruleSet(rules);
  const size = sizes.find((offered) => offered >= wantedSize) ?? wantedSize;
  const clues = allCells(size).map((cell) => {
    const { digit, black } = clueAt(puzzle, cell);
    return { cell, digit: digit > size ? 0 : digit, black: black && hasBlack };
  });
  const next = withClues({ ...blankPuzzle(rules, size), name: puzzle.name }, clues);
  const kept = doubtful?.filter((cell) => allCells(size).includes(cell));
  if (size === sizeOf(puzzle)) updateDraft({ puzzle: next });
  else openInEditor({ puzzle: next, position: {}, doubtful: kept });
}

export function GridDialog() {
  const say = words.value;
  const [{ rules }, size] = [draft.value.puzzle, sizeOf(draft.value.puzzle)];
  const startEmptyGrid = () => {
    openInEditor({ puzzle: blankPuzzle(rules, size), position: {} });
    showDialog(null);
  };
  return (
    <Dialog title={say.editor.gridTitle}>
      <Choice
        label={say.new.rules}
        options={catalogue.value.rules.map(({ name, title }) => [name, title])}
        value={rules}
        onChange={(next) => changeRulesAndSize(next, size)}
      />
      <Choice
        label={say.new.size}
        options={ruleSet(rules).sizes.map((offered) => [offered, `${offered}×${offered}`])}
        value={size}
        onChange={(next) => changeRulesAndSize(rules, next)}
      />
      <Button label={say.editor.empty} onClick={startEmptyGrid} />
    </Dialog>
  );
}
