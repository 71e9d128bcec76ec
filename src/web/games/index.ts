import { guideOf, guides } from '../state/resource';
import { duel } from './duel';
import type { GameUi } from './game-ui';
import { plainUi } from './plain';
import { pokemon } from './pokemon';
import { robotfindskitten } from './robotfindskitten';
import { subnautica } from './subnautica';

const BUILT_IN = new Map(Object.entries({ robotfindskitten, pokemon, subnautica, duel }));

export function uiOf(kind: string): GameUi {
  const guide = guideOf(kind);
  const ui = BUILT_IN.get(kind);
  // An outside game may have taken its name, or the server may lack the routes that it needs.
  return ui && (!guides().data || guide?.title === ui.title) ? ui : plainUi(kind, guide);
}
