const COLOURS = ['#6ea8ff', '#ff8f7e', '#6fdc9b', '#d59bff', '#5fd8e6', '#ffb86b', '#ff93c9', '#c2d36b'];
const KEYS = { ArrowLeft: 'left', KeyA: 'left', ArrowRight: 'right', KeyD: 'right', ArrowUp: 'up', KeyW: 'up', ArrowDown: 'down', KeyS: 'down' };
const STEP_MILLIS = 50;

const $ = selector => document.querySelector(selector);
const colourOf = player => COLOURS[(player.id - 1) % COLOURS.length];
const pen = $('canvas').getContext('2d');
const match = new URLSearchParams(location.search).get('match') || 'lobby';
const socket = new WebSocket(`${location.origin.replace('http', 'ws')}/matches/${encodeURIComponent(match)}/play`);
const held = new Set();
let previous, latest, arrived;

$('input').value = match;

socket.onopen = () => {
  $('p').textContent = 'Collect the coins with the arrow keys or WASD. Open this page again for a second player.';
};
socket.onclose = event => {
  $('p').textContent = `Disconnected. ${event.reason} Press Join to connect again.`;
  $('p').className = 'closed';
};
socket.onmessage = event => {
  const message = JSON.parse(event.data);
  [previous, latest, arrived] = [latest ?? message, message, performance.now()];
  $('ul').replaceChildren(...message.state.players.map(player => {
    const item = document.createElement('li');
    item.textContent = `${player.id === message.you ? 'You' : `Player ${player.id}`}: ${player.score}`;
    item.style.background = colourOf(player);
    return item;
  }));
};

function steer() {
  if (socket.readyState === WebSocket.OPEN) {
    socket.send(JSON.stringify({ dx: held.has('right') - held.has('left'), dy: held.has('down') - held.has('up') }));
  }
}

onkeydown = onkeyup = event => {
  if (!KEYS[event.code] || event.target === $('input')) return;
  event.preventDefault();
  if (event.repeat) return;
  held[event.type === 'keydown' ? 'add' : 'delete'](KEYS[event.code]);
  steer();
};
onblur = () => {
  held.clear();
  steer();
};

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
    disc(coin.x, coin.y, 10, '#c99a1e');
    disc(coin.x, coin.y, 7, '#ffd75e');
  }
  for (const player of latest.state.players) {
    const from = (previous.state.players.find(other => other.id === player.id) ?? player).at;
    const x = from.x + (player.at.x - from.x) * alpha;
    const y = from.y + (player.at.y - from.y) * alpha;
    if (player.id === latest.you) disc(x, y, 19, '#fff');
    disc(x, y, 16, colourOf(player));
    pen.fillStyle = '#11151c';
    pen.fillText(player.id, x, y + 5);
  }
}

pen.scale(2, 2);
Object.assign(pen, { font: '600 14px system-ui', textAlign: 'center' });
draw();
