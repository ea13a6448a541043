// The words for a timed call.

import { count, shortName } from './format.js';

const KINDS = {
  PHASE: 'Phase',
  SYSTEM: 'System',
  CONDITION: 'Condition',
  TIMER: 'Timer',
  COROUTINE: 'Coroutine',
  COMMAND: 'Command handler',
  EVENT: 'Event listener',
  HOOK: 'Hook',
  TASK: 'Task',
  LISTENER: 'Lifecycle listener',
  SAVE: 'Save',
  GARBAGE_COLLECTION: 'Garbage collection',
};

const DEBUGGER = /^io\.gameloop\.debugger\.(WatchedLoop|Actions)\b/;

export const kindOf = call => KINDS[call.kind] ?? call.kind;

/** The shortest text that tells a call from its neighbours. */
export function nameOf(call) {
  if (DEBUGGER.test(call.name)) return 'this debugger';
  switch (call.kind) {
    case 'SHORT_CALLS': return `${count(call.count)} shorter ${call.count === 1 ? 'call' : 'calls'}`;
    case 'GARBAGE_COLLECTION': return kindOf(call);
    case 'PHASE': return call.name.toLowerCase();
    case 'SYSTEM':
    case 'LISTENER': return `${shortName(call.name)}.${call.detail}`;
    case 'CONDITION':
    case 'COMMAND':
    case 'EVENT': return `${shortName(call.name)} (${shortName(call.detail)})`;
    default: return shortName(call.name) + (call.detail && ` (${call.detail})`);
  }
}

/** The name with its kind, as in "timer Spawner lambda (Gameplay)". */
export function titleOf(call) {
  if (call.kind === 'PHASE') return `the loop itself, in ${nameOf(call)}`;
  if (['SHORT_CALLS', 'GARBAGE_COLLECTION', 'SAVE'].includes(call.kind)) return nameOf(call).toLowerCase();
  return `${kindOf(call).toLowerCase()} ${nameOf(call)}`;
}

/** The file and line of an origin such as "game.Spawner.start(Spawner.java:31)". */
export const lineOf = origin => origin?.match(/\(([^()]*)\)$/)?.[1] ?? origin ?? '';

/** The title, and where the code was given to the loop. */
export const blame = call => titleOf(call) + (call.origin ? `, made at ${lineOf(call.origin)}` : '');
