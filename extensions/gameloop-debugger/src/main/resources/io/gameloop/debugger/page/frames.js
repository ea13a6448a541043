// The worst frames, and the one that is open. Until someone picks a frame, that is the worst.

import { blame, kindOf, lineOf, nameOf, titleOf } from './calls.js';
import { byId, make, setChildren, setText, table } from './dom.js';
import { count, duration, plain, shortName } from './format.js';
import { act, download, fetchJson, notify, refresh, room } from './server.js';
import { drawTimeline } from './timeline.js';

let picked;
let wanted;
let timing;

const showTotals = table('totals', [
  {
    title: 'Where the time went', className: 'name',
    text: call => call.kind === 'PHASE' ? `The loop itself, in ${nameOf(call)}` : nameOf(call),
    update: (cell, call) => cell.title = `${call.name} ${call.detail}`,
  },
  { title: 'Kind', width: '156px', text: kindOf },
  plain('Owner', '17%', call => call.owner === call.name ? '' : shortName(call.owner), call => call.owner),
  plain('Made at', '19%', call => lineOf(call.origin), call => call.origin ?? ''),
  { title: 'Calls', width: '60px', className: 'number', text: call => count(call.count) },
  {
    title: 'Own time', width: '96px', className: 'number cost', text: call => duration(call.total),
    update: (cell, call) => cell.style.setProperty('--share', call.share),
  },
]);

export const openFrame = () => wanted;

/** Opens a frame that someone has chosen. */
export function pickFrame(number) {
  picked = number;
  load(number).then(() => byId('frame').scrollIntoView({ block: 'nearest' }));
  refresh();
}

export function resetFrames() {
  picked = wanted = undefined;
  showMessage('Timeline', '');
}

function showMessage(title, text) {
  setText(byId('frame-title'), title);
  setText(byId('frame-summary'), text);
  byId('timeline').hidden = byId('timeline-buttons').hidden = true;
}

async function load(number) {
  const previous = wanted;
  wanted = number;
  const asked = room();
  const frame = await fetchJson('frame', { number }).catch(failure => notify(failure.message));
  if (wanted !== number || room() !== asked) return;
  if (!frame) {
    wanted = previous; // The game may have ended, so the frame on the page is worth keeping.
    return;
  }
  if (frame.missing) {
    showMessage(`Frame ${count(number)}`, frame.missing);
    return;
  }
  const index = frame.frameIndex === number ? '' : ` (the game's frame ${count(frame.frameIndex)})`;
  const before = frame.before >= 0.05 ? `, after ${duration(frame.before)} of work since the frame before` : '';
  setText(byId('frame-title'), `Frame ${count(number)}${index}`);
  setText(byId('frame-summary'), `Took ${duration(frame.took)} of ${duration(frame.allowed)} allowed${before}. `
    + `Slowest of ${count(frame.callCount)} calls: ${blame(frame.slowestCall)}.`);
  byId('timeline').hidden = byId('timeline-buttons').hidden = false;
  byId('save-frame').onclick = () => download('trace', { frames: 'one', number }, `frame-${number}.json`);
  drawTimeline(frame);
  showTotals(frame.totals.map(call => ({ ...call, share: call.total / (frame.took + frame.before) || 0 })));
}

for (const button of document.querySelectorAll('.start-timing')) {
  button.onclick = () => act('timing', { on: true });
}
byId('save-recent').onclick = () => download('trace', { frames: 'recent' }, 'recent-frames.json');
byId('save-worst').onclick = () => download('trace', { frames: 'worst' }, 'worst-frames.json');

export function showWorstFrames(view) {
  // A frame that was picked before timing began has nothing to show.
  if (view.timing && timing === false && byId('timeline').hidden) resetFrames();
  timing = view.timing;
  byId('timing-off').hidden = timing;
  if (view.stuckThread) return;

  const frames = view.worstFrames;
  const inUse = byId('timeline').matches(':hover, :focus-within') || byId('timeline-buttons').matches(':hover, :focus-within');
  if (!picked && !inUse && frames.length && frames[0].number !== wanted) load(frames[0].number);
  if (!wanted) showMessage('Timeline', timing ? 'Timing is on. Waiting for a frame.' : '');

  byId('worst').hidden = !frames.length;
  setChildren(byId('worst-frames'), frames, frame => frame.number,
    frame => make('button', { onclick: () => pickFrame(frame.number), title: blame(frame.slowestCall) },
      make('strong', { className: frame.took + frame.before > frame.allowed ? 'bad' : '' },
        duration(frame.took + frame.before)),
      make('span', {}, titleOf(frame.slowestCall)),
      make('span', { className: 'note' }, `#${count(frame.number)}`)),
    (button, frame) => button.ariaPressed = frame.number === wanted);
}
