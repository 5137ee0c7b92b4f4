// The stepper and the flipbook. Each fills `body`, and returns { show(position), stop() }.
import { stateAt } from "./1-run.js";
import { fit } from "./2-board.js";
import { caveat, sentence } from "./3-words.js";
import { arrange, describedBoard, element, keepFitted, say, showContainers, showCounters, showLegend, showPrinted, showVariables, sourcePanel } from "./4-parts.js";

function card(run, withSource) {
  const board = describedBoard(run.maze, run.name);
  const [words, containers, counters, variables] = ["sentence", "containers", "counters", "variables"].map((name) => element("div", `ml-${name}`));
  const printed = element("pre", "ml-printed");
  const [source, markLines] = sourcePanel(run);
  const stage = element("div", "ml-stage", board.canvas, ...(withSource ? [source] : []));
  const node = withSource
    ? element("div", "ml-card", words, stage, containers, counters)
    : element("div", "ml-card ml-racer", element("div", "ml-name", run.name), stage, counters, containers, words);
  if (run.by === "line") node.append(variables);
  if (run.printed.length) node.append(printed);
  if (caveat(run)) node.append(element("div", "ml-label", caveat(run)));
  words.setAttribute("aria-live", "polite");

  let ems;
  const measure = () => (ems = node.offsetWidth / board.box.font);

  function show(position) {
    const state = stateAt(run, position);
    board.draw(run, state);
    say(words, sentence(run, state));
    words.classList.toggle("ml-bad", Boolean(state.finished && run.error));
    showContainers(containers, run, state, { ems });
    showCounters(counters, run, state);
    if (run.by === "line") showVariables(variables, run, state);
    if (run.printed.length) showPrinted(printed, run, state);
    board.canvas.dataset.step = position;
    if (withSource) markLines(state);
  }
  return { node, board, stage, source, measure, show };
}

/** The source goes beside the maze, unless a wide maze would then be far too small. */
function layOutAlone({ board, stage, source }, run, width, height) {
  const font = parseFloat(getComputedStyle(stage).fontSize);
  const longest = Math.max(...run.source.filter(([, text]) => !/"""|def /.test(text)).map(([, text]) => text.length), 30);
  const left = width - Math.min(width * 0.58, (longest + 7) * font * 0.53);
  const [beside, above] = [fit(run.maze, left, height, font), fit(run.maze, width, height * 0.62, font)];
  const stacked = width < font * 40 || (beside.size < font * 1.6 && above.size > beside.size * 1.35);
  stage.classList.toggle("ml-stacked", stacked);
  board.resize(stacked ? width : left, stacked ? height * 0.62 : height);
  source.style.maxHeight = `${stacked ? Math.max(height - board.box.height, font * 8) : Math.max(height, board.box.height)}px`;
}

export function stepperView(body, { runs }) {
  const cards = runs.map((run) => card(run, runs.length === 1 || run.by === "line"));
  const [grid, legend] = [element("div", "ml-grid", ...cards.map(({ node }) => node)), element("div", "ml-legend")];
  body.append(grid, legend);
  let position = 0;
  const show = (next) => {
    position = next;
    for (const each of cards) if (each.board.box) each.show(position);
  };
  const stop = keepFitted(body, (width, height) => {
    if (runs[0].by === "line") cards.forEach((each, i) => layOutAlone(each, runs[i], width, height * 0.75));
    else if (runs.length === 1) layOutAlone(cards[0], runs[0], width, height);
    else arrange(grid, cards.map(({ board }) => board), width, height * 0.85);
    for (const each of cards) each.measure();
    showLegend(legend, runs, cards[0].board);
    show(position);
  });
  return { show, stop };
}

export function flipbookView(body, { pages, captions }) {
  const images = pages.map((page, i) => Object.assign(new Image(), { src: `data:image/png;base64,${page}`, alt: captions[i] }));
  const [words, frame] = [element("div", "ml-name"), element("div", "ml-flipbook")];
  body.append(words, frame);
  const show = (position) => {
    words.textContent = captions[position];
    frame.replaceChildren(images[position]);
    frame.dataset.step = position;
  };
  return { show, stop() {} };
}
