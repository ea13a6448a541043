import { Choice } from './choice.js';
import { byId, make, setFigures, setText, table } from './dom.js';
import { alarming, checkpointAge, count, counter, duration, plain } from './format.js';
import { Pager } from './pager.js';
import { roomLink } from './server.js';

const TROUBLE = { STUCK: ['Stuck', 'bad'], STARVED: ['No frames', 'warn'] };

const pager = new Pager(byId('room-list'));
const state = new Choice('room-state',
  { all: 'All', playing: 'Playing', paused: 'Paused', not_started: 'Not started' }, () => pager.turnTo(0));

const showRooms = table('rooms', [
  {
    title: 'Room', className: 'name',
    content: room => room.elsewhere ? room.id : make('a', { href: roomLink(room.id), title: room.id }, room.id),
  },
  {
    title: 'State', width: '120px',
    content: () => make('span'),
    update(cell, room) {
      const [text, className] = room.elsewhere ? ['Elsewhere', 'dim'] : TROUBLE[room.pulse] ?? [room.state, room.state];
      setText(cell.firstChild, text, `badge ${className}`);
    },
  },
  plain('Paused for', '', room => room.pauseReasons?.join(', ') ?? ''),
  { title: 'Sub-state', text: room => room.subState ?? '' },
  {
    ...plain('Node', '170px', ({ placement }) => placement ? placement.node ?? 'between nodes' : ''),
    className: 'cluster',
  },
  {
    title: 'Last checkpoint', width: '120px', className: 'cluster',
    text: ({ placement }) => placement ? checkpointAge(placement) : '',
  },
  { title: 'Frame time, p99', width: '130px', className: 'number', text: room => duration(room.p99 ?? null) },
  counter('Overruns', '84px', 'overruns', 'warn'),
  counter('Errors', '84px', 'errors', 'bad'),
  counter('Queue', '84px', 'queueDepth', ''),
  counter('Elements', '84px', 'elements', ''),
], room => `${room.elsewhere} ${room.id}`);

byId('sort').onchange = () => pager.turnTo(0);

export const query = () => ({ ...pager.query(), sort: byId('sort').value, state: state.value });

export function show(view) {
  setFigures(byId('server-figures'), [
    ['Rooms', `${count(view.open)} of ${count(view.max)}`],
    ...view.clustered ? [['Elsewhere', count(view.elsewhere)]] : [],
    alarming('Stuck', view.stuck, 'bad'),
    alarming('Without frames', view.starved, 'warn'),
    alarming('Paused', view.paused, 'warn'),
    alarming('Errors', view.errors, 'bad'),
    alarming('Overruns', view.overruns, 'warn'),
    ['Elements', count(view.elements)],
  ]);
  byId('room-list').classList.toggle('clustered', view.clustered);
  setText(byId('cluster-problem'), view.clusterProblem ?? '');
  byId('cluster-problem').hidden = !view.clusterProblem;
  showRooms(view.rooms.rows);
  pager.show(view.rooms, view, state.value === 'all' ? undefined : 'No such room is in that state.');
}
