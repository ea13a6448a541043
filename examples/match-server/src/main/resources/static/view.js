// Shows the server's messages: the arena, the clock, the score and the notices.
const COLOURS = ['#7db3ff', '#ff8f7e', '#6fdc9b', '#d59bff', '#5fe6e6', '#ffb05c', '#ffb3dc', '#d3e35f'];
const STEP_MILLIS = 50;

const $ = selector => document.querySelector(selector);
const pen = $('canvas').getContext('2d');
let previous, latest, arrived;

// A screen reader would read the same text out again.
function setText(selector, text) {
  if ($(selector).textContent !== text) $(selector).textContent = text;
}

export function showProblem(text, notice) {
  setText('#status', text);
  $('#status').className = 'problem';
  setText('#notice', notice);
}

export function show(message) {
  [previous, latest, arrived] = [latest ?? message, message, performance.now()];
  const { players, away, round, paused } = message.state;
  const name = id => id === message.you ? 'You' : `Player ${id}`;
  const seconds = Math.ceil(round.secondsLeft);
  const time = round.over ? 'over' : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  const how = matchMedia('(pointer: coarse)').matches ? 'Drag to steer.' : 'Steer with the arrow keys or WASD.';

  setText('#status', `The most coins win. ${how} Others can join by this page's link.`);
  $('#status').className = '';
  setText('#clock', `Round ${round.number} · ${time}`);
  setText('#notice', paused ? 'An operator has paused this match.'
    : round.over ? `${result(round.winners.map(name))}\nNext round in ${seconds}` : '');
  $('ul').replaceChildren(...[...players, ...away].sort((a, b) => a.id - b.id).map(player => {
    const item = document.createElement('li');
    item.textContent = `${name(player.id)}: ${player.score}${away.includes(player) ? ' (away)' : ''}`;
    item.style.background = COLOURS[player.colour];
    return item;
  }));
}

function result(winners) {
  if (winners.length === 0) return 'Nobody scored.';
  if (winners.length > 1) return `A tie: ${winners.join(' and ')}.`;
  return winners[0] === 'You' ? 'You win!' : `${winners[0]} wins.`;
}

function disc(x, y, radius, colour) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

// The server sends 20 states a second, so each player is drawn between the last two.
function draw() {
  requestAnimationFrame(draw);
  if (!latest) return;
  const alpha = Math.min(1, (performance.now() - arrived) / STEP_MILLIS);
  pen.clearRect(0, 0, 800, 500);
  for (const coin of latest.state.coins) {
    disc(coin.x, coin.y, 12, '#c99a1e');
    disc(coin.x, coin.y, 9, '#ffd75e');
  }
  for (const player of latest.state.players) {
    const from = (previous.state.players.find(other => other.id === player.id) ?? player).at;
    const x = from.x + (player.at.x - from.x) * alpha;
    const y = from.y + (player.at.y - from.y) * alpha;
    if (player.id === latest.you) {
      disc(x, y, 24, '#fff');
      disc(x, y, 19, '#11151c');
    }
    disc(x, y, 16, COLOURS[player.colour]);
    pen.fillStyle = '#11151c';
    pen.fillText(player.id, x, y + 6);
  }
}

pen.scale(2, 2);
Object.assign(pen, { font: '700 18px system-ui', textAlign: 'center' });
draw();
