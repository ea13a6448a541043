// All talk with the debugger. Addresses are relative, and so carry the token.

import { byId, setText } from './dom.js';

const NOTICE_MILLIS = 6000;
const GONE = 'The debugger does not answer. The game may have ended; a new run has a new address.';

let noticeTimer;

export const room = () => new URLSearchParams(location.hash.slice(1)).get('room') ?? '';

export const roomLink = id => `#${new URLSearchParams({ room: id })}`;

/** Asks main.js for a new view at once. */
export const refresh = () => dispatchEvent(new Event('refresh'));

export async function fetchView(query) {
  const response = await fetch(`view?${new URLSearchParams({ room: room(), ...query })}`)
    .catch(() => { throw new Error(GONE); });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

export async function act(action, fields = {}) {
  const body = new URLSearchParams({ room: room(), do: action, ...fields });
  const problem = await fetch('action', { method: 'POST', body })
    .then(response => response.status === 200 ? '' : response.text())
    .catch(() => GONE);
  const notice = byId('notice');
  setText(notice, problem);
  notice.hidden = !problem;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => notice.hidden = true, NOTICE_MILLIS);
  refresh();
}
