import { blame, lineOf } from './calls.js';
import { resetChart, showChart } from './chart.js';
import { showControls } from './controls.js';
import { byId, make, setChildren, setFigures, setText } from './dom.js';
import { alarming, checkpointAge, count, duration, shortName } from './format.js';
import { pickFrame, resetFrames, showWorstFrames } from './frames.js';
import { listQuery, resetLists, showLists } from './lists.js';
import { resetSaves, showSaves } from './saves.js';

export const query = listQuery;

export function reset() {
  resetLists();
  resetFrames();
  resetChart();
  resetSaves();
}

export function show(view) {
  setText(byId('state'), view.state, `badge ${view.state}`);
  setText(byId('sub-state'), view.subState);
  setText(byId('placement'), view.placement
    ? `Node ${view.placement.node ?? 'unknown'} · last checkpoint ${checkpointAge(view.placement)}` : '');
  showStall(view);
  showControls(view);
  showWorstFrames(view);
  showFrames(view);
  showLists(view);
  showErrors(view);
  showSaves(view);
}

function showStall({ stuckThread, state, stats }) {
  const since = duration(stats.sinceFrameBegan);
  let summary = '';
  if (stats.pulse === 'STUCK') {
    summary = `The loop is stuck: frame ${count(stats.frames + 1)} has been running for ${since}.`;
  } else if (stuckThread) {
    summary = 'The loop is stuck in a callback between frames.';
  } else if (stats.pulse === 'STARVED') {
    summary = `Its adapter has supplied no frame for ${since}. `
      + 'Its thread may be held up by other work, or the host draws only on demand.';
  } else if (stats.sinceFrameBegan === null && state !== 'DESTROYED') {
    summary = 'The loop has had no frame yet. What you ask of it here waits for the first.';
  }
  byId('stall').hidden = !summary;
  setText(byId('stall-summary'), summary);
  setText(byId('stack'), stuckThread ?? '');
}

function showFrames({ stats, lastOverrun }) {
  showChart(stats);
  setFigures(byId('loop-figures'), [
    ['Frames', count(stats.frames)],
    ['Median', duration(stats.p50)],
    ['p99', duration(stats.p99)],
    ['Longest', duration(stats.longest)],
    alarming('Overruns', stats.overruns, 'warn'),
    alarming('Dropped steps', stats.droppedSteps, 'warn'),
    alarming('Dropped frames', stats.droppedFrames, 'warn'),
    ['Queue', count(stats.queueDepth)],
    alarming('Errors', stats.errors, 'bad'),
    ...stats.unhandledCommands ? [alarming('Unhandled commands', stats.unhandledCommands, 'warn')] : [],
  ]);
  const link = byId('last-overrun');
  link.hidden = !lastOverrun;
  if (lastOverrun) {
    const { number, frame, took, slowestCall } = lastOverrun;
    const slowest = slowestCall ? `; slowest was ${blame(slowestCall)}` : '';
    setText(link, `Last overrun: frame ${count(number ?? frame)} took ${duration(took)}${slowest}`);
    link.onclick = () => pickFrame(number ?? frame);
  }
}

function showErrors({ errors, stats }) {
  const keyOf = error => `${error.source} ${error.place} ${error.callback} ${error.type}`;
  setChildren(byId('errors'), errors, keyOf,
    error => make('details', {},
      make('summary', {},
        make('span', { className: 'badge bad' }),
        make('strong', { title: error.place || error.source },
          `${shortName(error.source)} · ${error.callback}${error.place && ` at ${lineOf(error.place)}`}`),
        make('span', { className: 'note' }),
        make('span')),
      make('pre')),
    (details, error) => {
      const [repeats, , when, summary] = details.firstChild.children;
      setText(repeats, `${count(error.count)}×`);
      setText(when, `${new Date(error.at).toLocaleTimeString()}, frame ${count(error.frame)}`);
      setText(summary, error.summary);
      setText(details.lastChild, error.trace);
    });
  const unlisted = stats.errors - errors.reduce((sum, error) => sum + error.count, 0);
  setText(byId('more-errors'),
    unlisted > 0 ? `${count(unlisted)} earlier, in the log` : errors.length ? '' : 'None');
}
