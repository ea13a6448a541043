// Keeps a connection to the match, and comes back to the same seat whenever it is lost.
import { direction, onKeys } from './input.js';
import { show, showProblem } from './view.js';

const SILENCE_MILLIS = 5000;
const REPLACED = 4000;
// After these close codes, trying again would not help.
const FINAL = [1007, 1008, 1009, REPLACED, 4001];

const match = new URLSearchParams(location.search).get('match') || 'lobby';
const tokenKey = `seat in ${match}`;
let socket, timer, sent;

function after(millis, action) {
  clearTimeout(timer);
  timer = setTimeout(action, millis);
}

// A connection that is dropped on the way never closes. It only falls silent.
const expectMessage = () => after(SILENCE_MILLIS, () => reconnect('The server does not answer.'));

function connect() {
  // Each tab has its own session storage, which outlasts a reload.
  const token = sessionStorage[tokenKey] ??= crypto.getRandomValues(new Uint32Array(4)).join('-').padEnd(16, '-');
  socket = new WebSocket(`${location.origin.replace('http', 'ws')}/matches/${match}/play?seat=${token}`);
  sent = undefined;
  expectMessage();
  socket.onmessage = event => {
    expectMessage();
    show(JSON.parse(event.data));
    steer(); // A finger moves more often than the server allows messages, so it is read here.
  };
  socket.onclose = ({ code, reason }) => {
    if (!FINAL.includes(code)) return reconnect(reason || 'The connection was lost.');
    disconnect();
    if (code === REPLACED) sessionStorage.removeItem(tokenKey);
    showProblem(`${reason} Press Join to play again.`, reason);
  };
}

function disconnect() {
  clearTimeout(timer);
  if (!socket) return;
  socket.onmessage = socket.onclose = null;
  socket.close();
}

function reconnect(reason) {
  disconnect();
  showProblem(reason, 'Reconnecting…');
  after(500 + 1000 * Math.random(), connect); // After a deploy, not everyone at once.
}

function steer() {
  const text = JSON.stringify(direction());
  if (socket?.readyState === WebSocket.OPEN && text !== sent) socket.send(sent = text);
}

onKeys(steer);

// Back and Forward may show a page again just as it was left, without loading it.
onpagehide = disconnect;
onpageshow = () => {
  document.querySelector('input').value = match;
  if (/^[\w-]{1,32}$/.test(match)) {
    connect();
  } else {
    showProblem("A match's name is 1 to 32 letters, digits, - or _.", 'This link has a bad match name.\nType another, and press Join.');
  }
};
