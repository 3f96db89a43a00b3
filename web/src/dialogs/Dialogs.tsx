// The dialog that is open, if one is.

import { technique } from "../state/catalogue.ts";
import { session } from "../state/session.ts";
import { describedTechnique, dialog } from "../state/view.ts";
import { Dialog } from "../widgets/Dialog.tsx";
import { GamesDialog } from "./GamesDialog.tsx";
import { GridDialog } from "./GridDialog.tsx";
import { HelpDialog } from "./HelpDialog.tsx";
import { ImportDialog } from "./ImportDialog.tsx";
import { MenuDialog } from "./MenuDialog.tsx";
import { MoreDialog } from "./MoreDialog.tsx";
import { NewDialog } from "./NewDialog.tsx";
import { SettingsDialog } from "./SettingsDialog.tsx";
import { ShareDialog } from "./ShareDialog.tsx";

export function Dialogs() {
  const current = session.value;
  if (describedTechnique.value) {
    const { title, description } = technique(describedTechnique.value);
    return (
      <Dialog title={title} onClose={() => (describedTechnique.value = null)}>
        <p>{description}</p>
      </Dialog>
    );
  }
  const all = {
    menu: <MenuDialog />,
    new: <NewDialog />,
    games: <GamesDialog />,
    help: <HelpDialog />,
    settings: <SettingsDialog />,
    import: <ImportDialog />,
    grid: <GridDialog />,
    more: current && <MoreDialog session={current} />,
    share: current && <ShareDialog session={current} />,
  };
  return dialog.value && all[dialog.value];
}
