// The tools that are not needed at every move.

import {
  Bookmark,
  Eraser,
  Footprints,
  Grip,
  PaintBucket,
  PencilLine,
  RotateCcw,
  Undo,
} from "lucide-preact";
import { hasOwnStart, walk } from "../coach/coach.ts";
import { clear, fill } from "../game/moves.ts";
import { type Position, type CellWork, toGame } from "../game/position.ts";
import { edit } from "../state/draft.ts";
import { ask } from "../state/engine.ts";
import { notify, reportError } from "../state/notices.ts";
import type { Session } from "../state/session.ts";
import { words } from "../state/settings.ts";
import { closing } from "../state/view.ts";
import { Button } from "../widgets/Button.tsx";
import { Dialog } from "../widgets/Dialog.tsx";

async function fillMarks(session: Session): Promise<void> {
  const game = toGame(session.game.peek().puzzle, session.position.peek());
  const candidates = await ask("candidates", { game });
  session.play((position) => fill(position, candidates));
}

export function MoreDialog({ session }: { session: Session }) {
  const say = words.value.tools;
  const { puzzle, savePoint } = session.game.value;
  const wipe = (layer: keyof CellWork) => session.play((now) => clear(Object.keys(now), layer));
  const goTo = (position: Position) => {
    session.goTo(position);
    notify({ text: say.canUndo, isBrief: true });
  };
  const save = () => {
    session.update(() => ({ savePoint: session.position.peek() }));
    notify({ text: say.saved, isBrief: true });
  };
  const items = [
    { icon: Grip, label: say.fillMarks, run: () => fillMarks(session).catch(reportError) },
    { icon: Eraser, label: say.clearMarks, run: () => wipe("marks") },
    { icon: PaintBucket, label: say.clearColours, run: () => wipe("colour") },
    { icon: Bookmark, label: say.save, run: save },
    { icon: Undo, label: say.restore, isDisabled: !savePoint, run: () => goTo(savePoint ?? {}) },
    { icon: Footprints, label: say.walk, run: () => walk(session, !hasOwnStart(session)) },
    {
      icon: PencilLine,
      label: say.edit,
      run: () => edit({ puzzle, position: session.position.peek() }),
    },
    { icon: RotateCcw, label: say.restart, run: () => goTo({}) },
  ];
  return (
    <Dialog title={say.label}>
      <div class="items">
        {items.map(({ run, ...item }) => (
          <Button look="item" {...item} onClick={closing(run)} />
        ))}
      </div>
    </Dialog>
  );
}
