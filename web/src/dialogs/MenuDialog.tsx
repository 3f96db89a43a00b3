import {
  CalendarDays,
  Camera,
  CircleHelp,
  GraduationCap,
  History,
  PencilLine,
  Plus,
  Settings,
  Share2,
} from "lucide-preact";
import { openDaily } from "../state/open-game.ts";
import { currentSession } from "../state/session.ts";
import { words } from "../state/settings.ts";
import { closeDialogThen, currentScreen, showDialog } from "../state/view.ts";
import { Button } from "../widgets/Button.tsx";
import { Dialog } from "../widgets/Dialog.tsx";

export function MenuDialog() {
  const say = words.value;
  const items = [
    { icon: Plus, label: say.new.title, onClick: () => showDialog("new") },
    { icon: CalendarDays, label: say.daily, onClick: closeDialogThen(openDaily) },
    { icon: GraduationCap, label: say.practice.title, onClick: () => showDialog("practice") },
    {
      icon: PencilLine,
      label: say.editor.title,
      onClick: closeDialogThen(() => (currentScreen.value = "editor")),
    },
    { icon: Camera, label: say.picture.title, onClick: () => showDialog("picture") },
    { icon: History, label: say.games.title, onClick: () => showDialog("games") },
    {
      icon: Share2,
      label: say.share.title,
      isDisabled: !currentSession.value,
      onClick: () => showDialog("share"),
    },
    { icon: Settings, label: say.settings.title, onClick: () => showDialog("settings") },
    { icon: CircleHelp, label: say.help.title, onClick: () => showDialog("help") },
  ];
  return (
    <Dialog title={say.menu}>
      <div class="items">
        {items.map((item) => (
          <Button variant="item" {...item} />
        ))}
      </div>
    </Dialog>
  );
}
