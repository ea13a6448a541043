const NOTHING = '–';

export const count = number => number.toLocaleString('en');

export function duration(millis, digits = 3) {
  if (millis === null) return NOTHING;
  const [size, unit] = millis >= 7_200_000 ? [3_600_000, 'h']
    : millis >= 120_000 ? [60_000, 'min']
    : millis >= 999.5 ? [1000, 's']
    : millis >= 0.9995 ? [1, 'ms']
    : [0.001, 'µs'];
  return `${(millis / size).toLocaleString('en', { maximumSignificantDigits: digits })} ${unit}`;
}

/** Drops packages, and the number that the JVM gives a lambda. */
export const shortName = name => name
  .replace(/\$\$Lambda[^)]*/g, ' lambda')
  .replace(/(?<![\w$])(?:[a-z_]\w*\.)+/g, '');

export const checkpointAge = ({ sinceCheckpoint }) =>
  sinceCheckpoint === null ? 'none yet' : `${duration(sinceCheckpoint, 2)} ago`;

/** A figure that is coloured unless it is zero. */
export const alarming = (label, number, className) => [label, count(number), number ? className : ''];

/** A column of text that may be cut short, with all of it in a tooltip. */
export const plain = (title, width, text, tooltip = text) => ({
  title, width, text, update: (cell, row) => cell.title = tooltip(row),
});

export const counter = (title, width, field, className) => ({
  title, width, className: 'number',
  text: row => row[field] ? count(row[field]) : NOTHING,
  update: (cell, row) => cell.className = `number ${row[field] ? className : 'dim'}`,
});
