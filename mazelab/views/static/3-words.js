// One sentence on what just happened. `Backticks` mark code.
import { BACKTRACK, SKIP, START, cellName, entryName, eventsBetween } from "./1-run.js";

export const RULES = { queue: "the oldest entry", stack: "the newest entry", heap: "the smallest entry" };

export const plural = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

function listOf(names) {
  if (names.length > 4) return `${names.slice(0, 3).join(", ")} and ${names.length - 3} more`;
  return names.length > 1 ? `${names.slice(0, -1).join(", ")} and ${names.at(-1)}` : names[0];
}

/** A two-sided search swaps its variables, so its containers go by their side instead. */
export function containerName(run, frontier) {
  if (!run.frontiers.some((other) => other.from_goal)) return `\`${frontier.name}\``;
  return `the ${frontier.from_goal ? "goal" : "start"}'s ${frontier.kind}`;
}

function cellsOf(run, state, which) {
  return state.frontiers.flatMap((part) => part[which].map((i) => cellName(run.maze, part.frontier.cell[i])));
}

export function sentence(run, state) {
  if (state.finished) return ending(run, state);
  if (run.by === "line") return aboutLine(run, state);
  if (run.mode === "built") return aboutBuilding(run, state);
  const [here, added] = [cellName(run.maze, state.cell), cellsOf(run, state, "added")];
  const part = state.frontiers.find(({ removed }) => removed.length) ?? state.frontiers[0];
  const kind = part?.frontier.kind;
  if (state.kind === START) {
    return added.length ? `Ready to begin, with ${listOf(added)} waiting.` : "Ready to begin.";
  }
  if (state.kind === BACKTRACK) {
    const back = state.current >= 0 ? `goes back to ${cellName(run.maze, state.current)}` : "has nowhere left to go";
    return `Backtrack: it is done with ${here}, and ${back}.`;
  }
  if (kind === "call stack") {
    const call = `Called \`${entryName(run, part.frontier, part.added[0])}\``;
    const what = state.kind === SKIP ? ", which does not ask for its neighbours" : "";
    return `${call}${what}. The call stack is ${plural(part.held.length, "call")} deep.`;
  }
  const gain = added.length ? `added ${listOf(added)}` : "added nothing";
  if (!part?.removed.length || !RULES[kind] && part.frontier.cell[part.removed[0]] !== state.cell) {
    return `${run.mode === "expanded" ? "Expanded" : "Looked at"} ${here}${part ? `, and ${gain}` : ""}.`;
  }
  const took = `Took ${here}, ${RULES[kind] ?? "an entry"} in ${containerName(run, part.frontier)}`;
  if (state.kind === SKIP) {
    const again = run.visits.cell.subarray(0, state.visited).includes(state.cell);
    return `${took}, and ${again ? "skipped it: it has been expanded already" : "did not expand it"}.`;
  }
  const jumped = kind === "stack" && state.frame > 1 && part.frontier.born[part.removed[0]] <= run.ticks[state.frame - 2];
  const { stale, born } = part.frontier;
  const older = part.held.filter((i) => born[i] <= state.before && stale[i] > state.before && stale[i] <= state.tick);
  const outdone = older.length ? ` A cheaper way makes ${listOf(older.map((i) => entryName(run, part.frontier, i)))} stale.` : "";
  const deadEnd = kind === "stack" && !added.length ? ": a dead end" : "";
  return `${jumped ? "Backtrack to an older choice. " : ""}${took}, and ${gain}${deadEnd}.${outdone}`;
}

function ending(run, state) {
  if (run.error) return run.error;
  if (run.mode === "built") return "The maze is finished.";
  const reached = state.cell >= 0 ? `Reached the goal, ${cellName(run.maze, state.cell)}. ` : "";
  return `${reached}\`${run.name}\` returned ${run.outcome}.`;
}

function aboutLine(run, state) {
  const number = (tick) => run.source[run.lines[tick]][0];
  const [removed, added] = [cellsOf(run, state, "removed"), cellsOf(run, state, "added")];
  const calls = run.frontiers[0]?.kind === "call stack";
  const deeds = [];
  if (removed.length) deeds.push(`${calls ? "got back from" : "took out"} ${listOf(removed)}`);
  if (added.length) deeds.push(`${calls ? "began a call for" : "added"} ${listOf(added)}`);
  const skipping = state.frame === run.ticks.length - 2 && run.ticks.at(-1) > state.tick + 1;
  const next = skipping ? "The lines after this were not kept; the next step is the end." : `Line ${number(state.tick)} runs next.`;
  return `${deeds.length ? `Line ${number(state.tick - 1)} ${deeds.join(" and ")}. ` : ""}${next}`;
}

function aboutBuilding(run, state) {
  const [here, edits] = [cellName(run.maze, state.cell), eventsBetween(run.edits, state.before, state.tick)];
  if (state.kind === START) return "Solid rock, but for the first room.";
  if (state.kind === BACKTRACK) return `Backtrack: done with ${here}.`;
  if (state.cell < 0) return `Built or dug out ${plural(edits.length, "cell")}, marked with dots.`;
  return edits.length ? `At ${here}: dug out ${listOf(edits.map((c) => cellName(run.maze, c)))}.` : `At ${here}: dug nothing.`;
}

/** What the picture cannot be trusted to show, or "". */
export function caveat(run) {
  if (run.mode === "built") return "";
  const raw = run.mode === "taken" && run.looks.cell.length
    ? "This solver reads a raw grid, so its expansions cannot be seen: shown are the cells that it took out and looked at. " : "";
  return raw + (run.frontiers.length ? "" : 'No queue, stack or heap of cells was seen. Use by="line" to see the variables.');
}
