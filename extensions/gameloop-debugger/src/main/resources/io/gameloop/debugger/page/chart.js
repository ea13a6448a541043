// The chart of frame times. It stands still while someone points at a frame, so that it can be hit.

import { byId, setText } from './dom.js';
import { count, duration } from './format.js';
import { openFrame, pickFrame } from './frames.js';

const BARS = 256;
const LEFT = 54;
const MARGIN = 8;
// A bar is only a few pixels wide, so a much taller one that is this near takes the pointer.
const SNAP_PIXELS = 6;

const canvas = byId('chart');
let latest;
let drawn;
let pointed = null;

const numberOf = index => drawn.frames - drawn.frameTimes.length + index + 1;

export function showChart(stats) {
  latest = stats;
  if (pointed === null) drawn = stats;
  draw();
}

export const resetChart = () => pointAt(null);

function pointAt(index) {
  const last = (drawn?.frameTimes.length ?? 0) - 1;
  pointed = index === null || last < 0 ? null : Math.min(Math.max(0, index), last);
  setText(byId('pointed'), pointed === null ? ''
    : `Frame ${count(numberOf(pointed))}: ${duration(drawn.frameTimes[pointed])}`);
  if (latest) showChart(latest);
}

function barAt(x) {
  const times = drawn.frameTimes;
  const pitch = (canvas.clientWidth - LEFT) / BARS;
  const under = times.length - Math.ceil((canvas.clientWidth - x) / pitch);
  const reach = Math.ceil(SNAP_PIXELS / pitch);
  if (under < -reach) return null;
  const near = times.slice(Math.max(0, under - reach), under + reach + 1);
  const tallest = Math.max(...near);
  return tallest > 2 * (times[under] ?? 0) ? Math.max(0, under - reach) + near.indexOf(tallest) : under;
}

function openPointed() {
  if (pointed !== null) pickFrame(numberOf(pointed));
}

canvas.onpointermove = canvas.onpointerdown = event => pointAt(barAt(event.offsetX));
canvas.onmouseleave = canvas.onblur = resetChart;
canvas.onclick = openPointed;
canvas.onkeydown = event => {
  const times = drawn.frameTimes;
  const tallest = times.indexOf(Math.max(...times));
  const from = pointed ?? times.length;
  const moves = { ArrowLeft: from - 1, ArrowRight: from + 1, ArrowUp: tallest, Home: 0, End: BARS, Escape: null };
  if (event.key in moves) {
    pointAt(moves[event.key]);
  } else if (event.key === 'Enter' || event.key === ' ') {
    pointAt(pointed ?? tallest);
    openPointed();
  } else {
    return;
  }
  event.preventDefault();
};

/** The next of 1, 2, 5, 10 and so on, so that the scale seldom changes. */
function roundUp(value) {
  const power = 10 ** Math.floor(Math.log10(value));
  return power * [1, 2, 5, 10].find(factor => factor * power >= value);
}

/** Draws a bar for each frame, newest on the right, and the time allowed as a dashed line. */
function draw() {
  const { frameTimes: times, period: allowed } = drawn;
  const { clientWidth: width, clientHeight: height } = canvas;
  canvas.width = width * devicePixelRatio;
  canvas.height = height * devicePixelRatio;
  const pen = canvas.getContext('2d');
  pen.scale(devicePixelRatio, devicePixelRatio);
  const style = getComputedStyle(canvas);
  const colour = name => style.getPropertyValue(`--${name}`);

  const top = roundUp(Math.max(0.01, ...times));
  const y = time => Math.round(height - MARGIN - time / top * (height - 2 * MARGIN));

  pen.font = `11px ${style.fontFamily}`;
  pen.textBaseline = 'middle';
  pen.textAlign = 'right';
  for (const time of [0, top / 2, top]) {
    pen.fillStyle = colour('line');
    pen.fillRect(LEFT, y(time), width - LEFT, 1);
    pen.fillStyle = colour('dim');
    pen.fillText(time ? duration(time) : '0', LEFT - MARGIN, y(time));
  }

  const pitch = (width - LEFT) / BARS;
  times.forEach((time, index) => {
    const tall = Math.max(1, y(0) - y(time));
    const x = width - (times.length - index) * pitch;
    if (index === pointed || numberOf(index) === openFrame()) {
      pen.fillStyle = colour('edge');
      pen.globalAlpha = index === pointed ? 0.5 : 0.25;
      pen.fillRect(x - 3, 0, pitch * 0.8 + 6, height);
      pen.globalAlpha = 1;
    }
    pen.fillStyle = colour(time > allowed ? 'bad' : 'accent');
    pen.fillRect(x, y(0) - tall, pitch * 0.8, tall);
  });

  if (allowed <= top) {
    pen.strokeStyle = pen.fillStyle = colour('warn');
    pen.setLineDash([4, 4]);
    pen.beginPath();
    pen.moveTo(LEFT, y(allowed) + 0.5);
    pen.lineTo(width, y(allowed) + 0.5);
    pen.stroke();
    pen.textAlign = 'left';
    const label = [`${duration(allowed)} allowed`, LEFT + 2, Math.max(MARGIN - 2, y(allowed) - MARGIN)];
    // An outline keeps the label readable over bars.
    pen.setLineDash([]);
    pen.lineWidth = 4;
    pen.lineJoin = 'round';
    pen.strokeStyle = colour('card');
    pen.strokeText(...label);
    pen.fillText(...label);
  }
}
