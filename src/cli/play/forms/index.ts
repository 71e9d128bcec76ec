import type { Form } from './form';
import { pokemon } from './pokemon';
import { robotfindskitten } from './robotfindskitten';
import { subnautica } from './subnautica';

export type { Form };

const FORMS = new Map(Object.entries({ robotfindskitten, pokemon, subnautica }));

/** The server's text form is enough to play any kind. */
const plain: Form = { play: (session) => session.loop(() => session.scene()) };

export const formOf = (kind: string): Form => FORMS.get(kind) ?? plain;
