// Draws the links of a chain as arrows between badges. A round badge means "the digit is here", and
// a slashed square one means "the digit is not here".

import type { Link, Statement } from "../engine/protocol.ts";
import { badgeCentre, arrowPath, markGrid, outlineCorners } from "./geometry.ts";

/** A badge's radius as a fraction of a pencil mark's column. Over 0.5, it covers the mark. */
const BADGE_RADIUS_IN_MARKS = 0.58;
/** Half the side of a square badge, in radii, so that it looks as large as a round one. */
const SQUARE_HALF_SIDE_RADII = 0.9;
/** The font size in badge radii. Two numerals need a smaller font to fit. */
const FONT_SIZE_RADII = { oneNumeral: 1.6, twoNumerals: 1.2 };
/** The font size of `.chains text` in board.css, which a transform scales to fit the badge. */
const CSS_FONT_SIZE = 16;

function Badge(props: { statement: Statement; size: number; radius: number }) {
  const { statement, size, radius } = props;
  const { x, y } = badgeCentre(statement, size);
  const halfSide = radius * SQUARE_HALF_SIDE_RADII;
  const fontSize = radius * FONT_SIZE_RADII[statement.digit > 9 ? "twoNumerals" : "oneNumeral"];
  return (
    <g class={statement.holds ? "badge holds" : "badge fails"} transform={`translate(${x} ${y})`}>
      {statement.holds ? (
        <circle r={radius} />
      ) : (
        <rect
          x={-halfSide}
          y={-halfSide}
          width={2 * halfSide}
          height={2 * halfSide}
          rx={radius / 4}
        />
      )}
      <text transform={`scale(${fontSize / CSS_FONT_SIZE})`}>{statement.digit}</text>
      {statement.holds || <path d={`M${-halfSide} ${halfSide}L${halfSide} ${-halfSide}`} />}
    </g>
  );
}

export function Chains(props: { links: readonly Link[]; currentLink?: Link; size: number }) {
  const { links, currentLink, size } = props;
  const radius = BADGE_RADIUS_IN_MARKS / markGrid(size)[0];
  const linkShapes = links.map((link) => {
    const ends = [link.if, link.then];
    const groups = ends.filter(({ cells }) => cells.length > 1);
    return (
      <g class={currentLink && link !== currentLink ? "link faded" : "link"}>
        {groups.map(({ cells }) => (
          <polygon
            class="group"
            points={outlineCorners(cells)
              .map(({ x, y }) => `${x},${y}`)
              .join(" ")}
          />
        ))}
        <path
          class="arrow"
          d={arrowPath(badgeCentre(link.if, size), badgeCentre(link.then, size), radius)}
          marker-end="url(#arrowhead)"
        />
        {ends.map((statement) => (
          <Badge statement={statement} size={size} radius={radius} />
        ))}
      </g>
    );
  });
  return (
    <svg class="chains" viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
      <marker
        id="arrowhead"
        viewBox="0 0 10 10"
        refX="7"
        refY="5"
        markerWidth="4"
        markerHeight="4"
        orient="auto"
      >
        <path d="M0 0L10 5L0 10z" />
      </marker>
      {linkShapes}
    </svg>
  );
}
