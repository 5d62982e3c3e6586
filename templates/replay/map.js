// The table seen from above. The engine's y runs up the table and SVG's runs down, so y is negated.

import { SHIP_OUTLINE, show, svg, wedge } from "./dom.js";
import { between, hullLeft, poseOf } from "./timeline.js";

const GRID = 6;
const SHAPE = 3 / 2;
const NARROWEST_VIEW = 33;
const MOST_NAMES = 12;
const MARKERS = {
  ship: SHIP_OUTLINE,
  missile: "M0,-.55L.14,-.2V.25L.3,.5H-.3L-.14,.25V-.2Z",
  salvo: "M0,-.6L.2,0H-.2ZM-.4,-.1L-.2,.5H-.6ZM.4,-.1L.6,.5H.2Z",
  bolt: "M0,-.6L.17,-.17L.6,0L.17,.17L0,.6L-.17,.17L-.6,0L-.17,-.17Z",
  fighters: "M0,-.6L.3,0L0,-.15L-.3,0ZM-.42,0L-.12,.6L-.42,.45L-.72,.6ZM.42,0L.72,.6L.42,.45L.12,.6Z",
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
    const view = follow ? this.closeView(scene, part) : this.wholeView();
    // Pieces keep their size on the screen, and stay readable on a phone.
    const size = view[2] / Math.min(46, Math.max(24, this.element.clientWidth / 15));
    const units = [...scene.units.values()].filter((unit) => isInView(unit, scene));
    const posed = units.map((unit) => ({ ...unit, ...poseOf(scene, unit, part) }));
    const named = (unit) => this.battle.ships.length <= MOST_NAMES || picked.includes(unit.unit);
    const ships = posed.filter((unit) => unit.kind === "ship");
    const aiming = arcs ? ships.filter((ship) => picked.includes(ship.unit) && !ship.gone) : [];
    this.element.setAttribute("viewBox", view.join(" "));
    this.element.setAttribute("aria-label", `The table in turn ${scene.turn}: ${scene.phase}`);
    show(
      this.pieces,
      aiming.map((ship) => arcsOf(ship, this.battle.ships[ship.unit])),
      posed.map(trackOf),
      volley(scene.earlierShots, 1),
      volley(scene.shots, part),
      posed.map((unit) => this.piece(unit, scene, part, size)),
      ships.map((ship) => labelOf(ship, ships, size, named(ship))),
      damageFigures([...scene.earlierShots, ...(part > 0.5 ? scene.shots : [])], size),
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
      blast && svg("circle", { class: "replay-blast", r: size * part * (unit.kind === "ship" ? 2 : 0.8) }),
      svg("path", { d: MARKERS[unit.kind], transform: `rotate(${unit.heading}) scale(${size})` }),
    );
  }

  wholeView() {
    return frame([[0, 0], [this.battle.width, this.battle.height]], 1);
  }

  /** Frames the turn's moves, gliding from the last turn's frame as a turn begins. */
  closeView(scene, part) {
    const last = this.scenes[scene.index - 1] ?? scene;
    return between(this.turnFrame(last.turn), this.turnFrame(scene.turn), part * (2 - part));
  }

  turnFrame(turn) {
    const points = this.scenes
      .filter((scene) => scene.turn === turn)
      .flatMap((scene) => [
        ...[...scene.units.values()].filter((unit) => !unit.gone || unit.goneAt === scene.index).map((unit) => unit.at),
        ...[...scene.moves.values()].map((move) => move.path[0]),
      ]);
    return points.length ? frame(points, 6) : this.wholeView();
  }
}

function isInView(unit, scene) {
  return unit.kind === "ship" || !unit.gone || unit.goneAt === scene.index;
}

function frame(points, margin) {
  const span = (values) => [Math.min(...values) - margin, Math.max(...values) + margin];
  const [left, right] = span(points.map(([x]) => x));
  const [top, bottom] = span(points.map(([, y]) => -y));
  const width = Math.max(right - left, (bottom - top) * SHAPE, NARROWEST_VIEW);
  return [(left + right - width) / 2, (top + bottom - width / SHAPE) / 2, width, width / SHAPE];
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
    return reach > 0 && svg("path", { d: wedge(index, 0, reach), "fill-opacity": 0.02 + (0.1 * damage) / strongest });
  });
  const transform = `translate(${flip(unit.at)}) rotate(${unit.heading + ship.turned})`;
  return svg("g", { class: `replay-arcs replay-side-${unit.side}`, transform }, wedges);
}

function trackOf(unit) {
  const points = (unit.kind === "ship" ? unit.track : unit.track.slice(-2)).map(flip).join(" ");
  return svg("polyline", { class: `replay-track replay-side-${unit.side} replay-${unit.kind}`, points });
}

/** Shots between the same two units fan out a little, so that each can be seen. */
function volley(shots, part) {
  return shots.map((shot, index) => {
    const [from, to] = [flip(shot.from), flip(shot.to)];
    const spread = ((index % 5) - 2) * 0.05 * (shot.damage ? 1 : 3);
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]) || 1;
    const aside = [((to[1] - from[1]) / length) * spread * 3, ((from[0] - to[0]) / length) * spread * 3];
    const end = between(from, [to[0] + aside[0], to[1] + aside[1]], Math.min(1, part * 2));
    const kind = shot.damage ? "replay-hit" : "replay-miss";
    return svg("path", { class: `replay-shot replay-side-${shot.side} ${kind}`, d: `M${from}L${end}` });
  });
}

function damageFigures(shots, size) {
  const totals = new Map();
  for (const { target, to, damage } of shots.filter((shot) => shot.damage)) {
    totals.set(target, { to, damage: damage + (totals.get(target)?.damage ?? 0) });
  }
  return [...totals.values()].map(({ to, damage }) => {
    const transform = `translate(${flip(to)}) scale(${size / 16})`;
    return svg("text", { class: "replay-damage", transform, x: 22, y: 5 }, `−${damage}`);
  });
}

/** A ship's name and hull bar go on the side away from the other ships. */
function labelOf(ship, ships, size, named) {
  const middle = ships.reduce((sum, other) => sum + other.at[1], 0) / ships.length;
  const above = ship.at[1] > middle || (ship.at[1] === middle && ship.side === 0);
  const y = above ? -26 : 23;
  return svg(
    "g",
    { class: `replay-label replay-side-${ship.side}`, transform: `translate(${flip(ship.at)}) scale(${size / 16})` },
    svg("rect", { class: "replay-bar", x: -16, y, width: 32, height: 3 }),
    svg("rect", { x: -16, y, width: 32 * hullLeft(ship), height: 3 }),
    named && svg("text", { y: above ? y - 5 : y + 16 }, ship.name.length > 24 ? `${ship.name.slice(0, 23)}…` : ship.name),
  );
}
