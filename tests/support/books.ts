import { range } from '../../src/common/lists';

export const raw = (name) => ({ name, type: 'raw', ingredients: [], boost: 0 });

export const advanced = (name, first, second) => {
  return { name, type: 'advanced', ingredients: [first, second], boost: 0 };
};

export const unique = (name, first, second, boost) => {
  return { name, type: 'unique', ingredients: [first, second], boost };
};

/** `size` materials, each made from the next one and Ore. Only the first, Summit, has a boost. */
export function chainBook(size) {
  const links = size - 2;
  const link = (level) => (level === 0 ? 'Ore' : `Link ${level}`);
  const chain = range(links).map((level) => advanced(link(level + 1), link(level), 'Ore'));
  return {
    materials: [unique('Summit', link(links), 'Ore', 1000), ...chain.reverse(), raw('Ore')],
  };
}

/**
 * `size` materials in one line, in which each takes two of the one before. A book may not need over
 * a billion raw materials, so after `levels` doublings comes a unique, which is built only once.
 */
export function doublingBook(size, levels = 20) {
  const name = (level) => (level === 0 ? 'Ore' : `Level ${level}`);
  const materials = range(size - 1).map((below) => {
    const level = below + 1;
    const place = level % (levels + 2);
    if (place === levels + 1 || level === size - 1) {
      return unique(name(level), name(below), 'Ore', 100);
    }
    return advanced(name(level), name(below), place === 0 ? 'Ore' : name(below));
  });
  return { materials: [raw('Ore'), ...materials] };
}

/** `size` materials: half of them raw, and the others uniques made straight from those. */
export function wideBook(size) {
  const raws = Math.ceil(size / 2);
  const ore = (index) => `Ore ${(index % raws) + 1}`;
  const tool = (index) => unique(`Tool ${index + 1}`, ore(index), ore(index + 1), 10 + (index % 7));
  return { materials: [...range(raws).map(ore).map(raw), ...range(size - raws).map(tool)] };
}
