// All talk with the debugger. Addresses are relative, and so carry the token.

import { byId, make, setText } from './dom.js';

const NOTICE_MILLIS = 6000;
const DOWNLOAD_MILLIS = 60_000;
const GONE = 'The debugger does not answer. The game may have ended; a new run has a new address.';

let noticeTimer;

export const room = () => new URLSearchParams(location.hash.slice(1)).get('room') ?? '';

export const roomLink = id => `#${new URLSearchParams({ room: id })}`;

/** Asks main.js for a new view at once. */
export const refresh = () => dispatchEvent(new Event('refresh'));

async function get(path, query) {
  const response = await fetch(`${path}?${new URLSearchParams({ room: room(), ...query })}`)
    .catch(() => { throw new Error(GONE); });
  if (!response.ok) throw new Error(await response.text());
  return response;
}

export const fetchJson = async (path, query) => (await get(path, query)).json();

export function notify(problem) {
  const notice = byId('notice');
  setText(notice, problem);
  notice.hidden = !problem;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => notice.hidden = true, NOTICE_MILLIS);
}

/** Saves an answer as a file. A plain link would save a refusal, or hide its reason. */
export async function download(path, query, name) {
  try {
    const href = URL.createObjectURL(await (await get(path, query)).blob());
    make('a', { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLIS);
  } catch (failure) {
    notify(failure.message);
  }
}

export async function act(action, fields = {}) {
  // A suspended JVM would carry it out whenever it woke, long after the click.
  if (document.body.classList.contains('outdated')) {
    notify('The game does not answer, so nothing was sent.');
    return;
  }
  const body = new URLSearchParams({ room: room(), do: action, ...fields });
  notify(await fetch('action', { method: 'POST', body })
    .then(response => response.status === 200 ? '' : response.text())
    .catch(() => GONE));
  refresh();
}
