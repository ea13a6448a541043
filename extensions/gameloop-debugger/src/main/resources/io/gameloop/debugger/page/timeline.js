// Draws one frame's calls, each below its caller. Arrow keys move from call to call.

import { nameOf, titleOf } from './calls.js';
import { byId, make, setText } from './dom.js';
import { duration, shortName } from './format.js';

const ROW_PIXELS = 24;
const HIGHEST_ZOOM = 1024;
const MARKS_IN_VIEW = 4;

const track = byId('track');
let slices = [];
let selected;
let zoom = 1;
let from = 0;
let span = 1;

const percent = millis => `${millis / span * 100}%`;

/** Places each call. The idle time between those that came before the frame is left out. */
function place(calls) {
  const before = calls.filter(call => call.depth === 0 && call.start < 0);
  let next = from = -before.reduce((sum, call) => sum + call.took, 0);
  let shift = 0;
  return calls.map(call => {
    if (call.depth === 0) {
      shift = call.start < 0 ? next - call.start : 0;
      next += call.took;
    }
    return { call, at: call.start + shift };
  });
}

function describe(call) {
  const title = titleOf(call);
  return [
    `${duration(call.took)} in ${call.kind === 'PHASE' ? `phase ${nameOf(call)}` : title}`,
    call.self < call.took && `${duration(call.self)} of its own`,
    call.start < 0 && 'before the frame',
    call.owner && call.owner !== call.name && `owned by ${shortName(call.owner)}`,
    call.scope && `in scope ${shortName(call.scope)}`,
    call.origin && `made at ${call.origin}`,
  ].filter(Boolean).join(' · ');
}

function select(slice) {
  if (selected) selected.node.tabIndex = -1;
  selected = slice;
  slice.node.tabIndex = 0;
  setText(byId('call'), describe(slice.call));
}

function draw(slice) {
  const { call, at } = slice;
  slice.node = make('button', {
    className: `slice ${call.kind}`,
    tabIndex: -1,
    title: describe(call),
    ariaLabel: describe(call),
    onfocus: () => select(slice),
    onclick: () => select(slice),
  }, make('span', {}, `${nameOf(call)} ${duration(call.took)}`));
  Object.assign(slice.node.style,
    { left: percent(at - from), width: percent(call.took), top: `${(call.depth + 1) * ROW_PIXELS}px` });
  return slice.node;
}

/** Marks round times, but only in the part that is scrolled into view. */
function drawAxis() {
  const rough = span / zoom / MARKS_IN_VIEW;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * [1, 2, 5, 10].find(factor => factor * power >= rough);
  const left = from + span * track.parentNode.scrollLeft / (track.clientWidth || 1);
  const marks = [];
  for (let i = Math.ceil(left / step); i * step < left + span / zoom * 0.92; i++) {
    const time = duration(Math.abs(i * step), 6);
    const mark = make('span', {}, i === 0 ? 'frame begins' : i < 0 ? `${time} before` : time);
    mark.style.left = percent(i * step - from);
    marks.push(mark);
  }
  byId('axis').replaceChildren(...marks);
}

/** Zooms, with the selected call in the middle. */
function zoomTo(factor) {
  zoom = Math.min(Math.max(1, factor), HIGHEST_ZOOM);
  track.style.width = `${zoom * 100}%`;
  const middle = (selected.at + selected.call.took / 2 - from) / span;
  track.parentNode.scrollLeft = middle * track.clientWidth - track.parentNode.clientWidth / 2;
  drawAxis();
}

function neighbour(key) {
  const index = slices.indexOf(selected);
  const { depth } = selected.call;
  const earlier = slices.slice(0, index);
  const later = slices.slice(index + 1);
  switch (key) {
    case 'ArrowLeft': return earlier.findLast(({ call }) => call.depth === depth) ?? selected;
    case 'ArrowRight': return later.find(({ call }) => call.depth === depth) ?? selected;
    case 'ArrowUp': return earlier.findLast(({ call }) => call.depth < depth) ?? selected;
    case 'ArrowDown': return later[0]?.call.depth > depth ? later[0] : selected;
    default: return undefined;
  }
}

track.onkeydown = event => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const factor = { '+': 2, '=': 2, '-': 0.5 }[event.key];
  const next = neighbour(event.key);
  if (factor) zoomTo(zoom * factor);
  next?.node.focus();
  if (factor || next) event.preventDefault();
};
track.parentNode.onscroll = drawAxis;
byId('zoom-in').onclick = () => zoomTo(zoom * 2);
byId('zoom-out').onclick = () => zoomTo(zoom / 2);

export function drawTimeline(frame) {
  slices = place(frame.slices);
  span = Math.max(frame.took - from, 0.001);
  byId('slices').replaceChildren(...slices.map(draw));
  track.style.height = `${(Math.max(...frame.slices.map(call => call.depth)) + 2) * ROW_PIXELS + 4}px`;
  // A frame that is slow from many short calls may have its slowest among those that are merged.
  const { start, depth } = frame.slowestCall;
  select(slices.findLast(({ call }) => call.start <= start && call.depth <= depth) ?? slices[0]);
  zoomTo(1);
}
