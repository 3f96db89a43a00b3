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
import { openDaily } from "../state/opening.ts";
import { session } from "../state/session.ts";
import { words } from "../state/settings.ts";
import { closing, screen, show } from "../state/view.ts";
import { Button } from "../widgets/Button.tsx";
import { Dialog } from "../widgets/Dialog.tsx";

export function MenuDialog() {
  const say = words.value;
  const items = [
    { icon: Plus, label: say.new.title, onClick: () => show("new") },
    { icon: CalendarDays, label: say.daily, onClick: closing(openDaily) },
    { icon: GraduationCap, label: say.practice.title, onClick: () => show("practice") },
    {
      icon: PencilLine,
      label: say.editor.title,
      onClick: closing(() => (screen.value = "editor")),
    },
    { icon: Camera, label: say.picture.title, onClick: () => show("picture") },
    { icon: History, label: say.games.title, onClick: () => show("games") },
    {
      icon: Share2,
      label: say.share.title,
      isDisabled: !session.value,
      onClick: () => show("share"),
    },
    { icon: Settings, label: say.settings.title, onClick: () => show("settings") },
    { icon: CircleHelp, label: say.help.title, onClick: () => show("help") },
  ];
  return (
    <Dialog title={say.menu}>
      <div class="items">
        {items.map((item) => (
          <Button look="item" {...item} />
        ))}
      </div>
    </Dialog>
  );
}
