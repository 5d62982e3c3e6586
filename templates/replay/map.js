// The table seen from above. The engine's y runs up the table and SVG's runs down, so y is negated.

import { SHIP_OUTLINE, show, svg, wedge } from "./dom.js";
import { between, hullLeft, poseOf } from "./timeline.js";

const GRID = 6;
const NARROWEST_VIEW = 27;
const LONGEST_NAME = 24;
const [SMALLEST_PIECE, LARGEST_PIECE] = [7, 16];
const MARKERS = {
  ship: SHIP_OUTLINE,
  missile: "M0,-.55L.14,-.2V.25L.3,.5H-.3L-.14,.25V-.2Z",
  salvo: "M0,-.6L.2,0H-.2ZM-.4,-.1L-.2,.5H-.6ZM.4,-.1L.6,.5H.2Z",
  bolt: "M0,-.6L.17,-.17L.6,0L.17,.17L0,.6L-.17,.17L-.6,0L-.17,-.17Z",
  fighters:
    "M0,-.6L.3,0L0,-.15L-.3,0ZM-.42,0L-.12,.6L-.42,.45L-.72,.6ZM.42,0L.72,.6L.42,.45L.12,.6Z",
};

const flip = ([x, y]) => [x, -y];

export class BattleMap {
  constructor(battle, scenes, onPick) {
    Object.assign(this, { battle, scenes, onPick });
    this.pieces = svg("g");
    this.element = svg("svg", { class: "replay-map", role: "img" }, tableTop(battle), this.pieces);
  }

  /** `part` is how much of the step has passed, and `picked` the ships whose arcs are shown. */
  draw(scene, part, { picked, arcs, follow }) {
    const { clientWidth, clientHeight } = this.element;
    if (!clientWidth) return;
    const shape = clientWidth / clientHeight;
    const view = follow ? this.closeView(scene, part, shape) : this.wholeView(shape);
    // Pieces and lettering keep their size on the screen, however much of the table is in view.
    const pixel = view[2] / clientWidth;
    const size = pixel * Math.max(SMALLEST_PIECE, LARGEST_PIECE - this.battle.ships.length / 2);
    const units = [...scene.units.values()].filter((unit) => isInView(unit, scene));
    const posed = units.map((unit) => ({ ...unit, ...poseOf(scene, unit, part) }));
    const fighting = posed.filter((unit) => !unit.gone || unit.goneTurn === scene.turn);
    const ships = fighting.filter((unit) => unit.kind === "ship");
    const aiming = arcs ? ships.filter((ship) => picked.includes(ship.unit) && !ship.gone) : [];
    this.element.setAttribute("viewBox", view.join(" "));
    this.element.setAttribute("aria-label", `The table in turn ${scene.turn}: ${scene.phase}`);
    show(
      this.pieces,
      aiming.map((ship) => arcsOf(ship, this.battle.ships[ship.unit])),
      fighting.map(trackOf),
      volley(scene.earlierShots, 1),
      volley(scene.shots, part),
      posed.map((unit) => this.piece(unit, scene, part, size)),
      labels(ships, picked, size, pixel),
      damageFigures(
        [...scene.earlierShots, ...(part > 0.5 ? scene.shots : [])],
        ships,
        size,
        pixel,
      ),
    );
  }

  piece(unit, scene, part, size) {
    const leaving = unit.goneAt === scene.index;
    const gone = unit.gone && (!leaving || part > 0.6);
    const blast = leaving && unit.gone === "destroyed" && part > 0.6;
    return svg(
      "g",
      {
        class: `replay-piece replay-side-${unit.side} replay-${unit.kind}${gone ? " replay-gone" : ""}`,
        transform: `translate(${flip(unit.at)})`,
        onpointerdown: () => unit.kind === "ship" && this.onPick(unit),
      },
      svg("title", {}, unit.name),
      unit.radius > 0 && svg("circle", { class: "replay-reach", r: unit.radius }),
      blast &&
        svg("circle", { class: "replay-blast", r: size * part * (unit.kind === "ship" ? 2 : 0.8) }),
      svg("path", { d: MARKERS[unit.kind], transform: `rotate(${unit.heading}) scale(${size})` }),
    );
  }

  wholeView(shape) {
    return frame(
      [
        [0, 0],
        [this.battle.width, this.battle.height],
      ],
      1,
      shape,
    );
  }

  /** Frames the turn's moves, gliding from the last turn's frame as a turn begins. */
  closeView(scene, part, shape) {
    const last = this.scenes[scene.index - 1] ?? scene;
    return between(
      this.turnFrame(last.turn, shape),
      this.turnFrame(scene.turn, shape),
      part * (2 - part),
    );
  }

  turnFrame(turn, shape) {
    const points = this.scenes
      .filter((scene) => scene.turn === turn)
      .flatMap((scene) => [
        ...[...scene.units.values()]
          .filter((unit) => !unit.gone || unit.goneAt === scene.index)
          .map((unit) => unit.at),
        ...[...scene.moves.values()].map((move) => move.path[0]),
      ]);
    return points.length ? frame(points, 5, shape) : this.wholeView(shape);
  }
}

function isInView(unit, scene) {
  return unit.kind === "ship" || !unit.gone || unit.goneAt === scene.index;
}

function frame(points, margin, shape) {
  const span = (values) => [Math.min(...values) - margin, Math.max(...values) + margin];
  const [left, right] = span(points.map(([x]) => x));
  const [top, bottom] = span(points.map(([, y]) => -y));
  const width = Math.max(right - left, (bottom - top) * shape, NARROWEST_VIEW);
  return [(left + right - width) / 2, (top + bottom - width / shape) / 2, width, width / shape];
}

function tableTop({ width, height }) {
  let grid = "";
  for (let x = GRID; x < width; x += GRID) grid += `M${x},0V${-height}`;
  for (let y = GRID; y < height; y += GRID) grid += `M0,${-y}H${width}`;
  // Irrational steps scatter the stars evenly, and the same way every time.
  const stars = Array.from({ length: 220 }, (_, i) => {
    return `M${((i * i * 0.754877) % 1) * width},${-((i * 0.618034) % 1) * height}h.001`;
  });
  return [
    svg("rect", { class: "replay-table", y: -height, width, height }),
    svg("path", { class: "replay-grid", d: grid }),
    svg("path", { class: "replay-stars", d: stars.join("") }),
  ];
}

function arcsOf(unit, ship) {
  const strongest = Math.max(...ship.arcs.map((arc) => arc.damage));
  const wedges = ship.arcs.map(({ reach, damage }, index) => {
    return (
      reach > 0 &&
      svg("path", {
        d: wedge(index, 0, reach),
        "fill-opacity": 0.015 + (0.075 * damage) / strongest,
      })
    );
  });
  const transform = `translate(${flip(unit.at)}) rotate(${unit.heading + ship.turned})`;
  return svg("g", { class: `replay-arcs replay-side-${unit.side}`, transform }, wedges);
}

function trackOf(unit) {
  const points = (unit.kind === "ship" ? unit.track : unit.track.slice(-2)).map(flip).join(" ");
  return svg("polyline", {
    class: `replay-track replay-side-${unit.side} replay-${unit.kind}`,
    points,
  });
}

/** Shots between the same two units fan out a little, so that each can be seen. */
function volley(shots, part) {
  return shots.map((shot, index) => {
    const [from, to] = [flip(shot.from), flip(shot.to)];
    const spread = ((index % 5) - 2) * 0.05 * (shot.damage ? 1 : 3);
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]) || 1;
    const aside = [
      ((to[1] - from[1]) / length) * spread * 3,
      ((from[0] - to[0]) / length) * spread * 3,
    ];
    const end = between(from, [to[0] + aside[0], to[1] + aside[1]], Math.min(1, part * 2));
    const kind = shot.damage ? "replay-hit" : "replay-miss";
    return svg("path", {
      class: `replay-shot replay-side-${shot.side} ${kind}`,
      d: `M${from}L${end}`,
    });
  });
}

function damageFigures(shots, ships, size, pixel) {
  return ships.map((ship) => {
    const damage = shots.reduce(
      (sum, shot) => sum + (shot.target === ship.unit ? shot.damage : 0),
      0,
    );
    const place = {
      transform: `translate(${flip(ship.at)}) scale(${pixel})`,
      x: size / pixel + 5,
      y: 5,
    };
    return damage > 0 && svg("text", { class: "replay-damage", ...place }, `−${damage}`);
  });
}

/** Hull bars and names, on the side away from the fight. In a crowd, the picked ships' names win. */
function labels(ships, picked, size, pixel) {
  const middle = ships.reduce((sum, ship) => sum + ship.at[1], 0) / ships.length;
  const taken = [];
  const byClaim = [...ships].sort((a, b) => picked.includes(b.unit) - picked.includes(a.unit));
  return byClaim.map((ship) => {
    const above = ship.at[1] > middle || (ship.at[1] === middle && ship.side === 0);
    const bar = above ? -size / pixel - 9 : size / pixel + 6;
    const name =
      ship.name.length > LONGEST_NAME ? `${ship.name.slice(0, LONGEST_NAME - 1)}…` : ship.name;
    const baseline = above ? bar - 4 : bar + 15;
    const box = {
      x: ship.at[0] / pixel,
      y: baseline - ship.at[1] / pixel,
      half: name.length * 3.6,
    };
    const clear = taken.every(
      ({ x, y, half }) => Math.abs(x - box.x) > half + box.half || Math.abs(y - box.y) > 14,
    );
    if (clear) taken.push(box);
    return svg(
      "g",
      {
        class: `replay-label replay-side-${ship.side}`,
        transform: `translate(${flip(ship.at)}) scale(${pixel})`,
      },
      svg("rect", { class: "replay-bar", x: -13, y: bar, width: 26, height: 3 }),
      svg("rect", { x: -13, y: bar, width: 26 * hullLeft(ship), height: 3 }),
      clear && svg("text", { y: baseline }, name),
    );
  });
}
