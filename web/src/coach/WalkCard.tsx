import { ChevronLeft, ChevronRight, Footprints, Pause, Play } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { notify } from "../state/notices.ts";
import type { Session } from "../state/session.ts";
import { words } from "../state/settings.ts";
import { Button } from "../widgets/Button.tsx";
import { Card } from "../widgets/Card.tsx";
import { TechniqueName } from "./TechniqueName.tsx";
import { Telling } from "./Telling.tsx";
import { type Lesson, apply, dismiss, frame, hasOwnStart, turnTo, walk } from "./coach.ts";

/** A frame stays for a glance at the board, and for reading at some 240 words a minute. */
const GLANCE_MS = 900;
const WORD_MS = 250;

export function WalkCard(props: { session: Session; lesson: Lesson; isFromStart: boolean }) {
  const { session, lesson, isFromStart } = props;
  const { index, frames, steps } = lesson;
  const [say, shown] = [words.value.walk, frame.value];
  const [wantsToPlay, setWantsToPlay] = useState(false);
  const isAtEnd = index + 1 === frames.length;
  const isPlaying = wantsToPlay && !isAtEnd;

  useEffect(() => {
    if (!isPlaying || !shown) return undefined;
    const stay = GLANCE_MS + WORD_MS * shown.text.split(" ").length;
    const timer = setTimeout(() => turnTo(index + 1), stay);
    return () => clearTimeout(timer);
  }, [isPlaying, shown, index]);

  if (!shown) return null;
  const turn = (to: number) => {
    setWantsToPlay(false);
    turnTo(to);
  };
  const takeOver = () => {
    apply(session, lesson, shown.step);
    notify({ text: words.peek().tools.canUndo, isBrief: true });
  };
  const number = Math.min(shown.step + 1, steps.length);
  const actions = (
    <>
      <input
        type="range"
        aria-label={say.slider}
        aria-valuetext={say.step(number, steps.length)}
        max={steps.length}
        value={shown.step}
        onInput={({ currentTarget }) =>
          turn(frames.findIndex(({ step }) => step === currentTarget.valueAsNumber))
        }
      />
      <Button
        look="icon"
        icon={ChevronLeft}
        label={words.value.hint.back}
        isDisabled={index === 0}
        onClick={() => turn(index - 1)}
      />
      <Button
        look="icon"
        icon={isPlaying ? Pause : Play}
        label={isPlaying ? say.pause : say.play}
        isDisabled={isAtEnd}
        onClick={() => setWantsToPlay(!isPlaying)}
      />
      <Button
        look="icon"
        icon={ChevronRight}
        label={words.value.hint.next}
        isDisabled={isAtEnd}
        onClick={() => turn(index + 1)}
      />
    </>
  );
  return (
    <Card
      label={say.title}
      kind="hint walk"
      icon={Footprints}
      title={isAtEnd ? say.title : <TechniqueName name={shown.technique} />}
      aside={<small>{`${number}/${steps.length}`}</small>}
      actions={actions}
      onClose={dismiss}
    >
      <Telling frame={shown} />
      <div class="links">
        {hasOwnStart(session) && (
          <button type="button" onClick={() => void walk(session, !isFromStart)}>
            {isFromStart ? say.fromHere : say.fromStart}
          </button>
        )}
        {shown.step > 0 && !isAtEnd && !session.game.value.isSolved && (
          <button type="button" onClick={takeOver}>
            {say.takeOver}
          </button>
        )}
      </div>
    </Card>
  );
}
