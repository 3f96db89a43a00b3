// The rules and the size of the puzzle in the editor.

import { allCells } from "../game/cell.ts";
import { blankPuzzle, clueAt, sizeOf, withClues } from "../game/puzzle.ts";
import { catalogue, ruleSet } from "../state/catalogue.ts";
import { amend, draft, edit } from "../state/draft.ts";
import { words } from "../state/settings.ts";
import { show } from "../state/view.ts";
import { Button } from "../widgets/Button.tsx";
import { Choice } from "../widgets/Choice.tsx";
import { Dialog } from "../widgets/Dialog.tsx";

/** Keeps all of the puzzle that the new grid can hold. */
function reshape(rules: string, wanted: number): void {
  const { puzzle, doubtful } = draft.peek();
  const { sizes, hasBlack } = ruleSet(rules);
  const size = sizes.find((offered) => offered >= wanted) ?? wanted;
  const clues = allCells(size).map((cell) => {
    const { digit, black } = clueAt(puzzle, cell);
    return { cell, digit: digit > size ? 0 : digit, black: black && hasBlack };
  });
  const next = withClues({ ...blankPuzzle(rules, size), name: puzzle.name }, clues);
  const kept = doubtful?.filter((cell) => allCells(size).includes(cell));
  if (size === sizeOf(puzzle)) amend({ puzzle: next });
  else edit({ puzzle: next, position: {}, doubtful: kept });
}

export function GridDialog() {
  const say = words.value;
  const [{ rules }, size] = [draft.value.puzzle, sizeOf(draft.value.puzzle)];
  const empty = () => {
    edit({ puzzle: blankPuzzle(rules, size), position: {} });
    show(null);
  };
  return (
    <Dialog title={say.editor.gridTitle}>
      <Choice
        label={say.new.rules}
        options={catalogue.value.rules.map(({ name, title }) => [name, title])}
        value={rules}
        onChange={(next) => reshape(next, size)}
      />
      <Choice
        label={say.new.size}
        options={ruleSet(rules).sizes.map((offered) => [offered, `${offered}×${offered}`])}
        value={size}
        onChange={(next) => reshape(rules, next)}
      />
      <Button label={say.editor.empty} onClick={empty} />
    </Dialog>
  );
}
