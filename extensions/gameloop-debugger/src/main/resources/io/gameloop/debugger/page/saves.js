// The saveables' states. Each reading saves the game, so it happens only when someone asks.

import { byId, make, setChildren, setText } from './dom.js';
import { count } from './format.js';
import { Pager } from './pager.js';
import { download, fetchJson, room } from './server.js';

const PREVIEW_CHARACTERS = 200;

const pager = new Pager(byId('saves'), readStates);
const footer = byId('saves').querySelector('footer');
let readings = 0;

async function readStates() {
  const reading = ++readings;
  const answer = await fetchJson('saveables', pager.query()).catch(failure => ({ problem: failure.message }));
  if (reading !== readings) return;
  if (answer.problem) {
    setText(byId('states-note'), answer.problem, 'bad');
    return;
  }
  setText(byId('states-note'), `As saved at ${new Date().toLocaleTimeString()}.`, 'note');
  setChildren(byId('states'), answer.saveables.rows, row => row.key,
    row => make('details', {},
      make('summary', {}, make('strong', {}, row.key), make('span', { className: 'note' }), make('span')),
      make('pre', { className: 'wrapped' })),
    (details, row) => {
      const [, version, preview] = details.firstChild.children;
      setText(version, `version ${row.version}, ${count(row.length)} characters`);
      setText(preview, row.state.slice(0, PREVIEW_CHARACTERS));
      setText(details.lastChild, row.state);
    });
  const unsaved = byId('unsaved');
  unsaved.hidden = !answer.unsaved.count;
  setText(unsaved.firstChild, `Not in a save: ${count(answer.unsaved.count)}`);
  setText(unsaved.lastChild, answer.unsaved.rows.map(row => row.description).join('\n'));
  footer.hidden = false;
  pager.show(answer.saveables, answer, pager.query().filter ? undefined : 'No element is an IGameSaveable.');
}

byId('read-states').onclick = readStates;
byId('download-save').onclick = () => download('save', {}, `${room() || 'game'}-save.json`);
byId('download-black-box').onclick = () => download('black-box', {}, `${room() || 'game'}.rec`);

export function resetSaves() {
  readings++;
  pager.reset();
  byId('states').replaceChildren();
  setText(byId('states-note'), '');
  footer.hidden = byId('unsaved').hidden = true;
}

export function showSaves({ canSave, hasBlackBox }) {
  byId('saves').hidden = !canSave;
  byId('download-black-box').disabled = !hasBlackBox;
  byId('download-black-box').title = hasBlackBox ? 'For GameReplay' : 'Start one with GameRecorder.keepLast';
}
