import { byId, make } from './dom.js';

/** A row of buttons of which one is pressed. The first is the default. */
export class Choice {
  #buttons;
  value;

  constructor(id, labelsByValue, onChange) {
    this.#buttons = Object.entries(labelsByValue).map(([value, label]) => make('button', {
      value,
      onclick: () => {
        this.#choose(value);
        onChange();
      },
    }, label));
    byId(id).append(...this.#buttons);
    this.reset();
  }

  reset() {
    this.#choose(this.#buttons[0].value);
  }

  #choose(value) {
    this.value = value;
    for (const button of this.#buttons) button.ariaPressed = button.value === value;
  }
}
