// The tabs of systems, timers, coroutines and subscriptions.

import { lineOf } from './calls.js';
import { Choice } from './choice.js';
import { byId, make, setText, table } from './dom.js';
import { count, counter, duration, plain, shortName } from './format.js';
import { Pager } from './pager.js';
import { act } from './server.js';

const pager = new Pager(byId('lists'));
const order = new Choice('order',
  { order: 'Order', cost: 'Cost', longest: 'Longest', errors: 'Errors' }, () => pager.turnTo(0));
const status = new Choice('ticking',
  { all: 'All', ticking: 'Ticking', not_ticking: 'Not ticking', failed: 'With errors' }, () => pager.turnTo(0));

const named = (title, width) => ({ ...plain(title, width, row => shortName(row.name), row => row.name), className: 'name' });
const time = (title, width, field) => ({ title, width, className: 'number', text: row => duration(row[field]) });
const channel = plain('Channel', '8%', row => row.channel);
const scope = plain('Scope', '8%', row => shortName(row.scope));
const made = [
  plain('Owner', '15%', row => shortName(row.owner), row => row.owner),
  plain('Made at', '16%', row => lineOf(row.origin), row => row.origin ?? ''),
];
const costs = [
  {
    ...time('Cost', '90px', 'average'), className: 'number cost',
    update: (cell, row) => cell.style.setProperty('--share', row.share),
  },
  time('Longest', '82px', 'longest'),
];
const flag = (field, text) => ({ title: '', width: '64px', className: 'warn', text: row => row[field] ? text : '' });

/** The sentence begins with the class's name, which the row has already. */
function explanation({ explanation: sentence, name }) {
  const rest = sentence.startsWith(`${name} is `) ? sentence.slice(`${name} is `.length) : sentence;
  return rest[0].toUpperCase() + rest.slice(1);
}

const tables = {
  systems: table('systems', [
    { title: '#', width: '66px', className: 'number dim', text: row => count(row.index + 1) },
    named('System', '15%'),
    channel,
    scope,
    { title: 'Priority', width: '62px', className: 'number', text: row => String(row.priority) },
    { ...plain('Phases', '9%', row => row.phases.join(', ').toLowerCase()), className: 'dim' },
    ...costs,
    counter('Errors', '66px', 'errors', 'bad'),
    {
      title: 'Explanation', className: 'prose',
      content: () => make('div', {}, make('div'), make('div', { className: 'note' })),
      update(cell, row) {
        const [sentence, conditions] = cell.firstChild.children;
        const text = explanation(row);
        setText(sentence, text, /^Ticking in channel "[^"]*"\.$/.test(text) || !row.phases.length ? 'dim' : '');
        setText(conditions, row.conditions.length ? `Conditions: ${row.conditions.map(shortName).join('; ')}` : '');
      },
    },
  ]),
  timers: table('timers', [
    named('Action'), ...made, channel, scope, ...costs,
    time('Fires in', '82px', 'remaining'), time('Every', '82px', 'interval'), flag('frozen', 'Frozen'),
  ]),
  coroutines: table('coroutines', [
    named('Routine'), ...made, channel, scope, ...costs, time('Delay left', '82px', 'remaining'), flag('frozen', 'Frozen'),
  ]),
  subscriptions: table('subscriptions', [
    named('Listener'), plain('Event', '14%', row => shortName(row.event), row => row.event),
    ...made, scope, ...costs, flag('muted', 'Muted'),
  ]),
};

const tabs = [...document.querySelectorAll('[data-list]')];
let selected = 'systems';
let lastView;
tabs.forEach((tab, index) => {
  tab.onclick = () => {
    selected = tab.dataset.list;
    if (selected !== 'systems') {
      status.reset();
      if (order.value === 'errors') order.reset();
    }
    pager.turnTo(0);
    showLists(lastView); // The game may have ended, and then no other view comes.
  };
  tab.onkeydown = ({ key }) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const next = step && tabs.at((index + step) % tabs.length);
    next?.focus();
    next?.click();
  };
});

export const listQuery = () => ({ ...pager.query(), order: order.value, status: status.value });

export function resetLists() {
  pager.reset();
  order.reset();
  status.reset();
}

// Until the loop has heard of a click, it still reports the old setting.
let switchingTiming = false;
byId('timing').onchange = async ({ target }) => {
  switchingTiming = true;
  await act('timing', { on: target.checked });
  switchingTiming = false;
};

function whyNoSystems({ elementsFound, state }) {
  const { filter } = pager.query();
  if (elementsFound) return 'None has that status.';
  if (state === 'DESTROYED') return 'The loop is closed, and has let go of its elements.';
  return `No element ${filter && `whose class, channel or scope contains "${filter}" `}was added to this loop, `
    + 'or it has been removed. Usually register(…) lacks its add(), the class is not a singleton that the '
    + 'container knows of, its scene or scope is not open, or it went to another loop.';
}

export function showLists(view) {
  lastView = view;
  if (!switchingTiming) byId('timing').checked = view.timing;
  const { rows } = view[selected];
  const costliest = Math.max(...rows.map(row => row.average));
  for (const row of rows) row.share = row.average / costliest || 0;
  for (const tab of tabs) {
    const list = tab.dataset.list;
    const total = list === 'systems' ? view.elementsFound : view[list].count;
    setText(tab.lastChild, view.stuckThread ? '' : count(total));
    tab.ariaSelected = list === selected;
    byId(list).hidden = list !== selected;
  }
  byId('ticking').hidden = byId('order').querySelector('[value=errors]').hidden = selected !== 'systems';
  byId('no-costs').hidden = view.timing || !['cost', 'longest'].includes(order.value);
  tables[selected](rows);
  pager.show(view[selected], view, selected === 'systems' ? whyNoSystems(view) : undefined);
}
