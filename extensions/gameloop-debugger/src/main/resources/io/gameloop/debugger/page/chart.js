import { duration } from './format.js';

const BARS = 256;
const LEFT = 54;
const MARGIN = 8;

/** The next of 1, 2, 5, 10 and so on, so that the scale seldom changes. */
function roundUp(value) {
  const power = 10 ** Math.floor(Math.log10(value));
  return power * [1, 2, 5, 10].find(factor => factor * power >= value);
}

/** Draws a bar for each frame, newest on the right, and the time allowed as a dashed line. */
export function drawChart(canvas, times, allowed) {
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
    pen.fillStyle = colour(time > allowed ? 'bad' : 'accent');
    pen.fillRect(width - (times.length - index) * pitch, y(0) - tall, pitch * 0.8, tall);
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
