import { Check, ChevronLeft, ChevronRight, Lightbulb } from "lucide-preact";
import type { Session } from "../state/session.ts";
import { words } from "../state/settings.ts";
import { Button } from "../widgets/Button.tsx";
import { Card } from "../widgets/Card.tsx";
import { TechniqueName } from "./TechniqueName.tsx";
import { Telling } from "./Telling.tsx";
import { type Help, dismiss, frame, hint, turnTo } from "./coach.ts";

type Stage = Extract<Help, { kind: "nudge" | "step" }>;

/** The last button is always the way on, so that one key or one spot takes a player through. */
export function HintCard({ session, stage }: { session: Session; stage: Stage }) {
  const say = words.value.hint;
  const { index, frames } = stage.lesson;
  const shown = frame.value;
  const hasMore = shown !== undefined && index + 1 < frames.length;
  const advance = () => hint(session);
  const actions = (
    <>
      {shown && frames.length > 1 && (
        <Button
          look="icon"
          icon={ChevronLeft}
          label={say.back}
          isDisabled={index === 0}
          onClick={() => turnTo(index - 1)}
        />
      )}
      {hasMore && <Button label={say.apply} onClick={advance} />}
      <Button
        key="on"
        look="primary"
        icon={hasMore ? ChevronRight : shown && Check}
        label={hasMore ? say.next : shown ? say.apply : say.show}
        onClick={hasMore ? () => turnTo(index + 1) : advance}
      />
    </>
  );
  const name = stage.kind === "nudge" ? stage.nudge.technique : (shown?.technique ?? "");
  return (
    <Card
      label={words.value.tools.hint}
      kind="hint"
      icon={Lightbulb}
      title={<TechniqueName name={name} />}
      aside={shown && frames.length > 1 && <small>{`${index + 1}/${frames.length}`}</small>}
      actions={actions}
      onClose={dismiss}
    >
      {stage.kind === "nudge" ? <p>{stage.nudge.text}</p> : shown && <Telling frame={shown} />}
    </Card>
  );
}
