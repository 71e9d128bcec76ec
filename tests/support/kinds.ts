import { formats } from '../../src/content/formats';
import { kindNames, kinds } from '../../src/engines/registry';
import { builtIn } from './engines';

export function builtInEngine(name) {
  const kind = kinds[name];
  return kind.createEngine(kind.content && builtIn(formats[kind.content.format]));
}

/** Every kind with its default options, and each further mode. */
export const variants = kindNames.flatMap((kind) => [
  { kind, title: kind, options: {} },
  ...(kind === 'robotfindskitten'
    ? [{ kind, title: `${kind}, classic`, options: { mode: 'classic' } }]
    : []),
]);
