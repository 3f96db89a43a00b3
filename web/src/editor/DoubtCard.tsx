// Leads through the cells that were hard to read in a picture.

import { ScanSearch } from "lucide-preact";
import { useEffect } from "preact/hooks";
import type { Verdict } from "../engine/protocol.ts";
import type { Cell } from "../game/cell.ts";
import { confirm } from "../state/draft.ts";
import { words } from "../state/settings.ts";
import { Button } from "../widgets/Button.tsx";
import { Card } from "../widgets/Card.tsx";
import { selection } from "./input.ts";

interface Props {
  doubtful: readonly Cell[];
  first: Cell;
  verdict: Verdict | undefined;
}

export function DoubtCard({ doubtful, first, verdict }: Props) {
  const { picture: say, editor } = words.value;
  const cell = doubtful.find((own) => own === selection.cursor.value) ?? first;
  useEffect(() => selection.choose(first), [first]);
  const actions = (
    <>
      <Button look="primary" label={say.isRight(cell)} onClick={() => confirm([cell])} />
      {doubtful.length > 1 && <Button label={say.allRight} onClick={() => confirm(doubtful)} />}
    </>
  );
  return (
    <Card label={say.doubts(doubtful.length)} kind="doubts" icon={ScanSearch} actions={actions}>
      <p>
        {verdict === "none" || verdict === "multiple" ? say.asRead(editor[verdict]) : say.compare}
      </p>
    </Card>
  );
}
