import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './cleanup';

const EDITS = {
  'items.nki': () => 'A brand-new thing.\n',
  'materials.csv': () => 'Sand,raw,0,0,0\nMask,unique,Sand,Sand,10\n',
  'pokedex.json': (text) => text.replace(/"hp": \d+/g, '"hp": 7'),
};

/** A copy of `data/` in which every file says something else. */
export function editedContentFolder() {
  const folder = scratchFolder();
  for (const [name, edit] of Object.entries(EDITS)) {
    const original = readFileSync(join(__dirname, '../../data', name), 'utf8');
    writeFileSync(join(folder, name), edit(original));
  }
  return folder;
}
