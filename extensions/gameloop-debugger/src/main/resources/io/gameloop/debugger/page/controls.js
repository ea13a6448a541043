// All that changes the game: transitions, stepping, pause reasons, time scales and channels.

import { byId, editable, make, setChildren, setText, setValue, table } from './dom.js';
import { count, shortName } from './format.js';
import { act } from './server.js';

const running = view => view.state === 'PLAY' || view.state === 'PAUSE';
const pausedManually = view => view.pauseReasons.some(({ name, kind }) => name === 'MANUAL' && kind === 'MANUAL');

/** When each button would do something. */
const USEFUL = {
  initialize: view => !view.initialized,
  start: view => !running(view),
  pause: view => running(view) && !pausedManually(view),
  resume: pausedManually,
  resumeAll: view => view.pauseReasons.some(({ kind }) => kind === 'MANUAL'),
  stop: running,
  restart: () => true,
  step: view => view.state === 'PAUSE',
  close: () => true,
};

const buttons = [...document.querySelectorAll('[data-do]')];
for (const button of buttons) {
  button.onclick = () => {
    const action = button.dataset.do;
    if (action !== 'close' || confirm('Close this loop? It cannot be started again.')) {
      act(action, action === 'step' ? { frames: byId('frames').value } : {});
    }
  };
}
editable(byId('time-scale'), scale => act('scale', { scale }));

function channelState(channel) {
  if (channel.paused) return ['Paused', 'warn'];
  return channel.running ? ['Running', 'good'] : ['Halted', 'dim'];
}

const showChannels = table('channels', [
  {
    title: 'Name', className: 'prose',
    content: channel => make('span', {}, make('strong', {}, channel.name), make('div', { className: 'note' })),
    update: (cell, channel) => setText(cell.firstChild.lastChild,
      [channel.fixed && 'fixed steps', channel.tickWhenPaused && 'ticks when paused', channel.unscaled && 'unscaled']
        .filter(Boolean).join(', ')),
  },
  {
    title: 'State', width: '100px',
    content: () => make('span'),
    update(cell, channel) {
      const [text, className] = channelState(channel);
      setText(cell.firstChild, text, `badge ${className}`);
    },
  },
  {
    title: 'Time scale', width: '84px',
    content: ({ name }) => editable(make('input', {
      type: 'number', min: 0, max: 100, step: 0.05, ariaLabel: `Time scale of ${name}`,
    }), scale => act('scaleChannel', { channel: name, scale })),
    update: (cell, channel) => setValue(cell.firstChild, channel.timeScale),
  },
  {
    title: '', width: '84px',
    content: () => make('button'),
    update({ firstChild: button }, { name, paused }) {
      setText(button, paused ? 'Resume' : 'Pause');
      button.ariaLabel = `${button.textContent} ${name}`;
      button.onclick = () => act(paused ? 'resumeChannel' : 'pauseChannel', { channel: name });
    },
  },
], channel => channel.name);

export function showControls(view) {
  for (const button of buttons) {
    button.disabled = view.state === 'DESTROYED' || !USEFUL[button.dataset.do](view);
  }
  setText(byId('stepped'), view.state === 'PAUSE' && view.stepped
    ? `${count(view.stepped)} stepped in this pause` : '');
  setValue(byId('time-scale'), view.timeScale);
  setChildren(byId('reasons'), view.pauseReasons, ({ name, kind }) => `${kind} ${name}`,
    ({ name, kind }) => make('button', {
      className: 'badge',
      title: `A pause reason of kind ${kind}. Click to lift it.`,
      onclick: () => act('resumeFor', { reason: name, kind }),
    }, name),
    () => {});
  showTransitions(view);
  showChannels(view.channels);
  const share = `${count(view.channels.length)} of ${count(view.channelCount)}; the filter below finds others`;
  setText(byId('more-channels'), view.stuckThread ? 'Not readable while the loop is stuck'
    : view.channels.length < view.channelCount ? share : '');
}

function showTransitions({ runningTransition, awaitedListener, queuedTransitions }) {
  const doing = awaitedListener ? `is waiting on ${shortName(awaitedListener)}` : 'is running';
  const text = [
    runningTransition && `${runningTransition} ${doing}.`,
    queuedTransitions.length && `Queued: ${queuedTransitions.join(', ')}.`,
  ].filter(Boolean).join(' ');
  setText(byId('transitions'), text);
  byId('transitions').hidden = !text;
}
