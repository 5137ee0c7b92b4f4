// The quiz: which cell is expanded next? Every reason is read off the real container.
import { cellName, entryName, stateAt } from "./1-run.js";
import { RULES, containerName, plural } from "./3-words.js";
import { button, describedBoard, element, keepFitted, say, showContainers, showLegend } from "./4-parts.js";

const WAYS = { U: "up", R: "right", D: "down", L: "left", A: "above", B: "below" };

/** The container that the answer comes out of, and the answer's entry in it. */
function origin(run, state, answerStep) {
  const [cell, tick] = [run.cells[answerStep], run.ticks[answerStep]];
  for (const part of state.frontiers) {
    const entry = part.held.find((i) => part.frontier.cell[i] === cell && part.frontier.died[i] <= tick);
    if (entry !== undefined) return { ...part, entry };
  }
  return state.frontiers[0];
}

function directions({ order }) {
  return WAYS[order[0]] ? ` (the maze's order is ${[...order].map((letter) => WAYS[letter]).join(", ")})` : "";
}

function whyRight(run, state, answerStep) {
  const name = cellName(run.maze, run.cells[answerStep]);
  const { frontier, held, entry } = origin(run, state, answerStep);
  if (frontier.kind === "call stack") {
    const callers = stateAt(run, answerStep).frontiers[0].held;
    const [caller, returned] = [cellName(run.maze, frontier.cell[callers[1]] ?? -1), held.length - callers.length + 1];
    const first = returned > 0 ? `${plural(returned, "call")} had nothing left to try and returned, leaving ${caller} on top` : `${caller} was on top of the call stack`;
    return `${first}, and ${name} was the next neighbour for it to try.`;
  }
  if (entry === undefined) return `The code went on to ${name}.`;
  const skipped = held.indexOf(entry);
  const after = skipped && RULES[frontier.kind] ? `, once it had skipped ${skipped} that it did not need` : "";
  return `${entryName(run, frontier, entry)} was ${RULES[frontier.kind] ?? "the entry that the code picked"} in ${containerName(run, frontier)}${after}.`;
}

function whyWrong(run, state, answerStep, cell) {
  const name = cellName(run.maze, cell);
  const { frontier, held, entry } = origin(run, state, answerStep);
  const [container, mine] = [containerName(run, frontier), held.find((i) => frontier.cell[i] === cell)];
  if (!run.maze.costs[cell]) return `${name} is a wall.`;
  if (run.visits.cell.subarray(0, state.visited).includes(cell)) return `${name} has been expanded already.`;
  if (frontier.kind === "call stack") {
    const top = cellName(run.maze, frontier.cell[held[0]]);
    return `Not ${name}. The call on top, for ${top}, tries its first unvisited neighbour${directions(run.maze)}. If it has none, it returns to the call beneath.`;
  }
  if (mine === undefined) {
    const elsewhere = state.frontiers.some((part) => part.held.some((i) => part.frontier.cell[i] === cell));
    return elsewhere ? `${name} is waiting on the other side. It is the turn of ${container}.` : `${name} is not in ${container}, and only a cell in there can be next.`;
  }
  const ahead = held.indexOf(mine);
  if (ahead < held.indexOf(entry)) return `${name} does come out first, but the code does not expand it.`;
  const others = `${ahead} ${ahead === 1 ? "entry" : "entries"}`;
  if (frontier.kind === "queue") return `${name} is in ${container}, but ${others} came before it. A queue gives up its oldest.`;
  if (frontier.kind === "stack") return `${name} is in ${container}, but under ${others}. A stack gives up its newest.`;
  if (frontier.kind !== "heap") return `${name} is in ${container}, but the code picks another first.`;
  return `${entryName(run, frontier, mine)} is in ${container}, but it is larger than ${others}. A heap gives up its smallest, and a tie on the first number goes to the next.`;
}

export function quizView(body, { run, asked }, link) {
  const board = describedBoard(run.maze, "Quiz. Arrow keys move, Enter picks");
  const [question, feedback, containers, score, legend] = ["name", "sentence", "containers ml-wrap", "score", "legend"].map((name) => element("div", `ml-${name}`));
  const again = button("Start again", "Start again", restart);
  feedback.setAttribute("aria-live", "polite");
  body.append(element("div", "ml-stage", board.canvas, element("div", "ml-side", question, containers, feedback, score, again)), legend);
  let number, right, wrong;

  function restart() {
    [number, right, wrong] = [0, 0, []];
    feedback.className = "ml-sentence";
    say(feedback, "Click a cell, or use the arrow keys and Enter.");
    show();
  }

  function show() {
    const over = number === asked.length;
    const state = stateAt(run, over ? asked.at(-1)[1] : asked[number][0]);
    board.home = Math.max(state.current, 0);
    board.draw(run, state, { hideNext: true, cursor: board.cursor, wrong });
    showContainers(containers, run, state, { asQuiz: true });
    const sides = !over && run.frontiers.length > 1 ? ` It is the turn of ${containerName(run, origin(run, state, asked[number][1]).frontier)}.` : "";
    say(question, over ? "That was the last question." : `Question ${number + 1} of ${asked.length}. Which cell does \`${run.name}\` ${run.mode === "taken" ? "take" : "expand"} next?${sides}`);
    score.textContent = `Score: ${right} of ${number} right at the first try`;
    again.hidden = !number;
    if (board.box) board.canvas.dataset.step = state.frame;
  }

  function pick(cell) {
    if (cell < 0 || number === asked.length) return;
    const [state, answerStep] = [stateAt(run, asked[number][0]), asked[number][1]];
    const correct = cell === run.cells[answerStep];
    feedback.className = `ml-sentence ${correct ? "ml-good" : "ml-bad"}`;
    say(feedback, correct ? `Right. ${whyRight(run, state, answerStep)}` : `${whyWrong(run, state, answerStep, cell)} Try again.`);
    if (correct) [number, right, wrong] = [number + 1, right + !wrong.length, []];
    else wrong.push(cell);
    link.share({ right, answered: number });
    show();
  }

  board.canvas.addEventListener("click", (event) => pick(board.cellAt(event)));
  board.useKeyboard(show, pick);
  restart();
  const stop = keepFitted(body, (width, height) => {
    board.resize(width * (run.maze.shape.length === 3 ? 0.68 : 0.5), height * 0.9);
    showLegend(legend, [run], board, ["next", "path", "backtrack"]);
    show();
  });
  return { stop };
}
