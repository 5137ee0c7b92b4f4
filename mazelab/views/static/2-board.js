// The maze on a canvas. The stepper, the quiz and the editor all draw with this.
import { BACKTRACK, cellName, coordinates, countUntil, eventsBetween } from "./1-run.js";

export const DETAIL = 17; // from this many pixels a cell, there is room for arrows and numbers
const COLOURS = "floor wall terrain early late early-back late-back frontier current path ink faint paper";

const rgb = (hex) => [1, 3, 5].map((i) => parseInt(hex.slice(i, i + 2), 16));
const mix = (a, b, share) => a.map((value, i) => Math.round(value + (b[i] - value) * share));
const pixel = ([r, g, b]) => (255 << 24) | (b << 16) | (g << 8) | r;
const channels = (value) => [value & 255, (value >> 8) & 255, (value >> 16) & 255];

/** The largest cell that fits, and how many floors then stand side by side. */
export function fit(maze, width, height, font) {
  const [floors, rows, cols] = [1, ...maze.shape].slice(-3);
  const margin = Math.round(font * (rows > 100 ? 2.1 : 1.5));
  const heading = maze.shape.length === 3 ? Math.round(font * 1.2) : 0;
  let best = { size: 0 };
  for (let across = floors; across >= 1; across--) {
    const down = Math.ceil(floors / across);
    const wide = (width / across - margin - 4) / cols;
    const size = Math.min(wide, (height / down - margin - heading - 4) / rows, font * 4.6);
    if (size > best.size * 1.2) best = { size, across, down, wide };
  }
  if (!best.size) best = { size: 0.2, across: floors, down: 1, wide: 0.2 };
  const ratio = window.devicePixelRatio;
  let size = best.size < 1 ? Math.min(best.wide, 1, (height * 1.5) / rows) : best.size;
  if (size * ratio >= 1) size = Math.floor(size * ratio) / ratio;
  const [across, down] = [Math.ceil(cols * size) + margin + 4, Math.ceil(rows * size) + margin + heading + 4];
  return { size, font, margin, heading, floors, rows, cols, columns: best.across, across, down,
    width: across * best.across, height: down * best.down };
}

export class Board {
  constructor(maze) {
    this.maze = maze;
    this.canvas = document.createElement("canvas");
    this.canvas.setAttribute("role", "img");
    this.pen = this.canvas.getContext("2d");
    this.cells = document.createElement("canvas"); // one pixel for each cell
    this.canvas.addEventListener("pointermove", (event) => {
      const cell = this.cellAt(event);
      this.canvas.title = cell < 0 ? "" : cellName(this.maze, cell);
    });
  }

  resize(width, height) {
    const style = getComputedStyle(this.canvas);
    const colour = (name) => [name, style.getPropertyValue(`--ml-${name}`).trim()];
    this.colour = Object.fromEntries(COLOURS.split(" ").map(colour));
    const box = (this.box = fit(this.maze, width, height, parseFloat(style.fontSize)));
    const ratio = window.devicePixelRatio;
    Object.assign(this.canvas, { width: Math.round(box.width * ratio), height: Math.round(box.height * ratio) });
    Object.assign(this.canvas.style, { width: `${box.width}px`, height: `${box.height}px` });
    Object.assign(this.cells, { width: box.cols, height: box.floors * box.rows });
    this.pen.setTransform(ratio, 0, 0, ratio, 0, 0);
    this.image = new ImageData(box.cols, box.floors * box.rows);
    const ramp = (from, to) => Int32Array.from({ length: 256 }, (_, i) =>
      pixel(mix(rgb(this.colour[from]), rgb(this.colour[to]), i / 255)));
    this.ramps = [ramp("early", "late"), ramp("early-back", "late-back")];
    this.canvas.dataset.grid = [...this.corner(0), box.size].join(" ");
  }

  corner(floor) {
    const { columns, across, down, margin, heading } = this.box;
    return [(floor % columns) * across + margin, Math.floor(floor / columns) * down + margin + heading];
  }

  centre(cell) {
    const [floor, row, col] = coordinates(this.maze, cell);
    const [x, y] = this.corner(floor);
    return [x + (col + 0.5) * this.box.size, y + (row + 0.5) * this.box.size];
  }

  cellAt({ clientX, clientY }) {
    if (!this.box) return -1;
    const { floors, rows, cols, size, width } = this.box;
    const shown = this.canvas.getBoundingClientRect();
    const [x, y] = [clientX - shown.left, clientY - shown.top].map((v) => (v * width) / shown.width);
    for (let floor = 0; floor < floors; floor++) {
      const [left, top] = this.corner(floor);
      const [row, col] = [Math.floor((y - top) / size), Math.floor((x - left) / size)];
      if (row >= 0 && row < rows && col >= 0 && col < cols) return (floor * rows + row) * cols + col;
    }
    return -1;
  }

  /** `run` and `state` may be left out, to draw the bare maze. */
  draw(run, state, { hideNext = false, cursor = -1, wrong = [] } = {}) {
    if (!this.box) return;
    const { pen, colour } = this;
    pen.clearRect(0, 0, this.box.width, this.box.height);
    pen.lineCap = pen.lineJoin = "round";
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    const waiting = this.fillCells(run, state);
    for (let floor = 0; floor < this.box.floors; floor++) this.drawFloor(floor);
    const solved = state?.finished && run.path.length;
    if (state) this.drawSearch(run, state, solved, hideNext);
    if (this.box.size >= DETAIL) this.drawNumbers(state?.labels, waiting);
    for (const cell of this.maze.starts) this.drawEnd(cell, "S");
    for (const cell of this.maze.goals) this.drawEnd(cell, "G");
    for (const cell of wrong) this.cross(cell);
    if (cursor >= 0) this.ring(cursor, colour.ink);
  }

  fillCells(run, state) {
    const pixels = new Int32Array(this.image.data.buffer);
    const [floor, frontier] = ["floor", "frontier"].map((name) => pixel(rgb(this.colour[name])));
    // On a very large maze, full-strength walls would drown the search.
    const wall = pixel(mix(rgb(this.colour.wall), rgb(this.colour.floor), this.box.size < 3 ? 0.6 : 0));
    let { costs } = this.maze;
    pixels.fill(floor);
    if (run?.edits) {
      costs = new Uint8Array(costs.length);
      for (const cell of eventsBetween(run.edits, -1, state.tick)) costs[cell] ^= 1;
    } else if (run) {
      const { cell, fromGoal } = run.visits;
      const scale = 255 / Math.max(cell.length - 1, 1);
      for (let i = 0; i < state.visited; i++) pixels[cell[i]] = this.ramps[fromGoal[i]][(i * scale) | 0];
    }
    let [low, high] = [Infinity, 0];
    for (let i = 0; i < costs.length; i++) {
      if (!costs[i]) pixels[i] = wall;
      else [low, high] = [Math.min(low, costs[i]), Math.max(high, costs[i])];
    }
    const [r, g, b] = rgb(this.colour.terrain);
    for (let i = 0; high > low && i < costs.length; i++) {
      if (costs[i] <= low) continue;
      const [share, bytes] = [(0.6 * (costs[i] - low)) / (high - low), this.image.data];
      bytes[4 * i] += (r - bytes[4 * i]) * share;
      bytes[4 * i + 1] += (g - bytes[4 * i + 1]) * share;
      bytes[4 * i + 2] += (b - bytes[4 * i + 2]) * share;
    }
    for (const { frontier: { cell, stale }, held } of state?.frontiers ?? []) {
      for (const entry of held) if (state.tick < stale[entry] && (costs[cell[entry]] || run.edits)) pixels[cell[entry]] = frontier;
    }
    this.cells.getContext("2d").putImageData(this.image, 0, 0);
    return pixels;
  }

  drawFloor(floor) {
    const { pen, colour, box: { rows, cols, size, font, margin } } = this;
    const [x, y] = this.corner(floor);
    pen.imageSmoothingEnabled = size * window.devicePixelRatio < 1;
    pen.drawImage(this.cells, 0, floor * rows, cols, rows, x, y, cols * size, rows * size);
    pen.fillStyle = colour.wall + "26";
    for (let i = 1; size >= 9 && i < Math.max(rows, cols); i++) {
      if (i < cols) pen.fillRect(x + i * size, y, 1, rows * size);
      if (i < rows) pen.fillRect(x, y + i * size, cols * size, 1);
    }
    Object.assign(pen, { strokeStyle: colour.wall, lineWidth: 2, fillStyle: colour.faint });
    pen.strokeRect(x - 1, y - 1, cols * size + 2, rows * size + 2);
    pen.font = `${font * 0.75}px system-ui, sans-serif`;
    const room = font * (Math.max(rows, cols) > 100 ? 2.5 : 1.1);
    const stride = [1, 2, 5, 10, 20, 50, 100, 200].find((n) => n * size >= room) ?? 10000;
    for (let i = 0; i < cols - (cols > 100 ? font / size : 0); i += stride) pen.fillText(i, x + (i + 0.5) * size, y - font * 0.7);
    for (let i = 0; i < rows; i += stride) pen.fillText(i, x - margin * 0.55, y + (i + 0.5) * size);
    if (this.box.heading) {
      Object.assign(pen, { fillStyle: colour.ink, font: `600 ${font * 0.85}px system-ui, sans-serif` });
      pen.fillText(`floor ${floor}`, x + (cols * size) / 2, y - margin - font * 0.3);
    }
  }

  drawSearch(run, state, solved, hideNext) {
    const { pen, colour, box: { size } } = this;
    if (size >= 6) {
      pen.fillStyle = colour.faint;
      for (const cell of new Set(run.looks.cell.subarray(0, countUntil(run.looks.tick, state.tick)))) {
        const [x, y] = this.centre(cell);
        pen.fillRect(x + size * 0.24, y + size * 0.24, size * 0.16, size * 0.16);
      }
    }
    if (run.edits && state.frame && !state.finished) {
      pen.fillStyle = colour.current;
      for (const cell of eventsBetween(run.edits, state.before, state.tick)) {
        const [x, y] = this.centre(cell);
        pen.fillRect(x - size * 0.14, y - size * 0.14, size * 0.28, size * 0.28);
      }
    }
    if (size >= DETAIL) for (const [cell, parent] of state.arrows) this.arrow(cell, parent);
    if (solved) return this.line(run.path, colour.path, Math.max(1.5, size * 0.17), size > 5);
    this.line(state.route, colour.current + "b0", Math.max(1, size * 0.07), false);
    for (const { frontier, held } of hideNext || state.finished ? [] : state.frontiers) {
      const next = frontier.cell[held[0]];
      if (next >= 0 && frontier.kind !== "call stack") this.ring(next, colour.ink, true);
    }
    if (state.kind === BACKTRACK && state.cell >= 0) this.cross(state.cell);
    if (state.current >= 0) this.ring(state.current, colour.current);
  }

  drawNumbers(labels, pixels) {
    const { pen, box: { size }, maze: { costs } } = this;
    const write = (cell, number, scale, shift) => {
      const [x, y] = this.centre(cell);
      const [r, g, b] = channels(pixels[cell]);
      const dark = 0.3 * r + 0.59 * g + 0.11 * b < 120;
      pen.font = `${shift ? 400 : 600} ${Math.max(8, size * scale)}px system-ui, sans-serif`;
      const words = [String(Number(number.toFixed(1)) || number), x + size * shift, y + size * shift, size * 0.9];
      Object.assign(pen, { strokeStyle: `rgb(${r} ${g} ${b})`, lineWidth: shift ? 1 : size * 0.14 });
      pen.strokeText(...words);
      pen.fillStyle = dark ? "#ffffff" : "#1d2330";
      pen.fillText(...words);
    };
    costs.forEach((cost, cell) => {
      if (cost && cost !== 1 && (size >= 28 || !labels?.has(cell))) write(cell, cost, 0.26, -0.28);
    });
    for (const [cell, value] of labels ?? []) write(cell, value, 0.38, 0);
  }

  /** A small arrowhead at the edge of a cell, pointing at its parent. */
  arrow(cell, parent) {
    const [[floor, row, col], [floor2, row2, col2]] = [cell, parent].map((c) => coordinates(this.maze, c));
    if (cell === parent || floor !== floor2) return;
    const { pen, box: { size } } = this;
    pen.save();
    pen.translate(...this.centre(cell));
    pen.rotate(Math.atan2(row2 - row, col2 - col));
    Object.assign(pen, { strokeStyle: this.colour.ink + "99", lineWidth: Math.max(1, size * 0.04) });
    pen.beginPath();
    for (const [x, y] of [[0.3, -0.11], [0.42, 0], [0.3, 0.11]]) pen.lineTo(x * size, y * size);
    pen.stroke();
    pen.restore();
  }

  /** A line through cells. Where it leaves a floor, a triangle points up or down. */
  line(cells, colour, width, halo) {
    const { pen, box: { size, rows, cols } } = this;
    const [track, stairs] = [new Path2D(), new Path2D()];
    const floorOf = (i) => Math.floor(cells[i] / rows / cols);
    for (let i = 0; i < cells.length; i++) {
      const [x, y] = this.centre(cells[i]);
      if (floorOf(i) === floorOf(i - 1)) track.lineTo(x, y);
      else track.moveTo(x, y);
      const up = Math.sign(floorOf(i + 1) - floorOf(i)) * Math.max(3, size * 0.3);
      if (up && halo) stairs.addPath(new Path2D(`M${x} ${y - up}l${up} ${1.7 * up}h${-2 * up}z`));
    }
    for (const [style, scale] of [[this.colour.paper, halo ? 1.7 : 0], [colour, 1]]) {
      Object.assign(pen, { strokeStyle: style, fillStyle: style, lineWidth: width * scale });
      if (scale) pen.stroke(track);
    }
    pen.fill(stairs);
  }

  ring(cell, colour, dashed = false) {
    const { pen, box: { size } } = this;
    const [[x, y], side] = [this.centre(cell), Math.max(size * 0.9, 8)];
    Object.assign(pen, { strokeStyle: colour, lineWidth: Math.max(1.5, size * (dashed ? 0.05 : 0.1)) });
    pen.setLineDash(dashed ? [side / 8, side / 8] : []);
    pen.strokeRect(x - side / 2, y - side / 2, side, side);
    pen.setLineDash([]);
  }

  cross(cell) {
    const [[x, y], arm] = [this.centre(cell), Math.max(3, this.box.size * 0.22)];
    Object.assign(this.pen, { strokeStyle: this.colour.current, lineWidth: Math.max(1.5, arm * 0.4) });
    this.pen.stroke(new Path2D(`M${x - arm} ${y - arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`));
  }

  drawEnd(cell, letter) {
    const { pen, colour } = this;
    const [[x, y], radius] = [this.centre(cell), Math.max(6, this.box.size * 0.31)];
    Object.assign(pen, { fillStyle: colour.ink, strokeStyle: colour.paper, lineWidth: 1.5 });
    pen.beginPath();
    pen.roundRect(x - radius, y - radius, 2 * radius, 2 * radius, letter === "S" ? radius : radius / 4);
    pen.fill();
    pen.stroke();
    Object.assign(pen, { fillStyle: colour.paper, font: `700 ${radius * 1.35}px system-ui, sans-serif` });
    pen.fillText(letter, x, y + radius * 0.08);
  }

  /** Let the arrow keys move a cursor, and Enter or Space pick the cell under it. */
  useKeyboard(redraw, pick) {
    this.cursor = -1;
    this.canvas.tabIndex = 0;
    this.canvas.setAttribute("role", "application");
    this.canvas.addEventListener("blur", () => redraw((this.cursor = -1)));
    this.canvas.addEventListener("keydown", (event) => {
      const { floors, rows, cols } = this.box;
      const move = { ArrowUp: [0, -1, 0], ArrowDown: [0, 1, 0], ArrowLeft: [0, 0, -1], ArrowRight: [0, 0, 1],
        PageUp: [1, 0, 0], PageDown: [-1, 0, 0], Enter: [0, 0, 0], " ": [0, 0, 0] }[event.key];
      if (!move || event.shiftKey) return;
      event.preventDefault();
      event.stopPropagation();
      const shown = this.cursor >= 0;
      const [floor, row, col] = coordinates(this.maze, shown ? this.cursor : (this.home ?? this.maze.starts[0] ?? 0))
        .map((value, i) => Math.max(0, Math.min(value + move[i], [floors, rows, cols][i] - 1)));
      this.cursor = (floor * rows + row) * cols + col;
      if (shown && !move.some(Boolean)) pick(this.cursor);
      redraw();
    });
  }
}
