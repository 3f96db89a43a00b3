import { Copy, Link, Printer } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { Written } from "../engine/protocol.ts";
import { toGame } from "../game/position.ts";
import { askEngine } from "../state/engine.ts";
import { reportError } from "../state/notices.ts";
import type { Session } from "../state/session.ts";
import { words } from "../state/settings.ts";
import { printsWork } from "../state/view.ts";
import { Button } from "../widgets/Button.tsx";
import { Dialog } from "../widgets/Dialog.tsx";
import { Switch } from "../widgets/Switch.tsx";

export function ShareDialog({ session }: { session: Session }) {
  const say = words.value.share;
  const [withWork, setWithWork] = useState(!session.game.peek().isSolved);
  const [written, setWritten] = useState<Written>();
  const [result, setResult] = useState("");
  useEffect(() => {
    const game = toGame(session.game.peek().puzzle, withWork ? session.position.peek() : {});
    askEngine("write", { game }).then(setWritten, reportError);
    setResult("");
    printsWork.value = withWork;
    return () => void (printsWork.value = true);
  }, [session, withWork]);

  // The position goes after the "#", because browsers do not send that part to the host.
  const link = written ? `${location.origin}${location.pathname}#${written.query}` : "";
  const text = written?.text ?? "";
  const copy = async (content: string) => {
    try {
      await navigator.clipboard.writeText(content);
      setResult(say.copied);
    } catch {
      setResult(say.notCopied);
    }
  };
  return (
    <Dialog title={say.title}>
      <Switch label={say.withWork} isOn={withWork} onChange={setWithWork} />
      <label class="field-label">
        {say.link}
        <input readOnly value={link} onFocus={({ currentTarget }) => currentTarget.select()} />
      </label>
      <Button variant="primary" icon={Link} label={say.copyLink} onClick={() => copy(link)} />
      <label class="field-label">
        {say.text}
        <textarea readOnly rows={3} wrap="off" value={text} />
      </label>
      <div class="bar even">
        <Button icon={Copy} label={say.copyText} onClick={() => copy(text)} />
        <Button icon={Printer} label={say.print} onClick={() => print()} />
      </div>
      <p class="result" role="status">
        {result}
      </p>
    </Dialog>
  );
}
