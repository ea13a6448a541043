import { make, setText } from './dom.js';
import { count, duration } from './format.js';
import { refresh } from './server.js';

// Each new filter costs the loop a snapshot, so wait for a pause in the typing.
const TYPING_MILLIS = 300;

/** The filter and the page buttons of a card that holds a long list. */
export class Pager {
  #filter = '';
  #offset = 0;
  #size = 0;
  #typing;
  #search;
  #onTurn;
  #range = make('span', { className: 'note' });
  #previous = make('button', { onclick: () => this.turnTo(this.#offset - this.#size) }, 'Previous');
  #next = make('button', { onclick: () => this.turnTo(this.#offset + this.#size) }, 'Next');

  constructor(card, onTurn = refresh) {
    this.#onTurn = onTurn;
    card.querySelector('footer').append(this.#range, this.#previous, this.#next);
    this.#search = card.querySelector('[type=search]');
    this.#search.oninput = () => {
      clearTimeout(this.#typing);
      this.#typing = setTimeout(() => {
        this.#filter = this.#search.value.trim();
        this.turnTo(0);
      }, TYPING_MILLIS);
    };
  }

  query() {
    return { filter: this.#filter, offset: this.#offset };
  }

  turnTo(offset) {
    this.#offset = Math.max(0, offset);
    this.#onTurn();
  }

  reset() {
    this.#filter = this.#search.value = '';
    this.#offset = 0;
  }

  show(list, { pageSize, listsEvery, stuckThread }, whyEmpty) {
    this.#size = pageSize;
    if (this.#offset > 0 && this.#offset >= list.count && !stuckThread) {
      this.turnTo(Math.floor((list.count - 1) / pageSize) * pageSize);
    }
    const last = Math.min(this.#offset + pageSize, list.count);
    const range = stuckThread ? 'This list cannot be read while the loop is stuck.'
      : list.count ? `${count(this.#offset + 1)}–${count(last)} of ${count(list.count)}`
      : whyEmpty ?? (this.#filter ? 'Nothing matches the filter.' : 'None.');
    const age = listsEvery > 2000 && list.count && !stuckThread ? ` · read every ${duration(listsEvery)}, to spare the game` : '';
    setText(this.#range, range + age);
    this.#previous.disabled = this.#offset === 0;
    this.#next.disabled = last === list.count;
    this.#previous.hidden = this.#next.hidden = list.count <= pageSize;
  }
}
