// The dialog that is open, if one is.

import { session } from "../state/session.ts";
import { describedTechnique, dialog } from "../state/view.ts";
import { GamesDialog } from "./GamesDialog.tsx";
import { GridDialog } from "./GridDialog.tsx";
import { HelpDialog } from "./HelpDialog.tsx";
import { ImportDialog } from "./ImportDialog.tsx";
import { MenuDialog } from "./MenuDialog.tsx";
import { MoreDialog } from "./MoreDialog.tsx";
import { NewDialog } from "./NewDialog.tsx";
import { PictureDialog } from "./PictureDialog.tsx";
import { PracticeDialog } from "./PracticeDialog.tsx";
import { SettingsDialog } from "./SettingsDialog.tsx";
import { ShareDialog } from "./ShareDialog.tsx";
import { TechniqueDialog } from "./TechniqueDialog.tsx";

export function Dialogs() {
  const current = session.value;
  if (describedTechnique.value) return <TechniqueDialog name={describedTechnique.value} />;
  const all = {
    menu: <MenuDialog />,
    new: <NewDialog />,
    practice: <PracticeDialog />,
    games: <GamesDialog />,
    help: <HelpDialog />,
    settings: <SettingsDialog />,
    import: <ImportDialog />,
    picture: <PictureDialog />,
    grid: <GridDialog />,
    more: current && <MoreDialog session={current} />,
    share: current && <ShareDialog session={current} />,
  };
  return dialog.value && all[dialog.value];
}
