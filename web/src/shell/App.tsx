import { Dialogs } from "../dialogs/Dialogs.tsx";
import { Editor } from "../editor/Editor.tsx";
import { Play } from "../play/Play.tsx";
import { catalogue } from "../state/catalogue.ts";
import { job } from "../state/engine.ts";
import { session } from "../state/session.ts";
import { words } from "../state/settings.ts";
import { screen, show } from "../state/view.ts";
import { Button } from "../widgets/Button.tsx";
import { Header } from "./Header.tsx";
import { Notices } from "./Notices.tsx";

/** Without a catalogue, the engine did not load. */
function NoGame() {
  const say = words.value;
  const way = catalogue.value.rules.length
    ? { label: say.new.title, onClick: () => show("new") }
    : { label: say.reload, onClick: () => location.reload() };
  return (
    <main class="no-game">
      {!job.value && <p>{say.noGame}</p>}
      {!job.value && <Button look="primary" {...way} />}
    </main>
  );
}

export function App() {
  const current = session.value;
  return (
    <>
      <Header />
      {screen.value === "editor" ? <Editor /> : current ? <Play session={current} /> : <NoGame />}
      <Notices />
      <Dialogs />
    </>
  );
}
