// The grid, for playing, explaining, editing and printing.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { UnitLayout } from "../engine/protocol.ts";
import { type Cell, cellAt, digitsIn, range } from "../game/cell.ts";
import { type Position, workAt } from "../game/position.ts";
import { type Puzzle, clueAt, sizeOf } from "../game/puzzle.ts";
import { classes } from "../widgets/classes.ts";
import { CellView } from "./CellView.tsx";
import { Chains } from "./Chains.tsx";
import type { BoardWords, CellLook } from "./describe.ts";
import { markGrid } from "./geometry.ts";
import type { Overlay } from "./overlay.ts";
import { type Touch, useStrokes } from "./strokes.ts";

interface Props {
  puzzle: Puzzle;
  words: BoardWords;
  layout: UnitLayout;
  position: Position;
  overlay?: Overlay;
  selected?: readonly Cell[];
  cursor?: Cell;
  peers?: readonly Cell[];
  lit?: number;
  isSolved?: boolean;
  onTouch?: (touch: Touch) => void;
}

function Lines({ size, boxShape: [height, width] }: { size: number; boxShape: [number, number] }) {
  const path = (rows: number, columns: number) =>
    range(size + 1)
      .map((at) => (at % rows ? "" : `M0 ${at}H${size}`) + (at % columns ? "" : `M${at} 0V${size}`))
      .join("");
  return (
    <svg class="lines" viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
      <path class="thin" d={path(1, 1)} />
      <path class="thick" d={path(height, width)} />
    </svg>
  );
}

function Ruler({ size, kind }: { size: number; kind: "rows" | "columns" }) {
  return (
    <div class={`ruler ${kind}`} aria-hidden="true">
      {range(size).map((index) => (
        <span>{index + 1}</span>
      ))}
    </div>
  );
}

export function Board(props: Props) {
  const { puzzle, words, layout, position, overlay = {}, cursor, lit = 0 } = props;
  const size = sizeOf(puzzle);
  const grid = useRef<HTMLDivElement>(null);
  const strokes = useStrokes(size, props.onTouch);

  // While the board has the focus, or nothing has, the focus goes where the cursor does.
  useLayoutEffect(() => {
    const active = document.activeElement;
    if (!props.selected?.length) return;
    if (active !== document.body && !grid.current?.contains(active)) return;
    grid.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
  }, [cursor, props.selected]);

  const look = (cell: Cell): CellLook => {
    const among = (cells?: readonly Cell[]) => cells?.includes(cell) ?? false;
    return {
      clue: clueAt(puzzle, cell),
      work: workAt(position, cell),
      placed: digitsIn(overlay.placed ?? [], cell)[0],
      struck: digitsIn(overlay.struck ?? [], cell),
      flags: {
        selected: among(props.selected),
        peer: among(props.peers),
        diagonal: among(layout.diagonals),
        subject: among(overlay.subjects),
        reason: among(overlay.reasons),
        fault: among(overlay.faults),
        supposed: among(overlay.supposed),
        doubtful: among(overlay.doubtful),
      },
    };
  };
  const rows = range(size).map((row) => (
    <div role="row">
      {range(size)
        .map((column) => cellAt(row, column))
        .map((cell) => (
          <CellView
            cell={cell}
            words={words}
            look={look(cell)}
            size={size}
            lit={lit}
            isTabStop={cell === cursor}
          />
        ))}
    </div>
  ));
  return (
    <div class="stage">
      <div
        class={classes("board", { solved: props.isSolved, large: size > 9 })}
        style={{ "--size": size, "--mark-columns": markGrid(size)[0] }}
      >
        <Ruler size={size} kind="columns" />
        <Ruler size={size} kind="rows" />
        <div class="field">
          <div ref={grid} role="grid" aria-label={words.label} aria-multiselectable {...strokes}>
            {rows}
          </div>
          <Lines size={size} boxShape={layout.boxShape} />
          {overlay.links && <Chains links={overlay.links} current={overlay.current} size={size} />}
        </div>
      </div>
    </div>
  );
}
