// The game's names and messages reach the page only through these functions, and only as text.

export const byId = id => document.getElementById(id);

export function make(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

/** Leaves unchanged text alone, so that a selection survives a refresh. */
export function setText(node, text, className = node.className) {
  if (node.textContent !== text) node.textContent = text;
  node.className = className;
}

/** Makes a field send its value when it changes. It is left alone from the first key until then. */
export function editable(input, send) {
  let edits = 0;
  input.oninput = () => input.editing = ++edits;
  input.onchange = async () => {
    const sent = edits;
    await send(input.value);
    if (sent === edits) input.editing = 0;
  };
  input.onblur = () => input.editing = 0;
  return input;
}

export function setValue(input, value) {
  if (!input.editing && input.value !== String(value)) input.value = value;
}

/** Gives a parent one child for each item, and keeps those whose key stays: they may have focus. */
export function setChildren(parent, items, keyOf, create, update) {
  const keys = items.map(keyOf);
  const wanted = new Set(keys);
  const kept = new Map();
  for (const child of [...parent.children]) {
    if (wanted.has(child.key) && !kept.has(child.key)) kept.set(child.key, child);
    else child.remove();
  }
  items.forEach((item, index) => {
    const child = kept.get(keys[index]) ?? Object.assign(create(item), { key: keys[index] });
    kept.delete(child.key);
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
    update(child, item);
  });
}

/** Shows [label, value, class] triples in a description list. */
export function setFigures(list, figures) {
  setChildren(list, figures, ([label]) => label,
    ([label]) => make('div', {}, make('dt', {}, label), make('dd')),
    (figure, [, value, className = '']) => setText(figure.lastChild, value, className));
}

/**
 * Sets up a table, and returns the function that shows its rows. A column has a title and either
 * text(row), or a content(row) that is made once; update(cell, row) does the rest.
 */
export function table(id, columns, keyOf = (row, index) => index) {
  const head = columns.map(({ title, width = '', className = '' }) => {
    const cell = make('th', { className, scope: 'col' }, title);
    cell.style.width = width;
    return cell;
  });
  const body = make('tbody');
  byId(id).append(make('thead', {}, make('tr', {}, ...head)), body);
  const create = row => make('tr', {}, ...columns.map(({ title, className = '', content }) => {
    const cell = make('td', { className }, content ? content(row) : '');
    cell.dataset.title = title; // A narrow window shows it in place of the table's head.
    return cell;
  }));
  const update = (line, row) => columns.forEach((column, index) => {
    const cell = line.cells[index];
    if (column.text) setText(cell, column.text(row));
    column.update?.(cell, row);
  });
  return rows => setChildren(body, rows, keyOf, create, update);
}
