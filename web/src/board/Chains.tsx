// The links of a chain as arrows between badges: round for "is", square and crossed for "is not".

import type { Link, Statement } from "../engine/protocol.ts";
import { anchor, arrow, markGrid, outline } from "./geometry.ts";

function Badge(props: { statement: Statement; size: number; radius: number }) {
  const { statement, size, radius } = props;
  const { x, y } = anchor(statement, size);
  const corner = radius * 0.9;
  return (
    <g class={statement.holds ? "badge holds" : "badge fails"} transform={`translate(${x} ${y})`}>
      {statement.holds ? (
        <circle r={radius} />
      ) : (
        <rect x={-corner} y={-corner} width={2 * corner} height={2 * corner} rx={radius / 4} />
      )}
      <text transform={`scale(${(radius * (statement.digit > 9 ? 1.2 : 1.6)) / 16})`}>
        {statement.digit}
      </text>
      {statement.holds || <path d={`M${-corner} ${corner}L${corner} ${-corner}`} />}
    </g>
  );
}

export function Chains(props: { links: readonly Link[]; current?: Link; size: number }) {
  const { links, current, size } = props;
  const radius = 0.58 / markGrid(size)[0];
  const drawn = links.map((link) => {
    const ends = [link.if, link.then];
    const groups = ends.filter(({ cells }) => cells.length > 1);
    return (
      <g class={current && link !== current ? "link faded" : "link"}>
        {groups.map(({ cells }) => (
          <polygon
            class="group"
            points={outline(cells)
              .map(({ x, y }) => `${x},${y}`)
              .join(" ")}
          />
        ))}
        <path
          class="arrow"
          d={arrow(anchor(link.if, size), anchor(link.then, size), radius)}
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
      {drawn}
    </svg>
  );
}
