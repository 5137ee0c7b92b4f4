// Reading a packed trace. As in trace.py, time is in ticks and a cell is its flat index.

export const [START, EXPAND, SKIP, BACKTRACK, END] = [0, 1, 2, 3, 4];

export async function unpack(packed) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return undoDeltas(await new Response(stream).json());
}

function undoDeltas(value) {
  if (value?.deltas) {
    let sum = 0;
    return Int32Array.from(value.deltas, (delta) => (sum += delta));
  }
  if (value && typeof value === "object" && typeof value[0] !== "number") {
    for (const key of Object.keys(value)) value[key] = undoDeltas(value[key]);
  }
  return value;
}

/** How many of these sorted ticks are at or before `tick`. */
export function countUntil(ticks, tick) {
  let [low, high] = [0, ticks.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (ticks[middle] <= tick) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function coordinates(maze, cell) {
  const [rows, cols] = maze.shape.slice(-2);
  return [Math.floor(cell / cols / rows), Math.floor(cell / cols) % rows, cell % cols];
}

export function cellName(maze, cell) {
  if (cell < 0) return "a place outside the maze";
  return `(${coordinates(maze, cell).slice(-maze.shape.length).join(", ")})`;
}

export function entryName(run, frontier, entry) {
  if (frontier.entries) return frontier.entries[entry];
  return frontier.cell[entry] < 0 ? "(outside)" : cellName(run.maze, frontier.cell[entry]);
}

/** Everything that is true of a run at one position of the slider. */
export function stateAt(run, position) {
  const frame = Math.min(position, run.ticks.length - 1);
  const tick = run.ticks[frame];
  const before = frame ? run.ticks[frame - 1] : 0;
  const finished = frame === run.ticks.length - 1;
  let step = frame;
  if (run.stepTicks) step = finished ? run.kinds.length - 1 : countUntil(run.stepTicks, tick - 1);

  const frontiers = run.frontiers.map((frontier) => {
    const { born, died } = frontier;
    const [held, added, removed] = [[], [], []];
    for (let i = 0; i < born.length; i++) {
      if (born[i] > tick || died[i] <= before) continue;
      (died[i] > tick ? held : removed).push(i);
      if (born[i] > before) added.push(i);
    }
    added.sort((a, b) => born[a] - born[b]);
    return { frontier, held, added, removed };
  });

  const state = { frame, tick, before, finished, frontiers, kind: run.kinds[step] };
  state.cell = state.current = run.cells[step];
  state.visited = countUntil(run.visits.tick, tick);
  if (run.error && finished) state.current = run.cells[step - 1];
  if (state.kind === BACKTRACK) state.current = frontiers[0].frontier.cell[frontiers[0].held[0]] ?? -1;

  const [arrows, labels] = [new Map(), new Map()];
  const labelled = run.overlays.find((overlay) => overlay.kind === "labels");
  // Recursion marks a cell just before it calls. That mark belongs with the call, one step on.
  const called = run.by === "step" && run.frontiers[0]?.kind === "call stack" ? run.cells[step + 1] : -1;
  for (const overlay of run.overlays) {
    if (overlay.kind === "labels" && overlay !== labelled) continue;
    const values = overlay === labelled ? labels : arrows;
    const own = new Map();
    for (const [when, cell, value] of overlay.changes) {
      if (when <= (cell === called ? before : tick)) value === null ? own.delete(cell) : own.set(cell, value);
    }
    for (const [cell, value] of own) if (!values.has(cell)) values.set(cell, value);
  }
  return { ...state, arrows, labels, route: routeTo(state, arrows) };
}

/** How the search got to its current cell: the call stack, or else the chain of parents. */
function routeTo({ frontiers, current }, arrows) {
  const calls = frontiers.find(({ frontier }) => frontier.kind === "call stack");
  if (calls) return calls.held.map((i) => calls.frontier.cell[i]).filter((cell) => cell >= 0);
  const route = new Set();
  for (let cell = current; cell >= 0 && !route.has(cell); cell = arrows.get(cell)) route.add(cell);
  return [...route];
}

export function eventsBetween(events, before, tick) {
  return [...events.cell.subarray(countUntil(events.tick, before), countUntil(events.tick, tick))];
}
