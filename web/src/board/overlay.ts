// What a hint, a check or the editor draws on the board.

import type { Link } from "../engine/protocol.ts";
import type { Cell, Mark } from "../game/cell.ts";

export interface Overlay {
  /** Where to look. */
  targets?: readonly Cell[];
  reasons?: readonly Cell[];
  mistakes?: readonly Cell[];
  /** The cells that were hard to read in a picture. */
  doubtful?: readonly Cell[];
  /** The cells whose entries hold only under an assumption. */
  supposed?: readonly Cell[];
  placed?: readonly Mark[];
  struck?: readonly Mark[];
  links?: readonly Link[];
  /** The link that is being told. The others fade. */
  currentLink?: Link;
}
