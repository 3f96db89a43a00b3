import { CircleCheck, TriangleAlert } from "lucide-preact";
import { cellsOf } from "../game/cell.ts";
import { rewound } from "../game/history.ts";
import { isSound } from "../game/mistakes.ts";
import { clear } from "../game/moves.ts";
import type { Session } from "../state/session.ts";
import { words } from "../state/settings.ts";
import { Button } from "../widgets/Button.tsx";
import { Card } from "../widgets/Card.tsx";
import { type Help, dismiss, nudge } from "./coach.ts";

export function CheckCard(props: { session: Session } & Extract<Help, { kind: "check" }>) {
  const { session, mistakes, soundAt } = props;
  const say = words.value.check;
  if (isSound(mistakes)) {
    return (
      <Card label={say.title} kind="good" icon={CircleCheck} title={say.sound} onClose={dismiss}>
        <p>{say.compared}</p>
      </Card>
    );
  }
  const { wrong, missing } = mistakes;
  const { history } = session.game.value;
  const findings = [
    wrong.length > 0 && say.wrong(wrong.length),
    missing.length > 0 && say.missing(missing.length),
    soundAt !== undefined && say.goBackMeans,
  ];
  const takeOut = () => ({
    ...clear(cellsOf(wrong), "entry", "marks"),
    ...clear(missing, "marks"),
  });
  const actions = (
    <>
      {props.isBeforeHint && wrong.length === 0 ? (
        <Button label={say.hintAnyway} onClick={() => nudge(session)} />
      ) : (
        <Button label={say.takeOut} onClick={() => session.play(takeOut)} />
      )}
      {soundAt !== undefined && (
        <Button
          look="primary"
          label={say.goBack(history.played - soundAt)}
          onClick={() => session.rewrite((latest) => rewound(latest, soundAt))}
        />
      )}
    </>
  );
  return (
    <Card
      label={say.title}
      kind="bad"
      icon={TriangleAlert}
      title={props.isBeforeHint ? say.beforeHint : say.title}
      actions={actions}
      onClose={dismiss}
    >
      <p>{findings.filter(Boolean).join(" ")}</p>
    </Card>
  );
}
