// The pieces round a board. All text goes in as text nodes, never as markup.
import { BACKTRACK, cellName, countUntil, entryName } from "./1-run.js";
import { Board, DETAIL, fit } from "./2-board.js";
import { RULES, containerName } from "./3-words.js";

export function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

export function button(text, title, action) {
  const node = Object.assign(element("button", "ml-button", text), { title, onclick: action });
  node.setAttribute("aria-label", title);
  return node;
}

export function say(node, text) {
  const keepCellsWhole = (words) => words.split(/(\([\d, ]+\))/).map((part, i) => (i % 2 ? element("span", "ml-cell", part) : part));
  node.replaceChildren(...text.split("`").flatMap((part, i) => (i % 2 ? element("code", "", part) : keepCellsWhole(part))));
}

/** Call `layout(width, height)` now and whenever the room or the theme changes. Returns a stop. */
export function keepFitted(body, layout) {
  const ruler = element("div", "ml-ruler");
  body.append(ruler);
  const refit = () => ruler.offsetWidth && layout(ruler.offsetWidth, ruler.offsetHeight);
  const sizes = new ResizeObserver(() => requestAnimationFrame(refit));
  // JupyterLab hides the page for a frame while it changes theme, and nothing hidden can be measured.
  const themes = new MutationObserver(() => requestAnimationFrame(() => requestAnimationFrame(refit)));
  const scheme = matchMedia("(prefers-color-scheme: dark)");
  sizes.observe(ruler);
  themes.observe(document.body, { attributeFilter: ["data-jp-theme-light"] });
  scheme.addEventListener("change", refit);
  return () => [sizes.disconnect(), themes.disconnect(), scheme.removeEventListener("change", refit)];
}

/** Lay cards out in the number of columns that gives the largest cells. */
export function arrange(grid, boards, width, height) {
  const font = parseFloat(getComputedStyle(grid).fontSize);
  const most = Math.max(1, Math.min(boards.length, Math.floor(width / (font * 14))));
  // A second row of cards brings a second row of counters and sentences.
  const heightFor = (rows) => (height - font * 9 * (rows - 1)) / rows;
  let best = { size: 0, rows: boards.length };
  for (let columns = most; columns >= 1; columns--) {
    const rows = Math.ceil(boards.length / columns);
    const { size } = fit(boards[0].maze, width / columns - font, heightFor(rows), font);
    if (size > best.size * 1.3) best = { size, rows };
  }
  const columns = Math.ceil(boards.length / best.rows);
  grid.style.gridTemplateColumns = `repeat(${columns}, minmax(0, 1fr))`;
  for (const board of boards) board.resize(width / columns - font, Math.max(heightFor(best.rows), font * 11));
}

/** The entries of each real container, from the next one out; or, for a quiz, as they came in.
 * `ems` is the width to fill: measuring it at every step would make the browser lay out twice. */
export function showContainers(node, run, state, { ems, asQuiz }) {
  node.replaceChildren(...state.frontiers.map(({ frontier, held }) => {
    const entries = asQuiz ? [...held].sort((a, b) => frontier.born[a] - frontier.born[b]) : held;
    const chip = (entry) => {
      const item = element("span", "ml-chip", entryName(run, frontier, entry));
      item.classList.toggle("ml-new", frontier.born[entry] > state.before);
      item.classList.toggle("ml-next", !asQuiz && entry === held[0]);
      item.classList.toggle("ml-stale", frontier.stale[entry] <= state.tick);
      return item;
    };
    const widest = Math.max(...entries.slice(0, 20).map((entry) => entryName(run, frontier, entry).length));
    const room = asQuiz ? 60 : Math.max(1, Math.floor((ems - 2) / (widest * 0.54 + 1.2)));
    let chips = entries.slice(0, room).map(chip);
    if (entries.length > room) {
      const tail = room > 3 ? [chip(entries.at(-1))] : [];
      chips = chips.slice(0, Math.max(1, room - 1 - tail.length));
      chips.push(element("span", "ml-more", `+${entries.length - chips.length - tail.length}`), ...tail);
    }
    const title = element("div", "ml-label");
    const name = frontier.kind === "call stack" ? "call stack" : containerName(run, frontier);
    const kind = name.includes(frontier.kind) ? "" : ` (a ${frontier.kind})`;
    const first = asQuiz ? "oldest first" : frontier.kind.endsWith("stack") ? "top first" : RULES[frontier.kind] ? "next out first" : "shown in the order that they leave";
    say(title, `${name}${kind}: ${held.length.toLocaleString("en")}${held.length ? `, ${first}` : ""}`);
    return element("div", frontier.from_goal ? "ml-container ml-back" : "ml-container", title, element("div", "ml-chips", ...chips));
  }));
}

export function showCounters(node, run, state) {
  const found = state.finished && run.cost !== null;
  const counters = run.mode === "built" ? [] : [
    [run.mode === "taken" ? "taken out" : "expanded", state.visited],
    ["peak frontier", run.peaks[state.frame]],
    ["path steps", found ? run.path.length - 1 : "–"],
    ["cost", found ? run.cost : "–"],
  ];
  node.replaceChildren(...counters.map(([name, value]) =>
    element("span", "", element("b", "", value.toLocaleString("en")), ` ${name}`)));
}

export function showLegend(node, runs, board, without = []) {
  const some = (test) => runs.some(test);
  const [searching, detailed] = [some((run) => run.mode !== "built"), board.box.size >= DETAIL];
  const overlay = (kind) => detailed && runs.flatMap((run) => run.overlays).find((o) => o.kind === kind);
  const waitingIn = (run) => (run.frontiers[0]?.kind === "call stack" ? "on the call stack" : "frontier");
  const keys = [
    ["wall", "wall"],
    board.maze.costs.some((cost) => cost && cost !== 1) && ["terrain", "costly ground"],
    searching && ["visited", `${some((run) => run.mode === "expanded") ? "expanded" : "taken out"}, early to late`],
    some((run) => run.frontiers.some((f) => f.from_goal)) && ["back", "from the goal"],
    some((run) => run.frontiers.length) && ["frontier", [...new Set(runs.map(waitingIn))].join(", or ")],
    some((run) => run.frontiers.length) && ["current", "current"],
    some((run) => run.frontiers.some((f) => f.kind !== "call stack")) && ["next", "next out"],
    some((run) => run.kinds.includes(BACKTRACK)) && ["backtrack", "backtrack"],
    some((run) => run.looks.cell.length) && ["looked", "looked at"],
    searching && ["path", board.maze.shape.length === 3 ? "path (▲ up a floor, ▼ down)" : "path"],
    overlay("arrows") && ["arrow", "points to parent"],
    overlay("labels") && ["number", overlay("labels").name],
  ];
  node.replaceChildren(...keys.filter((key) => key && !without.includes(key[0])).map(([key, text]) => element("span", "", element("i", `ml-key-${key}`), text)));
}

const TOKENS = /(#.*|""".*|"[^"]*"|'[^']*'|\b(?:def|return|if|elif|else|for|while|in|not|and|or|is|None|True|False|continue|break|yield|lambda)\b)/;

/** The solver's source. Returns the node, and a function that marks the lines of a state. */
export function sourcePanel(run) {
  const rows = run.source.map(([number, text]) => {
    const parts = text.trim().split(TOKENS).map((part, i) => (i % 2 ? element("span", /^\w/.test(part) ? "ml-keyword" : "ml-comment", part) : part));
    const code = element("span", "", ...parts);
    code.style.setProperty("--indent", `${Math.max(text.search(/\S/), 0)}ch`); // so a long line wraps under itself
    return element("div", "ml-line", element("span", "ml-number", number || ""), code);
  });
  const node = element("div", "ml-source", ...rows);
  return [node, (state) => {
    const ran = new Set(run.by === "line" || !run.lines.length ? [] : run.lines.subarray(state.before, state.tick));
    rows.forEach((row, i) => {
      row.classList.toggle("ml-ran", ran.has(i));
      row.classList.toggle("ml-running", i === run.running[state.frame]);
    });
    const { offsetTop, offsetHeight } = rows[run.running[state.frame]];
    // Scroll no further than it takes, with two lines to spare.
    const least = offsetTop + 3 * offsetHeight - node.clientHeight;
    node.scrollTop = Math.min(Math.max(node.scrollTop, least), offsetTop - 2 * offsetHeight);
  }];
}

export function showVariables(node, run, state) {
  const earlier = new Map(run.variables[state.frame - 1]);
  node.replaceChildren(...run.variables[state.frame].map(([name, text]) =>
    element("div", earlier.get(name) === text ? "" : "ml-changed", element("b", "", name), ` = ${text}`)));
}

export function showPrinted(node, run, state) {
  const count = countUntil(run.printed.map(([tick]) => tick), state.tick);
  node.textContent = run.printed.slice(Math.max(0, count - 200), count).map(([, text]) => text).join("");
  node.scrollTop = node.scrollHeight;
}

export function describedBoard(maze, name) {
  const board = new Board(maze);
  const ends = [maze.starts, maze.goals].map((cells) => cells.slice(0, 4).map((cell) => cellName(maze, cell)).join(", "));
  board.canvas.setAttribute("aria-label", `${name}: a ${maze.shape.join(" by ")} maze from ${ends.join(" to ")}`);
  return board;
}
