// Turns the keys, and a drag of a finger or the mouse, into a direction.
const KEYS = { ArrowLeft: 'left', KeyA: 'left', ArrowRight: 'right', KeyD: 'right', ArrowUp: 'up', KeyW: 'up', ArrowDown: 'down', KeyS: 'down' };
const DEAD_ZONE_PIXELS = 10;

const area = document.querySelector('main');
const stick = document.querySelector('#stick');
const held = new Set();
let drag;

export function direction() {
  if (drag) {
    const length = Math.hypot(drag.dx, drag.dy);
    // Each of the eight directions gets 45 degrees: 0.38 is the sine of half that.
    const sign = part => length > DEAD_ZONE_PIXELS && Math.abs(part) > 0.38 * length ? Math.sign(part) : 0;
    return { dx: sign(drag.dx), dy: sign(drag.dy) };
  }
  const pressed = way => [...held].some(code => KEYS[code] === way);
  return { dx: pressed('right') - pressed('left'), dy: pressed('down') - pressed('up') };
}

export function onKeys(changed) {
  onkeydown = event => {
    if (event.ctrlKey || event.metaKey || event.altKey) {
      held.clear(); // It is the browser's shortcut, and macOS would send no keyup.
    } else if (KEYS[event.code] && !event.target.matches('input')) {
      event.preventDefault();
      held.add(event.code);
    }
    changed();
  };
  onkeyup = event => {
    held.delete(event.code);
    changed();
  };
  onblur = document.querySelector('input').onfocus = () => {
    held.clear();
    changed();
  };
}

area.onpointerdown = event => {
  if (event.button !== 0) return;
  document.activeElement.blur();
  area.setPointerCapture(event.pointerId);
  drag = { id: event.pointerId, x: event.clientX, y: event.clientY, dx: 0, dy: 0 };
  Object.assign(stick.style, { left: `${drag.x}px`, top: `${drag.y}px` });
  stick.hidden = false;
};
area.onpointermove = event => {
  if (event.pointerId === drag?.id) Object.assign(drag, { dx: event.clientX - drag.x, dy: event.clientY - drag.y });
};
area.onpointerup = area.onpointercancel = event => {
  if (event.pointerId !== drag?.id) return;
  drag = undefined;
  stick.hidden = true;
};
