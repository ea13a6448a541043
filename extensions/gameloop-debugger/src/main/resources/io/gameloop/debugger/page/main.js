// Polls one view at a time, so that a slow browser or network asks less often and nothing piles up.

import { byId, setText } from './dom.js';
import * as loop from './loop.js';
import * as rooms from './rooms.js';
import { fetchView, refresh, room } from './server.js';

const POLL_MILLIS = 250;
const RETRY_MILLIS = 2000;

let shown = rooms;
let timer;
let polling = false;
let askedAgain = false;

async function poll() {
  clearTimeout(timer);
  if (polling) {
    askedAgain = true;
    return;
  }
  polling = true;
  const address = location.hash;
  let problem = '';
  try {
    const view = await fetchView((room() ? loop : shown).query());
    if (address === location.hash) show(view);
  } catch (failure) {
    problem = failure.message;
  }
  setText(byId('unreachable'), problem);
  byId('unreachable').hidden = !problem;
  byId('all-rooms').hidden = !room();
  document.body.classList.toggle('outdated', Boolean(problem));
  polling = false;
  if (askedAgain) {
    askedAgain = false;
    poll();
  } else if (!document.hidden && !byId('freeze').checked) {
    timer = setTimeout(poll, problem ? RETRY_MILLIS : POLL_MILLIS);
  }
}

function show(view) {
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
  loop.reset();
  if (!room()) shown = rooms;
  refresh();
});
addEventListener('refresh', poll);
document.addEventListener('visibilitychange', () => byId('freeze').checked || poll());
byId('freeze').onchange = () => byId('freeze').checked ? clearTimeout(timer) : poll();
poll();
