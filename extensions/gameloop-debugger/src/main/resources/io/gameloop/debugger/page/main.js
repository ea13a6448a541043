// Polls one view at a time, so that a slow browser or network asks less often and nothing piles up.

import { byId, setText } from './dom.js';
import { duration } from './format.js';
import * as loop from './loop.js';
import * as rooms from './rooms.js';
import { fetchJson, refresh, room } from './server.js';

const POLL_MILLIS = 250;
const RETRY_MILLIS = 2000;
// The view of a stuck loop takes a second, and that is no sign of a suspended JVM.
const PATIENCE_MILLIS = 2500;
const SILENT = 'The game has stopped answering. Its JVM may be suspended, as at a breakpoint.';

let shown = rooms;
let timer;
let polling = false;
let askedAt;
let shownAt;
let problem = '';
let askedAgain = false;

async function poll() {
  clearTimeout(timer);
  if (polling) {
    askedAgain = true;
    return;
  }
  polling = true;
  const address = location.hash;
  askedAt = performance.now();
  try {
    const view = await fetchJson('view', (room() ? loop : shown).query());
    if (address === location.hash) show(view);
    problem = '';
  } catch (failure) {
    problem = failure.message;
  }
  byId('all-rooms').hidden = !room();
  polling = false;
  showAge();
  if (askedAgain) {
    askedAgain = false;
    poll();
  } else if (!document.hidden && !byId('freeze').checked) {
    timer = setTimeout(poll, problem ? RETRY_MILLIS : POLL_MILLIS);
  }
}

/** Runs on a timer of its own, since a suspended JVM leaves a request open and never fails it. */
function showAge() {
  const now = performance.now();
  const trouble = problem || (polling && now - askedAt > PATIENCE_MILLIS ? SILENT : '');
  const live = !trouble && !byId('freeze').checked;
  const age = now - shownAt < 1000 ? 'under 1 s' : duration(Math.floor((now - shownAt) / 1000) * 1000);
  setText(byId('age'), !shownAt ? '' : live ? 'Live' : `Data is ${age} old`,
    `last badge ${live ? 'good' : trouble ? 'bad' : 'warn'}`);
  setText(byId('unreachable'), trouble && shownAt ? `${trouble} The page shows the last that it heard.` : trouble);
  byId('unreachable').hidden = !trouble;
  document.body.classList.toggle('outdated', Boolean(trouble));
}

function show(view) {
  shownAt = performance.now();
  shown = view.kind === 'loop' ? loop : rooms;
  byId('loop').hidden = byId('status').hidden = shown !== loop;
  byId('server').hidden = shown !== rooms;
  setText(byId('name'), view.name ?? 'Rooms');
  document.title = `${byId('name').textContent} · GameLoop debugger`;
  shown.show(view);
}

addEventListener('hashchange', () => {
  // What is on screen is another room's, and its buttons would now act on this one.
  byId('loop').hidden = byId('status').hidden = true;
  setText(byId('name'), room());
  shownAt = undefined;
  loop.reset();
  if (!room()) shown = rooms;
  refresh();
});
addEventListener('refresh', poll);
document.addEventListener('visibilitychange', () => byId('freeze').checked || poll());
byId('freeze').onchange = () => byId('freeze').checked ? clearTimeout(timer) : poll();
setInterval(showAge, POLL_MILLIS);
poll();
