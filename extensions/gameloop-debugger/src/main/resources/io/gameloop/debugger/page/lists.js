// The tabs of systems, timers and coroutines.

import { byId, setText, table } from './dom.js';
import { count, counter, duration, shortName } from './format.js';
import { Pager } from './pager.js';
import { act } from './server.js';

export const pager = new Pager(byId('lists'));

const named = (title, width) => ({
  title, width, className: 'name',
  text: row => shortName(row.name),
  update: (cell, row) => cell.title = row.name,
});
const plain = (title, width, text) => ({ title, width, text, update: (cell, row) => cell.title = text(row) });
const time = (title, width, field) => ({ title, width, className: 'number', text: row => duration(row[field]) });
const placed = width => [plain('Channel', width, row => row.channel), plain('Scope', width, row => shortName(row.scope))];
const frozen = { title: '', width: '100px', className: 'warn', text: row => row.frozen ? 'Frozen' : '' };

/** The sentence begins with the class's name, which the row has already. */
function explanation({ explanation: sentence, name }) {
  const rest = sentence.startsWith(`${name} is `) ? sentence.slice(`${name} is `.length) : sentence;
  return rest[0].toUpperCase() + rest.slice(1);
}

const tables = {
  systems: table('systems', [
    { title: '#', width: '66px', className: 'number dim', text: row => count(row.index + 1) },
    named('System', '13%'),
    ...placed('8%'),
    { title: 'Priority', width: '62px', className: 'number', text: row => String(row.priority) },
    { ...plain('Phases', '9%', row => row.phases.join(', ').toLowerCase()), className: 'dim' },
    {
      ...time('Cost', '96px', 'average'), className: 'number cost',
      update: (cell, row) => cell.style.setProperty('--share', row.share),
    },
    time('Longest', '82px', 'longest'),
    counter('Errors', '66px', 'errors', 'bad'),
    {
      title: 'Explanation', text: explanation,
      update: (cell, row) => cell.className =
        `prose ${/^Ticking in channel "[^"]*"\.$/.test(cell.textContent) || !row.phases.length ? 'dim' : ''}`,
    },
  ]),
  timers: table('timers', [
    named('Action'), ...placed('16%'), time('Fires in', '110px', 'remaining'), time('Every', '110px', 'interval'), frozen,
  ]),
  coroutines: table('coroutines', [
    named('Routine'), ...placed('16%'), time('Delay left', '110px', 'remaining'), frozen,
  ]),
};

const tabs = [...document.querySelectorAll('[data-list]')];
let selected = 'systems';
for (const tab of tabs) {
  tab.onclick = () => {
    selected = tab.dataset.list;
    pager.turnTo(0);
  };
}

// Until the loop has heard of a click, it still reports the old setting.
let switchingTiming = false;
byId('timing').onchange = async ({ target }) => {
  switchingTiming = true;
  await act('timing', { on: target.checked });
  switchingTiming = false;
};

export function showLists(view) {
  if (!switchingTiming) byId('timing').checked = view.timing;
  const costliest = Math.max(...view.systems.rows.map(row => row.average));
  for (const row of view.systems.rows) row.share = row.average / costliest || 0;
  for (const tab of tabs) {
    const list = tab.dataset.list;
    setText(tab.lastChild, view.stuckThread ? '' : count(view[list].count));
    tab.ariaSelected = list === selected;
    byId(list).hidden = list !== selected;
  }
  tables[selected](view[selected].rows);
  pager.show(view[selected], view);
}
